import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { listOf } from '../../../core/foundation/text/words.ts';
import type { QuoteFields } from '../../../core/reference/quote-fields/fields.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { useCan } from '../../foundation/session/session.ts';

/** A draft that was raised from a contract has not been through the form, which would have asked for these. */
export function MissingDetails({ fields, onFill }: { fields: QuoteFields; onFill: () => void }): ReactNode {
  const missing = [
    ...(fields.contracting_entity_id ? [] : ['the contracting entity']),
    ...(fields.payment_term_days == null ? ['the payment term'] : []),
  ];
  if (!useCan('see_internal_details') || missing.length === 0) return null;
  const action = (
    <Button size="small" onClick={onFill}>
      Choose
    </Button>
  );
  return (
    <Banner intent="warning" actions={action}>
      Choose {listOf(missing)} before you submit. Neither the account nor its earlier deals say what applies.
    </Banner>
  );
}

import type { ReactNode } from 'react';
import { handOverQuotes } from '../../../core/features/deal-desk/operations.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call } from '../../foundation/api/client.ts';
import { LongTextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { UserField } from '../../reference/identity/users/user-field.tsx';

export interface HandOverProps {
  quotes: readonly Pick<Quote, 'id' | 'number'>[];
  onDone?: () => void;
}

export default function HandOverDialog({
  quotes,
  onDone,
  onClose,
}: HandOverProps & { onClose: () => void }): ReactNode {
  const form = useForm({ owner_id: null as Option | null, reason: '' });
  const { owner_id: owner, reason } = form.values;
  const what = quotes.length === 1 ? quotes[0]?.number : countOf(quotes.length, 'quote');
  async function handOver(): Promise<void> {
    await call(handOverQuotes, { quote_ids: quotes.map(({ id }) => id), owner_id: owner?.value ?? '', reason });
    onDone?.();
  }
  return (
    <FormDialog
      title={`Hand over ${what}`}
      submitLabel="Hand over"
      success={`Handed over ${what}.`}
      form={form}
      onSubmit={handOver}
      onClose={onClose}
    >
      <p>
        The new owner is told by email. Neither the former nor the new owner can approve a quote that changes hands.
      </p>
      <UserField label="New owner" required ownersOnly {...form.bind('owner_id')} />
      <LongTextField label="Reason" {...form.bind('reason')} />
    </FormDialog>
  );
}

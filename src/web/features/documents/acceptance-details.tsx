import { tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Acceptance } from '../../../core/features/documents/links.ts';
import type { Locale } from '../../../core/features/documents/messages/locale.ts';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';

export function AcceptanceDetails({ acceptance, locale }: { acceptance: Acceptance; locale: Locale }): ReactNode {
  const { name, title, purchase_order, accepted_at, document_sha256 } = acceptance;
  const { say, instant } = locale;
  return (
    <>
      <Details>
        <Detail label={say('acceptedBy')}>{`${name}, ${title}`}</Detail>
        {purchase_order && <Detail label={say('purchaseOrder')}>{purchase_order}</Detail>}
        <Detail label={say('acceptedOn')}>{instant(accepted_at)}</Detail>
      </Details>
      <Muted>
        {say('hashOfPdf')}{' '}
        <span style={{ fontFamily: tokens.fontFamilyMonospace, wordBreak: 'break-all' }}>{document_sha256}</span>
      </Muted>
    </>
  );
}

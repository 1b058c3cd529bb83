import { tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Acceptance } from '../../../core/features/documents/links.ts';
import { formatInstant } from '../../../core/foundation/time/format.ts';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';

export function AcceptanceDetails({ acceptance }: { acceptance: Acceptance }): ReactNode {
  const { name, title, purchase_order, accepted_at, document_sha256 } = acceptance;
  return (
    <>
      <Details>
        <Detail label="Accepted by">{`${name}, ${title}`}</Detail>
        <Detail label="Purchase order">{purchase_order}</Detail>
        <Detail label="Accepted on">{formatInstant(accepted_at)}</Detail>
      </Details>
      <Muted>
        SHA-256 of the PDF:{' '}
        <span style={{ fontFamily: tokens.fontFamilyMonospace, wordBreak: 'break-all' }}>{document_sha256}</span>
      </Muted>
    </>
  );
}

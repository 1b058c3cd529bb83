import type { ReactNode } from 'react';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { quotePath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { shownStatus } from '../../../core/quote/status.ts';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useOptions } from './use-options.ts';

/** The way from one option of a proposal to the others. It leaves their names out, so that it takes one line in the CRM's frame. */
export default function OptionLinks({ quote }: { quote: Quote }): ReactNode {
  const others = useOptions(quote).filter((option) => option.quote.id !== quote.id);
  return (
    <nav aria-label="Options">
      <Row gap="l">
        <strong>This is option {quote.option_number}.</strong>
        {others.map(({ quote: other, net }) => (
          <Row key={other.id}>
            <AppLink to={quotePath(other)}>
              Option {other.option_number}
              {other.fields.contract_length && `, ${countOf(other.fields.contract_length, 'month')}`}
            </AppLink>
            <Muted>{formatMoney(net, other.fields.currency_code)}</Muted>
            <StatusBadge label={shownStatus(other)} />
          </Row>
        ))}
      </Row>
    </nav>
  );
}

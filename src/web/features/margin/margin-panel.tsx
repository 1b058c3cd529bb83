import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatMoney, formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { getQuoteMargin, type QuoteMargin } from '../../../core/reference/costs/operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { SidePanel } from '../../foundation/controls/overlays/side-panel.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { LineMargins, marginText } from './line-margins.tsx';

const MAX_NAMED = 5;

function MarginFigures({ quote, margin }: { quote: Quote; margin: QuoteMargin }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const uncosted = margin.uncosted_skus;
  const byLine = useQuery(getQuoteMargin, isOpen ? { id: quote.id, version: quote.version } : null);
  const named = uncosted.length > MAX_NAMED ? [...uncosted.slice(0, MAX_NAMED), 'others'] : uncosted;
  return (
    <>
      <Details>
        <Detail figure label="Of net">
          {marginText(margin)}
        </Detail>
        <Detail figure label="Cost">
          {margin.cost === null ? 'Unknown' : formatMoney(margin.cost, quote.fields.currency_code)}
        </Detail>
      </Details>
      {named.length > 0 && <Banner intent="warning">No cost is known for {listOf(named)}.</Banner>}
      {margin.overrides.map(({ sku, unit_cost, set_by_name, reason }) => (
        <Muted key={sku}>
          {set_by_name} set the cost of {sku} to ${formatUnitPrice(unit_cost, 'USD')}: {reason}
        </Muted>
      ))}
      <Row spread>
        <Button size="small" onClick={() => setOpen(true)}>
          Margin by line
        </Button>
        <Muted>{margin.is_frozen ? 'At the costs when issued' : "At today's costs"}</Muted>
      </Row>
      {isOpen && (
        <SidePanel title="Margin by line" onClose={() => setOpen(false)}>
          <Loadable query={byLine}>{(whole) => <LineMargins quote={quote} margin={whole} />}</Loadable>
        </SidePanel>
      )}
    </>
  );
}

/** Shows nothing to a user who may not see margin. It reloads when the quote's version changes. */
export function MarginPanel({ quote }: { quote: Quote }): ReactNode {
  const maySee = useCan('see_margin');
  const query = useQuery(getQuoteMargin, maySee ? { id: quote.id, version: quote.version, with_lines: false } : null, {
    keepPreviousData: true,
  });
  if (!maySee) return null;
  return (
    <Card title="Margin">
      <Loadable query={query}>{(margin) => <MarginFigures quote={quote} margin={margin} />}</Loadable>
    </Card>
  );
}

import type { QuoteContent } from '../../../quote/quote.ts';
import { type ComparedHolding, yearlyHoldings } from '../../../quote/revisions/before-and-after.ts';
import type { CountedLine } from '../../../reference/catalog/usage.ts';

export interface LinesForRules {
  lines: readonly CountedLine[];
  /** What the customer owns without the quote. A rule that this already breaks is not the quote's fault. */
  owned?: readonly CountedLine[];
}

/** Product rules test a quote's lines or, on a change, all that the customer will own under the contract. */
export function linesForRules(content: QuoteContent): LinesForRules {
  const { change } = content.basis;
  if (change?.kind !== 'change') return { lines: content.lines };
  const holdings = yearlyHoldings(content, change);
  const fromCatalog = new Set(content.lines.flatMap(({ sku, contract_line_id }) => (contract_line_id ? [] : sku)));
  const purchases = new Set([
    ...change.held.flatMap(({ sku, kind }) => (kind === 'purchase' ? sku : [])),
    ...content.basis.products.flatMap(({ sku, calendar }) => (calendar === 'ONE_TIME' ? sku : [])),
  ]);
  const lineOf = (side: 'before' | 'after', { sku, [side]: units }: ComparedHolding): CountedLine => ({
    sku,
    ...(purchases.has(sku) ? { quantity: Math.max(...units) } : { quantities: units }),
    contract_line_id: side === 'after' && fromCatalog.has(sku) ? undefined : change.contract_id,
  });
  return {
    lines: holdings.map((each) => lineOf('after', each)),
    owned: holdings.map((each) => lineOf('before', each)),
  };
}

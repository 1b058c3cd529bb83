import type { Row, TableBlock } from '../blocks.ts';
import type { Reading } from './reading.ts';
import { amountColumn } from './totals.ts';

/** Only the party that we invoice is shown tax, and only where finance has a rate for it. */
export function taxTable({ snapshot: { tax }, locale, currency, isForBuyer }: Reading): TableBlock[] {
  if (!tax || !isForBuyer) return [];
  const { say } = locale;
  const rates = tax.rates.map((rate): Row => ({
    kind: 'item',
    cells: [
      rate.name,
      locale.percent(rate.rate_pct),
      locale.amount(rate.taxed, currency),
      locale.amount(rate.tax, currency),
    ],
  }));
  const total: Row = { kind: 'total', cells: [say('totalWithTax'), locale.money(tax.total_with_tax, currency)] };
  const columns = [
    { header: say('tax') },
    { header: say('taxRate'), is_figure: true },
    { header: say('taxedAmount'), is_figure: true },
    amountColumn(locale, currency),
  ];
  const notes = [
    ...tax.notes,
    tax.tax_id && say('buyersTaxId', { id: tax.tax_id }),
    tax.without_rate && say('withoutTaxRate', { amount: locale.money(tax.without_rate, currency) }),
    say('taxIsEstimate'),
  ].flatMap((note) => note || []);
  return [{ kind: 'table', title: say('estimatedTax'), columns, rows: [...rates, total], notes }];
}

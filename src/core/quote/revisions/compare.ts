import { groupBy } from '../../foundation/collections/group-by.ts';
import { isSame } from '../../foundation/collections/is-same.ts';
import { decimalsOf } from '../../foundation/money/currencies.ts';
import { isZero, subtractDecimals } from '../../foundation/money/decimal.ts';
import { formatMoney, formatPercent, formatUnitPrice } from '../../foundation/money/format.ts';
import { addressLines } from '../../foundation/text/addresses.ts';
import { formatCount } from '../../foundation/text/words.ts';
import { formatDate } from '../../foundation/time/format.ts';
import type { Form } from '../../reference/forms/definition.ts';
import { type Amounts, PRICE_LEVELS } from '../../reference/pricing/model/types.ts';
import type { PricingSummary } from '../../reference/pricing/result.ts';
import type { FrozenField } from '../frozen.ts';
import type { QuoteLine } from '../line.ts';
import { productsBySku } from '../pricing-input.ts';
import type { RevisionContent } from '../record-operations.ts';
import { chargedAt } from '../revenue.ts';
import { shippedLines } from '../shipping.ts';
import { type Difference, differencesOf } from './basis-changes.ts';
import { describeFields } from './describe-fields.ts';
import { resultOf } from './result-of.ts';

export interface LineSide {
  /** Its quantity and whatever else was set on it, in words. */
  terms: string;
  net: string;
}

export interface ComparedLine {
  key: string;
  sku: string;
  name: string;
  change: 'Added' | 'Removed' | 'Changed' | 'Same';
  before: LineSide | null;
  after: LineSide | null;
}

/** A revision's totals. The credit of a change comes off last, so each level is that of its charges. */
export interface ComparedTotals extends Amounts {
  credit?: string;
  /** The net after the credit. */
  total: string;
}

export interface Comparison {
  totals: { before: ComparedTotals; after: ComparedTotals };
  fields: Difference[];
  lines: ComparedLine[];
  clauses: Difference[];
  shipments: Difference[];
}

export function quantityInWords({ quantity, quantities }: QuoteLine): string {
  return (quantities ?? (quantity === undefined ? [] : [quantity])).map(formatCount).join(' / ');
}

/** What was set on the line itself, beyond its quantity. */
export function lineOverridesInWords(line: QuoteLine, currency: string): string[] {
  // A contract's line is given its price and rates, zeros included, without anybody typing them.
  const isContracted = line.contract_line_id !== undefined;
  const isNotable = (rate?: string): rate is string => Boolean(rate && !(isContracted && isZero(rate)));
  return [
    line.unit_list_price &&
      `${isContracted ? 'unit price' : 'priced by hand at'} ${formatUnitPrice(line.unit_list_price, currency)}`,
    isNotable(line.discount_pct) && `${formatPercent(line.discount_pct)} off`,
    line.reseller_pct && `reseller ${formatPercent(line.reseller_pct)}`,
    line.distributor_pct && `distributor ${formatPercent(line.distributor_pct)}`,
    isNotable(line.uplift_pct) && `uplift ${formatPercent(line.uplift_pct)}`,
    line.start_date && `from ${formatDate(line.start_date)}`,
    line.end_date && `to ${formatDate(line.end_date)}`,
  ].filter((term): term is string => Boolean(term));
}

type Described = LineSide & Pick<ComparedLine, 'sku' | 'name'> & { id: string };

function totalsOf(result: PricingSummary): ComparedTotals {
  const charged = Object.fromEntries(PRICE_LEVELS.map((level) => [level, chargedAt(level, result)])) as Amounts;
  return { ...charged, credit: result.credit?.net, total: result.totals.net };
}

function describeLines(content: RevisionContent): { totals: ComparedTotals; lines: Described[] } {
  const result = resultOf(content, content.frozen);
  const products = productsBySku(content.basis);
  const lines = content.lines.map((line, index) => ({
    id: line.id,
    sku: line.sku,
    name: products.get(line.sku)?.name ?? line.sku,
    terms: [
      quantityInWords(line),
      ...lineOverridesInWords(line, content.fields.currency_code),
      line.section && `in the section "${line.section}"`,
    ]
      .filter(Boolean)
      .join(', '),
    net: result.lines[index]?.net ?? '0',
  }));
  const credits = (content.basis.change?.credits ?? []).map((credit) => ({
    id: `${credit.contract_line_id} ${credit.end_date}`,
    sku: credit.sku,
    name: `Credit for ${credit.name}`,
    terms: `${formatCount(credit.quantity)} given back, from ${formatDate(credit.start_date)} to ${formatDate(credit.end_date)}`,
    net: credit.amounts.net,
  }));
  return { totals: totalsOf(result), lines: [...lines, ...credits] };
}

/** Lines pair up by id, as revisions and copies keep them, and otherwise by SKU in order. */
function pairLines(before: readonly Described[], after: readonly Described[]): ComparedLine[] {
  const afterIds = new Set(after.map(({ id }) => id));
  const byId = new Map(before.map((line) => [line.id, line]));
  const spare = groupBy(
    before.filter(({ id }) => !afterIds.has(id)),
    ({ sku }) => sku,
  );
  const paired = after.map((line): ComparedLine => {
    const earlier = byId.get(line.id) ?? spare.get(line.sku)?.shift() ?? null;
    const change = !earlier ? 'Added' : earlier.terms === line.terms && earlier.net === line.net ? 'Same' : 'Changed';
    return { key: line.id, sku: line.sku, name: line.name, change, before: earlier, after: line };
  });
  const removed = [...spare.values()].flat().map((line): ComparedLine => ({
    key: line.id,
    sku: line.sku,
    name: line.name,
    change: 'Removed',
    before: line,
    after: null,
  }));
  return [...paired, ...removed];
}

function describeHeader(form: Form, { fields, frozen }: RevisionContent): Map<string, FrozenField> {
  const described = [
    { field: 'discount_pct', label: 'Discount', text: formatPercent(fields.discount_pct ?? '0') },
    { field: 'adjustment', label: 'Adjustment', text: formatMoney(fields.adjustment ?? '0', fields.currency_code) },
    ...describeFields(form, fields, frozen?.form_fields),
  ];
  return new Map(described.map((each) => [each.field, each]));
}

/** Fields pair up by name, since a label or the wording of a choice may have changed between the two revisions. */
function headerDifferences(form: Form, before: RevisionContent, after: RevisionContent): Difference[] {
  const [earlier, later] = [describeHeader(form, before), describeHeader(form, after)];
  return [...new Map([...earlier, ...later]).values()]
    .filter(({ field }) => !isSame(before.fields[field], after.fields[field]))
    .map(({ field, label }) => ({ label, before: earlier.get(field)?.text ?? '', after: later.get(field)?.text ?? '' }))
    .filter((difference) => difference.before !== difference.after);
}

function shipmentsInWords(content: RevisionContent): Record<string, string> {
  const shipped = shippedLines(content);
  return Object.fromEntries(
    content.shipments.map(({ recipient, address, requested_date, quantities, ...contact }, index) => {
      const lines = [
        recipient,
        ...addressLines(address),
        contact.contact_name,
        contact.contact_phone,
        contact.contact_email,
        requested_date && formatDate(requested_date),
        ...shipped.map(({ id, name }) => quantities[id] && `${formatCount(quantities[id])} × ${name}`),
      ];
      return [`Ship-to ${index + 1}`, lines.filter(Boolean).join('\n')];
    }),
  );
}

/** Clauses that share a title are numbered, so that none hides another. */
function clausesOf({ clauses }: RevisionContent): Record<string, string> {
  return Object.fromEntries(
    [...groupBy(clauses, ({ title }) => title).values()].flatMap((namesakes) =>
      namesakes.map(({ title, text }, index) => [index === 0 ? title : `${title} (${index + 1})`, text]),
    ),
  );
}

export function compareRevisions(form: Form, before: RevisionContent, after: RevisionContent): Comparison {
  const [earlier, later] = [describeLines(before), describeLines(after)];
  return {
    totals: { before: earlier.totals, after: later.totals },
    fields: headerDifferences(form, before, after),
    lines: pairLines(earlier.lines, later.lines),
    clauses: differencesOf(clausesOf(before), clausesOf(after)),
    shipments: differencesOf(shipmentsInWords(before), shipmentsInWords(after)),
  };
}

/** "+$1,200.00" or "-$300.00", and empty when nothing changes. */
export function changeInWords(before: string, after: string, currency: string): string {
  const change = subtractDecimals(after, before, decimalsOf(currency));
  if (!/[1-9]/.test(change)) return '';
  return (change.startsWith('-') ? '' : '+') + formatMoney(change, currency);
}

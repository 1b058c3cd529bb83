import { groupBy } from '../../foundation/collections/group-by.ts';
import { formatCount } from '../../foundation/text/words.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { productsBySku } from '../../quote/pricing-input.ts';
import type { QuoteContent } from '../../quote/quote.ts';
import { type BillingFrequency, MAX_MONTHS } from '../../reference/pricing/model/types.ts';
import type { FieldValues } from '../../reference/quote-fields/fields.ts';
import { isInBundle } from '../line-editor/follow-bundles.ts';
import { isSecureAccessLine } from '../line-editor/secure-access-edits.ts';

const MAX_TIERS_TRIED = 3;
/** A tier is only suggested when it takes at most this many times the present quantity. */
const MAX_GROWTH = 1.5;
const BILLING_WORDS = { ANNUAL: 'billed yearly', UPFRONT: 'prepaid' } as const;

/** Something that the customer could give in return for their price. */
export interface Concession {
  condition: string;
  fields: FieldValues;
  raised?: { line: QuoteLine; quantity: number };
  /**
   * The size of the request in each respect. A concession that asks at least as much as another in every respect is
   * offered only if it saves more approvals.
   */
  asks: [months: number, earlierBilling: number, tier: number];
}

function longerTerms({ fields, lines }: QuoteContent, isCoterm: boolean): number[] {
  const months = fields.contract_length;
  if (!months || months % 12 !== 0 || isCoterm || lines.some((line) => line.contract_line_id !== undefined)) return [];
  return Array.from({ length: (MAX_MONTHS - months) / 12 }, (_, index) => months + 12 * (index + 1));
}

function earlierBillings(present: BillingFrequency): (keyof typeof BILLING_WORDS)[] {
  return present === 'UPFRONT' ? [] : present === 'ANNUAL' ? ['UPFRONT'] : ['ANNUAL', 'UPFRONT'];
}

function termsAndBillings(content: QuoteContent, isCoterm: boolean): Concession[] {
  const billings = [undefined, ...earlierBillings(content.fields.billing_frequency ?? 'ANNUAL')];
  const pairs = [undefined, ...longerTerms(content, isCoterm)].flatMap((months) =>
    billings.map((billing, rank) => ({ months, billing, rank })),
  );
  return pairs.slice(1).map(({ months, billing, rank }) => ({
    condition: [months ? `On ${months} months` : 'On the same term', billing && BILLING_WORDS[billing]]
      .filter(Boolean)
      .join(', '),
    fields: { ...(months && { contract_length: months }), ...(billing && { billing_frequency: billing }) },
    asks: [months ?? 0, rank, 0],
  }));
}

const isPlain = (line: QuoteLine): boolean =>
  line.quantity !== undefined &&
  line.contract_line_id === undefined &&
  !isInBundle(line) &&
  !isSecureAccessLine(line) &&
  !line.start_date &&
  !line.end_date;

/** A SKU's lines count together towards its tier, and the largest of them takes the units that are missing. */
function nextTiers(content: QuoteContent): Concession[] {
  const products = productsBySku(content.basis);
  const steps = [...groupBy(content.lines, ({ sku }) => sku)].flatMap(([sku, lines]) => {
    const { tiers, name } = products.get(sku) ?? {};
    if (tiers?.mode !== 'RANGE' || !lines.every(isPlain)) return [];
    const units = lines.reduce((sum, { quantity = 0 }) => sum + quantity, 0);
    const next = tiers.bands.find(({ from }) => from > units)?.from;
    const [line] = lines.toSorted((left, right) => (right.quantity ?? 0) - (left.quantity ?? 0));
    if (!line || !next || next > units * MAX_GROWTH) return [];
    const raised = { line, quantity: (line.quantity ?? 0) + next - units };
    return { growth: next / units, raised, condition: `With ${formatCount(next)} of ${name}` };
  });
  return steps
    .sort((left, right) => left.growth - right.growth)
    .slice(0, MAX_TIERS_TRIED)
    .map(({ condition, raised }, index) => ({ condition, fields: {}, raised, asks: [0, 0, index + 1] }));
}

/** What could be asked of the customer, with the smaller requests of each kind first. */
export function concessionsFor(content: QuoteContent, isCoterm: boolean): Concession[] {
  return [...nextTiers(content), ...termsAndBillings(content, isCoterm)];
}

import * as z from 'zod';
import { formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { addDays } from '../../foundation/time/dates.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { toPricingInput } from '../../quote/pricing-input.ts';
import type { QuoteContent } from '../../quote/quote.ts';
import type { QuoteClause } from '../../reference/clause-library/clause.ts';
import { factSchema, type Facts } from '../../reference/conditions/tree.ts';
import { BILLING_FREQUENCIES, type PricingInput } from '../../reference/pricing/model/types.ts';
import { priceQuote } from '../../reference/pricing/price-quote.ts';
import { termOf } from '../../reference/quote-fields/term.ts';
import { termMonths } from './facts.ts';

const volumeSchema = z.object({
  /** Units in each contract year. */
  units: z.array(z.number()),
  /** Units times the days that their lines run, as a whole number in text. */
  unit_days: z.string(),
});
export type Volume = z.infer<typeof volumeSchema>;

/** What an approval was given for. Re-approval compares a later revision with this. */
export const commitmentSchema = z.object({
  facts: z.record(z.string(), factSchema),
  net: z.string(),
  /** What its credit lines give back, as an amount of zero or more. This and the next two are absent in older approvals. */
  credit: z.string().optional(),
  free_months: z.number().optional(),
  billing_frequency: z.enum(BILLING_FREQUENCIES).optional(),
  term_days: z.number(),
  volumes: z.record(z.string(), volumeSchema),
  /** Each clause's id, change and wording. */
  clauses: z.array(z.string()),
});
export type Commitment = z.infer<typeof commitmentSchema>;

/** Every month counts 30 days, so that moving a contract across a leap day does not read as a shorter term. */
function evenDays(firstDay: string, lastDay: string): number {
  const position = (date: string): number => {
    const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
    return year * 360 + month * 30 + Math.min(day, 30);
  };
  return position(addDays(lastDay, 1)) - position(firstDay);
}

function volumesOf({ fields, lines, basis }: QuoteContent, term_days: number): Record<string, Volume> {
  const { start: firstDay, end: lastDay } = termOf(fields);
  const years = Array.from({ length: Math.ceil(termMonths(fields) / 12) }, (_, year) => year);
  const boughtOnce = new Set(basis.products.filter(({ calendar }) => calendar === 'ONE_TIME').map(({ sku }) => sku));
  const byId = new Map(lines.map((line) => [line.id, line]));
  const unitsOf = ({ sku, quantity = 0, quantities }: QuoteLine, year: number): number =>
    quantities ? (quantities[year] ?? 0) : year > 0 && boughtOnce.has(sku) ? 0 : quantity;

  const volumes = new Map<string, Volume>();
  for (const line of lines) {
    const counted = byId.get(line.parent_id ?? '') ?? line;
    const volume = volumes.get(line.sku) ?? { units: [], unit_days: '0' };
    const { start_date, end_date } = counted;
    const days = BigInt(start_date || end_date ? evenDays(start_date ?? firstDay, end_date ?? lastDay) : term_days);
    const units = years.reduce((sum, year) => sum + unitsOf(counted, year), 0);
    volumes.set(line.sku, {
      units: years.map((year) => (volume.units[year] ?? 0) + unitsOf(counted, year)),
      unit_days: String(BigInt(volume.unit_days) + BigInt(units) * days),
    });
  }
  return Object.fromEntries(volumes);
}

function clauseKeys(clauses: readonly QuoteClause[]): string[] {
  return clauses.map(({ id, change, wording }) => `${id} ${change} ${wording}`).sort();
}

export function moneyOf(input: PricingInput): Pick<Commitment, 'net' | 'credit' | 'free_months' | 'billing_frequency'> {
  const { totals, lines, credit: settled } = priceQuote(input);
  const nets = [settled?.net ?? '0', ...lines.map(({ net }) => net)];
  const credit = nets.reduce((sum, net) => (net.startsWith('-') ? sum - parseDecimal(net) : sum), 0n);
  const { free_months, billing_frequency } = input;
  return { net: totals.net, credit: formatDecimal(credit, 4), free_months, billing_frequency };
}

export function commitmentOf(facts: Facts, content: QuoteContent, clauses: readonly QuoteClause[]): Commitment {
  const { fields } = content;
  const term_days = fields.contract_length
    ? fields.contract_length * 30
    : evenDays(fields.contract_start_date, termOf(fields).end);
  return {
    facts,
    ...moneyOf(toPricingInput(content)),
    term_days,
    volumes: volumesOf(content, term_days),
    clauses: clauseKeys(clauses),
  };
}

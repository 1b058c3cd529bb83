import { addMonths } from '../../foundation/time/dates.ts';
import { type Parties, partiesOf } from '../../quote/parties.ts';
import type { QuotedProduct } from '../../quote/price-basis.ts';
import type { Quote, QuoteContent } from '../../quote/quote.ts';
import { chargedAt } from '../../quote/revenue.ts';
import type { QuoteClause } from '../../reference/clause-library/clause.ts';
import { type ConditionField, type Facts, factSchema } from '../../reference/conditions/tree.ts';
import { toUsd } from '../../reference/costs/usd.ts';
import type { Amounts } from '../../reference/pricing/model/types.ts';
import type { PricingSummary } from '../../reference/pricing/result.ts';
import type { QuoteFields } from '../../reference/quote-fields/fields.ts';
import { termOf } from '../../reference/quote-fields/term.ts';
import { hasOwnDates, hasZeroPrice, truesUpContract } from './line-tests.ts';

export type Deal = Parties & Pick<Quote, 'account_name' | 'region' | 'is_coterm'>;

export interface PriceFigures {
  totals: Pick<Amounts, 'list' | 'net'>;
  discretionary: { quote_pct: string; worst_line_pct: string; given_away: string };
  usd_rate: string;
  /** Null when a cost is unknown. */
  margin_pct: string | null;
}

/** A month that has begun counts in full. */
export function termMonths(fields: QuoteFields): number {
  if (fields.contract_length != null) return fields.contract_length;
  const lastDay = termOf(fields).end;
  let months = 1;
  while (addMonths(fields.contract_start_date, months) <= lastDay) months++;
  return months;
}

const distinct = (values: string[]): string[] => [...new Set(values)].sort();

function productsInUse({ lines, basis }: QuoteContent): QuotedProduct[] {
  const skus = new Set(lines.map(({ sku }) => sku));
  return basis.products.filter(({ sku }) => skus.has(sku));
}

/** These change only when a line is added or removed, so the editor keeps them while the seller types. */
export function productFacts(products: readonly QuotedProduct[]): Facts {
  return {
    skus: products.map(({ sku }) => sku).sort(),
    families: distinct(products.map(({ family }) => family)),
    delivery_types: distinct(products.map(({ delivery_type }) => delivery_type)),
  };
}

/** The facts of `DEAL_FIELDS`, and of the fields that an admin has added to the quote form. */
export function dealFacts(
  deal: Deal,
  content: QuoteContent,
  addedFields: readonly ConditionField[] = [],
  ofProducts: Facts = productFacts(productsInUse(content)),
): Facts {
  const { fields } = content;
  return {
    ...Object.fromEntries(addedFields.map(({ key }) => [key, factSchema.safeParse(fields[key]).data ?? null])),
    term_months: termMonths(fields),
    payment_term_days: fields.payment_term_days ?? null,
    billing_frequency: fields.billing_frequency ?? 'ANNUAL',
    free_months: fields.free_months ?? 0,
    sales_channel: fields.sales_channel,
    region: deal.region,
    deal_type: fields.deal_type,
    quote_type: fields.quote_type,
    is_public_sector: fields.is_public_sector ?? false,
    is_registered_deal: fields.opportunity_is_registered_deal ?? false,
    is_coterm: deal.is_coterm,
    is_true_up: truesUpContract(content),
    is_early_renewal: content.basis.change?.kind === 'early_renewal',
    ...partiesOf(deal, fields),
    account_name: deal.account_name,
    currency_code: fields.currency_code,
    contracting_entity_id: fields.contracting_entity_id ?? null,
    shipping_country: fields.shipping_country_name ?? null,
    ...ofProducts,
    has_own_dates: hasOwnDates(content),
    has_zero_price: hasZeroPrice(content),
  };
}

/** A change that only gives units back incurs no cost, so its margin is not unknown, and no margin rule should catch it. */
export function testedMargin({ lines, basis }: QuoteContent, margin_pct: string | null): string | null {
  return basis.change && lines.length === 0 ? '100.00' : margin_pct;
}

/** The list total leaves out a change's credits, so that a credit cannot hide the size of what is sold. */
export function testedTotals(summary: PricingSummary): PriceFigures['totals'] {
  return { list: chargedAt('list', summary), net: summary.totals.net };
}

export function priceFacts({ totals, discretionary, usd_rate, margin_pct }: PriceFigures): Facts {
  return {
    discount_pct: discretionary.quote_pct,
    worst_line_pct: discretionary.worst_line_pct,
    given_away: discretionary.given_away,
    given_away_usd: toUsd(discretionary.given_away, usd_rate),
    net_usd: toUsd(totals.net, usd_rate),
    net_credit_usd: totals.net.startsWith('-') ? toUsd(totals.net.slice(1), usd_rate) : '0',
    list_usd: toUsd(totals.list, usd_rate),
    margin_pct,
  };
}

export function clauseFacts(clauses: readonly QuoteClause[]): Facts {
  return {
    has_non_standard_clause: clauses.some(({ is_non_standard }) => is_non_standard),
    clauses: clauses.filter(({ change }) => change !== 'REMOVED').map(({ id }) => id),
  };
}

export interface FactSources extends PriceFigures {
  quote: Deal;
  content: QuoteContent;
  clauses: readonly QuoteClause[];
  added_fields?: readonly ConditionField[];
}

/**
 * Every fact that an approval rule can test. They include the margin, so they must be redacted before they leave the
 * server.
 */
export function quoteFacts(sources: FactSources): Facts {
  const { quote, content, clauses, added_fields } = sources;
  return { ...dealFacts(quote, content, added_fields), ...priceFacts(sources), ...clauseFacts(clauses) };
}

/** Fills in any field that was added after the facts were recorded, with the value "unknown". */
export function withEveryField(facts: Facts, keys: readonly string[]): Facts {
  return { ...Object.fromEntries(keys.map((key) => [key, null])), ...facts };
}

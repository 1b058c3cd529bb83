import * as z from 'zod';
import { idSchema, keysOf } from '../../foundation/api/schemas.ts';
import { divideHalfUp, formatDecimal, parseDecimal, powerOfTen, PRICE_SCALE } from '../../foundation/money/decimal.ts';
import { MAX_UNITS } from '../../foundation/money/quantity.ts';
import { MAX_BUNDLE_DEPTH } from '../../reference/bundles/depth.ts';
import { pricedProductSchema } from '../../reference/catalog/product.ts';
import { MAX_OPTION_QUANTITY, MAX_OPTIONS } from '../../reference/configurator/model.ts';
import { BILLING_FREQUENCIES, CALENDARS, PRORATIONS } from '../../reference/pricing/model/types.ts';
import { amountsSchema } from '../../reference/pricing/result.ts';

// A quote that changes a contract charges with its lines, like any other. What it gives back is a list of credits,
// which the server alone works out, and which no discount of the quote moves.

export const CHANGE_LABELS = { change: 'Change', early_renewal: 'Early renewal' } as const;
export const changeKindSchema = keysOf(CHANGE_LABELS);

/** What a contract was priced on. */
const contractTermsSchema = z.object({
  contract_start_date: z.string(),
  contract_end_date: z.string(),
  proration: z.enum(PRORATIONS),
  uplift_pct: z.string(),
  m_s_percentage: z.string(),
  free_months: z.int(),
  billing_frequency: z.enum(BILLING_FREQUENCIES),
});
export type ContractTerms = z.infer<typeof contractTermsSchema>;

/** Units of one contract line that are given back, for days within one contract year. */
export const creditSchema = z.object({
  contract_line_id: z.string(),
  sku: z.string(),
  name: z.string(),
  delivery_type: pricedProductSchema.shape.delivery_type,
  /** What the unit prices pay for. Support's are for a year. */
  calendar: z.enum(CALENDARS),
  quantity: z.number(),
  start_date: z.string(),
  end_date: z.string(),
  unit_prices: amountsSchema,
  factor: z.string(),
  has_free_months: z.boolean(),
  /** Zero or less, like `yearly_net`. */
  amounts: amountsSchema,
  yearly_net: z.string().nullable(),
  /** The amounts come from what was booked, which differs from quantity × unit price × factor. */
  is_as_booked: z.boolean(),
});
export type Credit = z.infer<typeof creditSchema>;

/** What the customer should own of a SKU in each contract year. Null leaves a year as it is. */
export const wantedSchema = z.object({
  sku: z.string().min(1).max(100),
  quantities: z
    .array(z.int('Enter a whole number.').min(0, 'Enter zero or more.').max(MAX_UNITS).nullable())
    .min(1)
    .max(5),
  /** The quantity is for the year's first day, and moves with the contract's steps within that year. Zero stays zero. */
  keeps_steps: z.boolean().optional(),
});
export type Wanted = z.infer<typeof wantedSchema>;

const heldSchema = z.object({
  sku: z.string(),
  name: z.string(),
  /** Support may be reduced by itself where it covers hardware. Otherwise it follows what it covers. */
  kind: z.enum(['subscription', 'purchase', 'support', 'following_support']),
  /** For each of the quote's contract years, on its first day or on the day of the change. Null for a year that is over. */
  quantities: z.array(z.number().nullable()),
  /** The other days on which the quantity changes, in order. Absent from changes that were worked out without them. */
  steps: z.array(z.object({ start_date: z.string(), quantity: z.number() })).optional(),
});
export type Held = z.infer<typeof heldSchema>;

/** An option, named by the ids of the options from the outermost bundle down to it. Its quantity is for one bundle. */
const chosenOptionSchema = z.object({
  path: z.array(z.string().min(1).max(200)).min(1).max(MAX_BUNDLE_DEPTH),
  quantity: z.int().min(1).max(MAX_OPTION_QUANTITY),
});
export type ChosenOption = z.infer<typeof chosenOptionSchema>;

/** All the options that a bundle of the contract should have. */
export const reconfigurationSchema = z.object({
  contract_line_id: idSchema,
  options: z.array(chosenOptionSchema).max(MAX_OPTIONS),
});
export type Reconfiguration = z.infer<typeof reconfigurationSchema>;

const ownedBundleSchema = z.object({
  contract_line_id: z.string(),
  sku: z.string(),
  name: z.string(),
  quantity: z.number(),
  options: z.array(chosenOptionSchema),
});
export type OwnedBundle = z.infer<typeof ownedBundleSchema>;

/** A line of the quote that will be an option of the contract line `bundle_id` or, with an empty path, more of it. */
const placedOptionSchema = z.object({ line_id: z.string(), bundle_id: z.string(), option_path: z.array(z.string()) });
export type PlacedOption = z.infer<typeof placedOptionSchema>;

export const contractChangeSchema = z.object({
  kind: changeKindSchema,
  contract_id: z.string(),
  contract_number: z.string(),
  /** The first day on which the change holds. */
  effective_date: z.string(),
  terms: contractTermsSchema,
  /** What the contract grants without this quote. */
  held: z.array(heldSchema),
  bundles: z.array(ownedBundleSchema),
  wanted: z.array(wantedSchema),
  reconfigured: z.array(reconfigurationSchema),
  placed: z.array(placedOptionSchema),
  credits: z.array(creditSchema),
});
export type ContractChange = z.infer<typeof contractChangeSchema>;

/** The contract's own terms, when the quote's lines are priced on them. An early renewal starts a term of its own. */
export function termsKeptBy(change: ContractChange | undefined): ContractTerms | undefined {
  return change?.kind === 'change' ? change.terms : undefined;
}

/**
 * The change as it is shown to a party at this price level. That party's own price replaces any that it may not know.
 */
export function changeAtLevel(change: ContractChange, level: 'reseller' | 'net'): ContractChange {
  const atLevel = (amounts: Credit['amounts']): Credit['amounts'] => ({
    ...amounts,
    standard: amounts[level],
    net: amounts[level],
  });
  const credits = change.credits.map((credit) => ({
    ...credit,
    unit_prices: atLevel(credit.unit_prices),
    amounts: atLevel(credit.amounts),
    yearly_net: level === 'net' ? credit.yearly_net : yearlyResellerPrice(credit),
  }));
  return { ...change, credits };
}

/** A partner learns what the contract holds only of the products that the quote concerns. */
export function changeForPartner(
  change: ContractChange,
  level: 'reseller' | 'net',
  quotedSkus: readonly string[],
): ContractChange {
  const concerned = new Set([...quotedSkus, ...change.credits.map(({ sku }) => sku)]);
  const held = change.held.filter(({ sku }) => concerned.has(sku));
  return { ...changeAtLevel(change, level), held, bundles: [], wanted: [], reconfigured: [] };
}

function yearlyResellerPrice({ calendar, unit_prices, quantity, amounts }: Credit): string | null {
  if (calendar === 'ONE_TIME') return null;
  const decimals = amounts.net.split('.')[1]?.length ?? 0;
  const yearly = parseDecimal(unit_prices.reseller) * BigInt(quantity) * (calendar === 'MONTHLY' ? 12n : 1n);
  return formatDecimal(-divideHalfUp(yearly, powerOfTen(PRICE_SCALE - decimals)), decimals);
}

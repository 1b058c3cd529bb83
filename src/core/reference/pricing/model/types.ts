// Money and percentages are decimal strings with at most 4 decimals. Dates are `YYYY-MM-DD`; end dates are inclusive.

export const SALES_CHANNELS = ['DIRECT', 'T1', 'T2'] as const;
export type SalesChannel = (typeof SALES_CHANNELS)[number];

export const PRORATIONS = ['MONTH_AND_DAY', 'MONTH', 'DAY', 'CALENDAR_MONTH'] as const;
export type Proration = (typeof PRORATIONS)[number];

export const CALENDARS = ['ONE_TIME', 'MONTHLY', 'ANNUAL'] as const;
export type Calendar = (typeof CALENDARS)[number];

export const BILLING_FREQUENCIES = ['ANNUAL', 'QUARTERLY', 'MONTHLY', 'UPFRONT'] as const;
export type BillingFrequency = (typeof BILLING_FREQUENCIES)[number];

export const PRICE_LEVELS = ['list', 'standard', 'customer', 'reseller', 'net'] as const;
export type PriceLevel = (typeof PRICE_LEVELS)[number];
export type Amounts = Record<PriceLevel, string>;

/** The levels that somebody is invoiced at. */
export const PAID_LEVELS = ['net', 'reseller', 'customer'] as const;
export type PaidLevel = (typeof PAID_LEVELS)[number];

export const MAX_LINES = 10_000;
export const MAX_MONTHS = 60;
export const MAX_FREE_MONTHS = 12;
export const MAX_BANDS = 100;

export interface Tiers {
  mode: 'RANGE' | 'SLAB';
  /** Each has either `discount_pct` or `unit_price`. */
  bands: { from: number; discount_pct?: string; unit_price?: string }[];
}

export interface PricingProduct {
  sku: string;
  calendar?: Calendar;
  list_price?: string;
  tiers?: Tiers;
  discountable?: boolean;
  /** True for support, which has no other field but `sku`. */
  percent_of_parent?: boolean;
}

export interface PricingLine {
  id: string;
  sku: string;
  quantity?: number;
  quantities?: number[];
  start_date?: string;
  end_date?: string;
  unit_list_price?: string;
  baseline_unit_price?: string;
  /** The line's list price in place of the product's, for a product that the catalog gives no price. */
  own_list_price?: string;
  discount_pct?: string;
  reseller_pct?: string;
  distributor_pct?: string;
  uplift_pct?: string;
  /** A discount that policy grants, from a promotion or a bundle. */
  promotion_pct?: string;
  /** A discount that was agreed beforehand, as with a global account. It changes only `standard`. */
  negotiated_pct?: string;
  /** True on a line that gives units back. It needs `unit_list_price` and `baseline_unit_price`. */
  credit?: boolean;
  /** The most that a credit line returns at each level, as amounts of zero or more. */
  credit_cap?: Partial<Amounts>;
  parent_id?: string;
}

/** Credits that have been priced already, with the terms of the contract that they come from. */
export interface SettledCreditsInput {
  contract_start_date: string;
  contract_end_date: string;
  free_months?: number;
  billing_frequency?: BillingFrequency;
  /** Each lies within one contract year, and has amounts of zero or less. A one-time credit has no yearly net. */
  periods: readonly {
    start_date: string;
    end_date: string;
    amounts: Amounts;
    yearly_net: string | null;
    has_free_months?: boolean;
  }[];
}

export interface PricingInput {
  currency_code: string;
  sales_channel?: SalesChannel;
  contract_start_date: string;
  contract_length?: number;
  contract_end_date?: string;
  proration?: Proration;
  price_adjustment?: string;
  discount_pct?: string;
  reseller_pct?: string;
  distributor_pct?: string;
  uplift_pct?: string;
  m_s_percentage?: string;
  adjustment?: string;
  free_months?: number;
  /** On a baseline, true when a contract has already granted the free months, so that they are not a new discount. */
  free_months_granted?: boolean;
  billing_frequency?: BillingFrequency;
  /** On a change of a contract, the day from which its annual contract value is averaged. */
  effective_date?: string;
  settled_credits?: SettledCreditsInput;
  products: readonly PricingProduct[];
  lines: readonly PricingLine[];
}

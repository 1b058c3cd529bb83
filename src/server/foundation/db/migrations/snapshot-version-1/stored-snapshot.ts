// This folder belongs to migration 0022, and must never change what it gives. It shares no pricing with the product.

export type Proration = 'MONTH_AND_DAY' | 'MONTH' | 'DAY' | 'CALENDAR_MONTH';
export type Calendar = 'ONE_TIME' | 'MONTHLY' | 'ANNUAL';

interface ChannelRates {
  reseller_pct: string;
  distributor_pct: string;
}

interface Overrides {
  discount_pct?: string | null;
  reseller_pct?: string | null;
  distributor_pct?: string | null;
  uplift_pct?: string | null;
}

export interface StoredProduct {
  sku: string;
  calendar: Calendar;
  list_price: string;
  discountable?: boolean | null;
  tiers?: { mode: 'RANGE' | 'SLAB'; bands: { from: number; discount_pct?: string; unit_price?: string }[] } | null;
  channel?: ChannelRates;
}

export interface StoredLine extends Overrides {
  id: string;
  sku: string;
  parent_id?: string;
  quantity?: number;
  quantities?: number[];
  start_date?: string;
  end_date?: string;
  unit_list_price?: string;
  baseline_unit_price?: string;
}

/** The parts of a version 1 snapshot that the migration reads. Pricing accepted it, so nothing is checked again. */
export interface StoredSnapshot {
  fields: Overrides & {
    sales_channel: 'DIRECT' | 'T1' | 'T2';
    proration?: Proration | null;
    m_s_percentage?: string | null;
    [field: string]: unknown;
  };
  lines: StoredLine[];
  basis: {
    products: StoredProduct[];
    rates: {
      price_adjustment: string;
      proration: Proration;
      uplift_pct: string;
      m_s_percentage: string;
      channel: ChannelRates;
      negotiated: { discount_pct: string } | null;
    };
  };
  result: { contract_start_date: string; contract_end_date: string; totals: { net: string } };
}

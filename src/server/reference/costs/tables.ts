import type { Generated } from 'kysely';

interface Versioned {
  version: Generated<number>;
}

interface Dated extends Versioned {
  effective_from: string;
}

/** Every cost is in USD. */
export interface CostsTables {
  exchange_rates: Dated & { currency_code: string; usd_per_unit: string };
  unit_costs: Dated & { sku: string; unit_cost: string };
  hardware_costs: Dated & { sku: string; unit_cost: string };
  support_costs: Dated & { sku: string; yearly_cases: string; counted_per: 'LINE' | 'UNIT'; cost_per_case: string };
  hardware_markups: Dated & { family: string; markup_pct: string };
  depreciation_shares: Versioned & { months: number; share_pct: string };
  cost_overrides: Versioned & {
    quote_id: string;
    sku: string;
    unit_cost: string;
    reason: string;
    set_by_name: string;
    set_at: string;
  };
}

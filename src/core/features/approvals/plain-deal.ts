import type { Facts } from '../../reference/conditions/tree.ts';

/** Where a made-up quote starts: one that the shipped rules approve at once. */
export const PLAIN_DEAL: Facts = {
  discount_pct: '0',
  worst_line_pct: '0',
  given_away_usd: '0',
  net_usd: '100000',
  list_usd: '100000',
  margin_pct: '75',
  term_months: 12,
  payment_term_days: 30,
  sales_channel: 'DIRECT',
  region: 'North America',
  deal_type: 'NB',
  quote_type: 'STANDARD',
  currency_code: 'USD',
  is_public_sector: false,
  is_registered_deal: false,
  is_coterm: false,
  is_true_up: false,
  has_own_dates: false,
  has_zero_price: false,
  has_non_standard_clause: false,
  skus: [],
  families: [],
  delivery_types: [],
  clauses: [],
};

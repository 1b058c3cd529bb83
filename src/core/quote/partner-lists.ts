// All that a reseller's or a distributor's own user may see of a quote. Whatever is not listed here is hidden from them.
import { SECURE_ACCESS_FIELDS } from '../reference/quote-fields/secure-access.ts';

export const QUOTE_PROPERTIES = [
  'id',
  'number',
  'revision',
  'version',
  'quote_type',
  'deal_type',
  'status_id',
  'pre_archive_status_id',
  'is_renewal',
  'is_coterm',
  'is_primary',
  'is_locked',
  'is_released',
  'is_expired',
  'valid_until',
  'owner',
  'opportunity_id',
  'opportunity_name',
  'account_id',
  'account_name',
  'region',
  'partner_account_id',
  'distributor_account_id',
  'created_at',
  'updated_at',
] as const;

export const OPPORTUNITY_PROPERTIES = [
  'id',
  'name',
  'stage',
  'close_date',
  'region',
  'account_id',
  'account_name',
  'partner_account_id',
  'distributor_account_id',
  'synced_at',
] as const;

export const LINE_PROPERTIES = [
  'id',
  'sku',
  'sort_key',
  'section',
  'quantity',
  'quantities',
  'start_date',
  'end_date',
  'unit_list_price',
  'discount_pct',
  'reseller_pct',
  'uplift_pct',
  'parent_id',
  'contract_line_id',
  'contracted',
  'bundle_number',
  'bundle_id',
  'option_id',
  'option_quantity',
  'bundle_discount_pct',
  'is_fixed_quantity',
] as const;

export const PRODUCT_PROPERTIES = [
  'sku',
  'name',
  'family',
  'delivery_type',
  'calendar',
  'discountable',
  'is_free',
  'is_retired',
  'percent_of_parent',
  'support_sku',
  'sold_as',
  'list_price',
  'tiers',
] as const;

export const RATE_PROPERTIES = ['promotions', 'price_adjustment', 'proration', 'uplift_pct', 'm_s_percentage'] as const;

const DEAL_FIELDS = [
  'quote_name',
  'quote_type',
  'deal_type',
  'sales_channel',
  'currency_code',
  'contracting_entity_id',
  'contracting_entity_name',
  'contract_start_date',
  'contract_length',
  'contract_end_date',
  'contract_sign_date',
  'agreement_name',
  'sla',
  'sla_name',
  'is_public_sector',
  'shipping_country_id',
  'shipping_country_name',
  'opportunity_id',
  'opportunity_region',
  'opportunity_deal_type',
  'opportunity_currency_code',
  'opportunity_sales_country',
  'opportunity_is_registered_deal',
  'includes_secure_access',
  'document_language',
  'document_introduction',
];

const PRICING_FIELDS = [
  'free_months',
  'billing_frequency',
  'discount_pct',
  'adjustment',
  'reseller_pct',
  'uplift_pct',
  'm_s_percentage',
  'proration',
];

const PARTY_FIELDS = [
  'end_customer_name',
  'account_billing_address',
  'account_shipping_address',
  'partner_account_id',
  'reseller_name',
  'partner_type',
  'partner_contact_id',
  'partner_billing_address',
  'partner_shipping_address',
  'opportunity_distributorx',
  'distributor_name',
  'distributor_billing_address',
  'distributor_shipping_address',
];

const CONTACT_FIELDS = ['se_name', 'csm_name', 'csm_email', 'cam_name', 'cam_email'];

/** Header fields for every partner. An admin adds to them by putting a field on the quote form that is not staff-only. */
export const SHARED_FIELDS: readonly string[] = [
  ...DEAL_FIELDS,
  ...PRICING_FIELDS,
  ...PARTY_FIELDS,
  ...CONTACT_FIELDS,
  ...SECURE_ACCESS_FIELDS,
];

/** Only for the partner that we invoice, which on a two-tier deal is the distributor. */
export const BUYER_FIELDS: readonly string[] = ['payment_term_days', 'payment_term_name'];

export const DISTRIBUTOR_FIELDS: readonly string[] = ['distributor_pct'];

import type { Address } from '../../../foundation/api/schemas.ts';
import type { Language } from '../../../foundation/languages/language.ts';
import type { QuotedProduct } from '../../../quote/price-basis.ts';
import { toPricingInput } from '../../../quote/pricing-input.ts';
import type { QuoteContent } from '../../../quote/quote.ts';
import type { Entity } from '../../../quote/revisions/revision.ts';
import type { QuoteClause } from '../../../reference/clause-library/clause.ts';
import { priceQuote } from '../../../reference/pricing/price-quote.ts';
import type { Layout } from '../../../reference/templates/layout.ts';
import type { Audience } from '../audience.ts';
import type { DocumentSource } from '../parts/reading.ts';

// A made-up deal for previewing templates, so that whoever edits one sees no real customer's prices.

const ADDRESS: Address = {
  street: '1 Sample Street',
  city: 'London',
  state: null,
  postal_code: 'E1 1AA',
  country: 'United Kingdom',
};
const ENTITY: Entity = {
  name: 'Your company',
  address: ADDRESS,
  time_zone: 'UTC',
  registration: null,
  logo_file_id: null,
};

const product = (sku: string, name: string, rest: Partial<QuotedProduct>): QuotedProduct =>
  ({ sku, name, family: 'Samples', delivery_type: 'SUBSCRIPTION', discountable: true, ...rest }) as QuotedProduct;

const PRODUCTS = [
  product('MONITOR', 'Network monitoring', { calendar: 'ANNUAL', list_price: '1200' }),
  product('APPLIANCE', 'Monitoring appliance', { calendar: 'ONE_TIME', list_price: '8500', delivery_type: 'HARDWARE' }),
  product('SUPPORT', 'Standard support', { percent_of_parent: true }),
  product('RAILS', 'Rack rails', { calendar: 'ONE_TIME', list_price: '150' }),
];

const WORDING = 'The clauses that apply to a quote are printed here, from the library.';
const CLAUSE: QuoteClause = {
  id: 'sample',
  title: 'Sample clause',
  wording: WORDING,
  text: WORDING,
  standard_text: null,
  version: null,
  printed_for: 'EVERYONE',
  change: null,
  is_non_standard: false,
  reason: '',
};

/** The channel in which each audience is the party that we invoice, so that its document has every section. */
const CHANNEL_OF = { CUSTOMER: 'DIRECT', RESELLER: 'T1', DISTRIBUTOR: 'T2' } as const;

function contentFrom(start: string, audience: Audience): QuoteContent {
  return {
    fields: {
      quote_name: 'Network monitoring for three years',
      quote_type: 'ELA',
      deal_type: 'NB',
      sales_channel: CHANNEL_OF[audience],
      currency_code: 'EUR',
      contract_start_date: start,
      contract_length: 36,
      discount_pct: '10',
      payment_term_days: 30,
      billing_frequency: 'UPFRONT',
      reseller_name: 'Sample Reseller Ltd',
      distributor_name: 'Sample Distributor Ltd',
      account_billing_address: ADDRESS,
      partner_billing_address: ADDRESS,
      distributor_billing_address: ADDRESS,
      document_introduction: "Thank you for your interest. The seller's own introduction is printed here.",
    },
    lines: [
      { id: 'monitor', sort_key: 'a0', sku: 'MONITOR', quantities: [50, 75, 100] },
      { id: 'appliance', sort_key: 'a1', sku: 'APPLIANCE', quantity: 2, bundle_number: 1 },
      { id: 'support', sort_key: 'a2', sku: 'SUPPORT', parent_id: 'appliance' },
      { id: 'rails', sort_key: 'a3', sku: 'RAILS', quantity: 2, bundle_id: 'appliance', bundle_discount_pct: '100' },
    ],
    basis: {
      products: PRODUCTS,
      rates: {
        price_adjustment: '0',
        proration: 'MONTH_AND_DAY',
        uplift_pct: '0',
        m_s_percentage: '20',
        channel: { reseller_pct: '10', distributor_pct: '5', source: 'Sample' },
        negotiated: null,
      },
    },
  };
}

interface Sample {
  layout: Layout;
  audience: Audience;
  language: Language;
  now: string;
  entity?: Entity;
  logo?: string | null;
}

export function sampleSource({
  layout,
  audience,
  language,
  now,
  entity = ENTITY,
  logo = null,
}: Sample): Omit<DocumentSource, 'explained'> {
  const today = now.slice(0, 10);
  const content = contentFrom(today, audience);
  const input = toPricingInput(content);
  const owner = { id: 'sample', name: 'Sample Seller', email: 'seller@example.com' };
  const contact = { contact_name: '', contact_phone: '', contact_email: '', requested_date: null };
  const shipments = [{ ...contact, recipient: 'Sample Customer plc', address: ADDRESS, quantities: { appliance: 2 } }];
  return {
    snapshot: { ...content, result: priceQuote(input), clauses: [CLAUSE], shipments, entity, owner },
    account_name: 'Sample Customer plc',
    link: null,
    language,
    layouts: { [audience]: layout },
    product_texts: { MONITOR: { description: 'Availability and performance, for each monitored site.' } },
    audience,
    number: 'Q-SAMPLE',
    revision: 1,
    standing: 'approved',
    issued_at: now,
    valid_until: today,
    logo,
  };
}

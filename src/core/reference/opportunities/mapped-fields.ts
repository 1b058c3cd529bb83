/** For each kind of value, the Salesforce field types that can hold it. */
export const FIELD_KINDS = {
  text: { label: 'text', types: ['string', 'textarea', 'picklist', 'combobox', 'email', 'phone', 'url'] },
  url: { label: 'a link', types: ['url', 'string', 'textarea'] },
  id: { label: 'a lookup', types: ['id', 'reference'] },
  boolean: { label: 'a checkbox', types: ['boolean'] },
  date: { label: 'a date', types: ['date', 'datetime', 'string'] },
  instant: { label: 'a date and time', types: ['datetime'] },
  address: { label: 'an address', types: ['address'] },
  percent: { label: 'a percentage', types: ['percent', 'double', 'int'] },
  money: { label: 'an amount', types: ['currency', 'double'] },
  number: { label: 'a number', types: ['int', 'double'] },
  list: { label: 'a list', types: ['multipicklist', 'picklist', 'string', 'textarea'] },
} satisfies Record<string, { label: string; types: string[] }>;
export type FieldKind = keyof typeof FIELD_KINDS;

export function holdsKind(salesforceType: string, kind: FieldKind): boolean {
  return FIELD_KINDS[kind].types.includes(salesforceType);
}

export interface MappedField {
  label: string;
  kind: FieldKind;
  /** The Salesforce field that it is mapped to until an admin says otherwise. */
  path: string | null;
}

const field = (label: string, path: string | null, kind: FieldKind = 'text'): MappedField => ({ label, kind, path });

/** Quote fields that are copied from the opportunity or a record that it looks up. */
export const COPIED_FIELDS = {
  quote_name: field('Quote name', 'Name'),
  opportunity_deal_type: field('Opportunity type', 'Type'),
  opportunity_region: field('Region', 'Region__c'),
  opportunity_currency_code: field('Opportunity currency', 'CurrencyIsoCode'),
  contract_start_date: field('Contract start date', 'Contract_Start_Date__c', 'date'),
  contract_sign_date: field('Contract sign date', 'CloseDate', 'date'),
  agreement_name: field('Agreement', 'Agreement_Name__c'),
  opp_payment_term: field('Opportunity payment term', 'Payment_Term__c'),
  partner_payment_term: field('Partner payment term for this deal', 'Partner_Payment_Term__c'),
  m_s_percentage: field('Support percentage', 'M_S_Percentage__c', 'percent'),
  end_customer_name: field('End customer', 'Account.Name'),
  account_billing_address: field('Customer billing address', 'Account.BillingAddress', 'address'),
  account_shipping_address: field('Customer shipping address', 'Account.ShippingAddress', 'address'),
  account_owner__c: field('Account owner', 'Account.Owner.Name'),
  opportunity_named_account: field('Named account', 'Account.Named_Account__c', 'boolean'),
  is_public_sector: field('Public sector', 'Account.Public_Sector__c', 'boolean'),
  partner_account_id: field('Reseller account', 'Reseller__c', 'id'),
  reseller_name: field('Reseller', 'Reseller__r.Name'),
  partner_type: field('Partner type', 'Reseller__r.Partner_Type__c'),
  partner_contact_id: field('Partner contact', 'Partner_Contact__c', 'id'),
  partner_billing_address: field('Reseller billing address', 'Reseller__r.BillingAddress', 'address'),
  partner_shipping_address: field('Reseller shipping address', 'Reseller__r.ShippingAddress', 'address'),
  opportunity_distributorx: field('Distributor account', 'Distributor__c', 'id'),
  distributor_name: field('Distributor', 'Distributor__r.Name'),
  distributor_billing_address: field('Distributor billing address', 'Distributor__r.BillingAddress', 'address'),
  distributor_shipping_address: field('Distributor shipping address', 'Distributor__r.ShippingAddress', 'address'),
  opportunity_is_registered_deal: field('Registered deal', 'Registered_Deal__c', 'boolean'),
  deal_reg__c: field('Deal registration', 'Deal_Reg__c'),
  opportunity_sales_country: field('Sales country', 'Sales_Country__c'),
  opp_pod__c: field('Pod', 'Pod__c'),
  opp_amount_to_be_renewed__c: field('Amount to be renewed', 'Amount_To_Be_Renewed__c', 'money'),
  products_evaluated_list: field('Products evaluated', 'Products_Evaluated__c', 'list'),
  champion__c: field('Champion', 'Champion__c'),
  Stage__c: field('Stage', 'StageName'),
  se_name: field('Sales engineer', 'Sales_Engineer__r.Name'),
  csm_id: field('Customer success manager', 'CSM__c', 'id'),
  csm_name: field('Customer success manager’s name', 'CSM__r.Name'),
  csm_email: field('Customer success manager’s email', 'CSM__r.Email'),
  cam_id: field('Channel account manager', 'CAM__c', 'id'),
  cam_name: field('Channel account manager’s name', 'CAM__r.Name'),
  cam_email: field('Channel account manager’s email', 'CAM__r.Email'),
  sales_director_name: field('Sales director’s name', 'Owner.Manager.Name'),
  sales_director_email: field('Sales director’s email', 'Owner.Manager.Email'),
  sales_director_phone: field('Sales director’s phone', 'Owner.Manager.Phone'),
  opportunity_created_by: field('Opportunity created by', 'CreatedBy.Name'),
  opportunity_created_on: field('Opportunity created on', 'CreatedDate', 'instant'),
  opportunity_lastmodified_by: field('Opportunity last changed by', 'LastModifiedBy.Name'),
  opportunity_lastmodified_on: field('Opportunity last changed on', 'LastModifiedDate', 'instant'),
};

/** These only help to choose the payment term and the SLA, and are not kept on the quote. */
export const DECIDING_FIELDS = {
  account_payment_term: field('Customer’s payment term', 'Account.Payment_Term__c'),
  reseller_payment_term: field('Reseller’s payment term', 'Reseller__r.Payment_Term__c'),
  distributor_payment_term: field('Distributor’s payment term', 'Distributor__r.Payment_Term__c'),
  account_sla: field('Customer’s SLA', 'Account.SLA__c'),
  reseller_sla: field('Reseller’s SLA', 'Reseller__r.SLA__c'),
  distributor_sla: field('Distributor’s SLA', 'Distributor__r.SLA__c'),
};

export const INBOUND_FIELDS = { ...COPIED_FIELDS, ...DECIDING_FIELDS };
export type InboundField = keyof typeof INBOUND_FIELDS;

/** What the primary quote writes to fields of its opportunity. */
export const OUTBOUND_FIELDS = {
  number: field('Quote number', 'Headroom_Quote_Number__c'),
  status: field('Quote status', 'Headroom_Quote_Status__c'),
  link: field('Link to the quote', 'Headroom_Quote_Link__c', 'url'),
  valid_until: field('Valid until', 'Headroom_Valid_Until__c', 'date'),
  acv: field('Annual contract value', 'Headroom_ACV__c', 'money'),
  list_total: field('List total', null, 'money'),
  start_date: field('Contract start date', null, 'date'),
};
export type OutboundField = keyof typeof OUTBOUND_FIELDS;

/** What it writes to fields of each opportunity product, beside the quantity and the net total. */
export const LINE_FIELDS = {
  description: field('Line description', 'Description'),
  section: field('Line section', null),
  start_date: field('Line start date', null, 'date'),
  end_date: field('Line end date', null, 'date'),
  list_total: field('Line list total', null, 'money'),
  customer_total: field('Line total for the end customer', null, 'money'),
};
export type LineField = keyof typeof LINE_FIELDS;

/** Quote fields that the rules work out from the mapped ones. */
export const DERIVED_FIELD_LABELS = {
  sales_channel: 'Sales channel',
  deal_type: 'Deal type',
  currency_code: 'Currency',
  contracting_entity_id: 'Contracting entity',
  payment_term_days: 'Payment term in days',
  sla: 'SLA',
  shipping_country_name: 'Shipping country',
  opp_team_members: 'Opportunity team',
};

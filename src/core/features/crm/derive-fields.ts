import type { Address } from '../../foundation/api/schemas.ts';
import { isCurrency } from '../../foundation/money/currencies.ts';
import { findCountry } from '../../foundation/text/countries.ts';
import { INBOUND_FIELDS, type InboundField } from '../../reference/opportunities/mapped-fields.ts';
import type { ChannelTerms } from '../../reference/opportunities/opportunity.ts';
import type { SalesChannel } from '../../reference/pricing/model/types.ts';
import type { FieldValue, FieldValues } from '../../reference/quote-fields/fields.ts';
import { lookUp, type Mapping } from './mapping.ts';

const DEFAULT_SLA = '24/7';

export interface Given {
  mapping: Mapping;
  /** The active contracting entities. */
  entities: readonly { id: string; name: string }[];
  values: Partial<Record<InboundField, FieldValue>>;
  /** The kinds of partner of which the opportunity has several, with nothing to choose between them. */
  ambiguousPartners?: readonly string[];
}

/** Some fields with where they came from; or, when they would have to be guessed, what to ask about the first. */
export type Derived = { fields: FieldValues; source: string } | { field: string; question: string };

const textOf = ({ values }: Given, name: InboundField): string | null =>
  typeof values[name] === 'string' ? values[name] : null;

function channelOf({ values }: Given): SalesChannel {
  if (!values.partner_account_id) return 'DIRECT';
  return values.opportunity_distributorx ? 'T2' : 'T1';
}

/** The party that is invoiced, whose terms apply. */
const PAYERS = { DIRECT: 'account', T1: 'reseller', T2: 'distributor' } as const;

function salesChannel(given: Given): Derived {
  const [ambiguous] = given.ambiguousPartners ?? [];
  if (ambiguous) {
    const question = `The opportunity has several ${ambiguous}s. Make one primary in Salesforce, or quote without them.`;
    return { field: 'sales_channel', question };
  }
  const sales_channel = channelOf(given);
  const named = { DIRECT: 'no reseller', T1: 'a reseller and no distributor', T2: 'a reseller and a distributor' };
  return { fields: { sales_channel }, source: `The opportunity names ${named[sales_channel]}` };
}

function dealType(given: Given): Derived {
  const type = textOf(given, 'opportunity_deal_type');
  const deal_type = lookUp(given.mapping.value_maps.deal_type, type);
  if (deal_type) return { fields: { deal_type }, source: 'The opportunity’s type' };
  const cause = type ? `The opportunity’s type, “${type}”, is not a known deal type.` : 'The opportunity has no type.';
  return { field: 'deal_type', question: `${cause} Which kind of deal is this?` };
}

function currency(given: Given): Derived {
  const own = textOf(given, 'opportunity_currency_code');
  const code = own ?? given.mapping.org_currency;
  if (code && isCurrency(code)) {
    const source = own ? 'The opportunity’s currency' : 'The Salesforce org’s currency';
    return { fields: { currency_code: code, opportunity_currency_code: code }, source };
  }
  const cause = code ? `“${code}” is not a known currency.` : 'The opportunity names no currency.';
  return { field: 'currency_code', question: `${cause} Which currency is this quote in?` };
}

export function contractingEntity(given: Given): Derived {
  const region = textOf(given, 'opportunity_region');
  const entityId = lookUp(given.mapping.value_maps.entity, region);
  const entity = given.entities.find(({ id }) => id === entityId);
  if (entity) {
    const fields = { contracting_entity_id: entity.id, contracting_entity_name: entity.name };
    return { fields, source: `The opportunity’s region, ${region}` };
  }
  const cause = region ? `No entity is set for the region “${region}”.` : 'The opportunity has no region.';
  return { field: 'contracting_entity_id', question: `${cause} Which entity signs this contract?` };
}

function paymentTerm(given: Given): Derived {
  const precedence = ['opp_payment_term', 'partner_payment_term', `${PAYERS[channelOf(given)]}_payment_term`] as const;
  const decisive = precedence.find((name) => textOf(given, name));
  const term = decisive ? textOf(given, decisive) : null;
  const days = lookUp(given.mapping.value_maps.payment_term, term);
  if (decisive && days) {
    const fields = { payment_term_days: Number(days), payment_term_name: term };
    return { fields, source: INBOUND_FIELDS[decisive].label };
  }
  const usual = given.mapping.default_payment_days;
  if (!term && usual !== null) {
    const fields = { payment_term_days: usual, payment_term_name: usual === 0 ? 'Due on receipt' : `Net ${usual}` };
    return { fields, source: 'The default, as Salesforce names no payment term' };
  }
  const cause = term ? `“${term}” is not a known payment term.` : 'Salesforce has no payment term for this deal.';
  return { field: 'payment_term_days', question: `${cause} Which one applies?` };
}

function serviceLevel(given: Given): Derived {
  const decisive = `${PAYERS[channelOf(given)]}_sla` as const;
  const matched = lookUp(given.mapping.value_maps.sla, textOf(given, decisive));
  const sla = matched ?? DEFAULT_SLA;
  const source = matched ? INBOUND_FIELDS[decisive].label : 'The default, as Salesforce names no known SLA';
  return { fields: { sla, sla_name: sla }, source };
}

function partnerType({ values, mapping }: Given): Derived | null {
  const partner_type = mapping.default_partner_type;
  if (!values.partner_account_id || values.partner_type || !partner_type) return null;
  return { fields: { partner_type }, source: 'The default, as Salesforce names no partner type' };
}

function shippingCountry({ values }: Given): Derived | null {
  const named = (values.account_shipping_address as Address | null)?.country;
  if (!named) return null;
  const country = findCountry(named);
  // A name that is not known is kept as it was written, without a code.
  const fields = { shipping_country_id: country?.id ?? null, shipping_country_name: country?.name ?? named };
  return { fields, source: INBOUND_FIELDS.account_shipping_address.label };
}

const NO_PAYMENT_TERM = { payment_term_days: null, payment_term_name: null };

function paymentAndSlaOf(given: Given): ChannelTerms {
  const known = [paymentTerm(given), serviceLevel(given)].flatMap((derived) =>
    derived && 'fields' in derived
      ? Object.entries(derived.fields).map(([name, value]) => ({ name, value, source: derived.source }))
      : [],
  );
  return {
    fields: { ...NO_PAYMENT_TERM, ...Object.fromEntries(known.map(({ name, value }) => [name, value])) },
    sources: Object.fromEntries(known.map(({ name, source }) => [name, source])),
  };
}

/** The terms that the deal would have with all of its partners, without its distributor, and without either. */
export function channelTermsOf(given: Given): Record<string, ChannelTerms> {
  const withoutDistributor = { ...given.values, opportunity_distributorx: null };
  const direct = { ...withoutDistributor, partner_account_id: null, partner_payment_term: null };
  const deals = [direct, withoutDistributor, given.values].map((values) => ({ ...given, values }));
  return Object.fromEntries(deals.map((deal) => [channelOf(deal), paymentAndSlaOf(deal)]));
}

export const DERIVATIONS: readonly ((given: Given) => Derived | null)[] = [
  salesChannel,
  dealType,
  currency,
  contractingEntity,
  paymentTerm,
  serviceLevel,
  partnerType,
  shippingCountry,
];

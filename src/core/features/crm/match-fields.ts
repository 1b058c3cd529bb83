import { INBOUND_FIELDS, type InboundField } from '../../reference/opportunities/mapped-fields.ts';
import type { CrmField } from './admin-operations.ts';
import { problemOf } from './field-links.ts';
import type { Mapping } from './mapping.ts';
import { PARTNER_LOOKUPS, partnerPathOf } from './standard-partners.ts';

/** What companies often call these fields, beside the default name. */
const OTHER_NAMES: Partial<Record<InboundField, string[]>> = {
  opportunity_region: ['Sales Region', 'Geo', 'Theatre', 'Theater'],
  contract_start_date: ['Start Date', 'Subscription Start Date'],
  partner_account_id: ['Reseller Account', 'Partner', 'Partner Account', 'Channel Partner'],
  opportunity_distributorx: ['Distributor Account'],
  partner_type: ['Partner Tier', 'Partner Level'],
  opp_payment_term: ['Payment Terms'],
  account_payment_term: ['Payment Terms'],
  reseller_payment_term: ['Payment Terms'],
  distributor_payment_term: ['Payment Terms'],
};

/** Standard fields that serve where the org has none of its own. */
const STAND_INS: Partial<Record<InboundField, string>> = {
  contract_start_date: 'CloseDate',
  partner_account_id: `${PARTNER_LOOKUPS.reseller}.Id`,
  opportunity_distributorx: `${PARTNER_LOOKUPS.distributor}.Id`,
};

/** The default mapping reads a partner's details through these lookups. They follow whichever lookup is mapped. */
const PARTNER_OF_RELATIONSHIP: Record<string, InboundField> = {
  Reseller__r: 'partner_account_id',
  Distributor__r: 'opportunity_distributorx',
};

/** `Headroom_Region__c`, `acme__Region__c` and "Region" are the same name. */
function plainName(name: string): string {
  return name
    .replace(/__c$/, '')
    .replace(/^(\w+__|Headroom_)/, '')
    .replace(/[\W_]/g, '')
    .toLowerCase();
}

/** `Account.Owner.Name` is the field `Name` under `Account.Owner.`. */
function splitPath(path: string): [prefix: string, name: string] {
  const start = path.lastIndexOf('.') + 1;
  return [path.slice(0, start), path.slice(start)];
}

function prefixOfLookup(path: string): string {
  return `${path.replace(/\.?Id$/, '').replace(/__c$/, '__r')}.`;
}

/**
 * The org's field for each that Headroom reads, or null. A mapped field that works is kept, unless it only stands in for
 * one that the org now has.
 */
export function matchInboundFields(current: Mapping['inbound'], fields: readonly CrmField[]): Mapping['inbound'] {
  const byPath = new Map(fields.map((field) => [field.path.toLowerCase(), field]));
  const partnerLookups = Object.values(PARTNER_OF_RELATIONSHIP);
  const matched = { ...current };

  function suits(name: InboundField, path: string | null | undefined): path is string {
    const field = byPath.get(path?.toLowerCase() ?? '');
    if (!field || problemOf({ ...INBOUND_FIELDS[name], name, direction: 'inbound', path: field.path }, field))
      return false;
    return !partnerLookups.includes(name) || field.type === 'id' || field.refers_to === 'Account';
  }

  function findByName(name: InboundField, prefix: string, usualName: string): string | undefined {
    const names = [usualName, ...(OTHER_NAMES[name] ?? [])].map(plainName);
    const under = (start: string): string[] =>
      names.flatMap((wanted) =>
        fields.flatMap(({ path }) => {
          const [ownPrefix, ownName] = splitPath(path);
          return ownPrefix === start && plainName(ownName) === wanted ? path : [];
        }),
      );
    const onAccount = name === 'opportunity_region' ? under('Account.') : [];
    return [...under(prefix), ...onAccount].find((path) => suits(name, path));
  }

  function match(name: InboundField): string | null {
    const [usualPrefix, usualName] = splitPath(INBOUND_FIELDS[name].path ?? '');
    const lookup = PARTNER_OF_RELATIONSHIP[usualPrefix.slice(0, -1)];
    const hasMoved = lookup && matched[lookup] !== current[lookup];
    const isStandIn = partnerLookups.includes(name) ? partnerPathOf(current[name]) : current[name] === STAND_INS[name];
    if (!hasMoved && !isStandIn && suits(name, current[name])) return current[name];
    const prefix = lookup ? matched[lookup] && prefixOfLookup(matched[lookup]) : usualPrefix;
    const standIn = STAND_INS[name];
    return (prefix === null ? null : findByName(name, prefix, usualName)) ?? (suits(name, standIn) ? standIn : null);
  }

  const others = (Object.keys(INBOUND_FIELDS) as InboundField[]).filter((name) => !partnerLookups.includes(name));
  for (const name of [...partnerLookups, ...others]) matched[name] = match(name);
  return matched;
}

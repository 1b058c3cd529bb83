import { REGIONS } from '../../reference/identity/roles.ts';
import type { DealType } from '../../reference/quote-fields/fields.ts';
import type { CrmField, OrgOutline, Stage } from './admin-operations.ts';
import type { Given } from './derive-fields.ts';
import { lookUp, type Mapping, type ValueMap } from './mapping.ts';
import { matchInboundFields } from './match-fields.ts';

/** The opportunity types that a new org has. */
const STOCK_DEAL_TYPES: { from: string; to: DealType }[] = [
  { from: 'New Customer', to: 'NB' },
  { from: 'Existing Customer - Upgrade', to: 'U' },
  { from: 'Existing Customer - Replacement', to: 'E' },
  { from: 'Existing Customer - Downgrade', to: 'E' },
];
const USUAL_PAYMENT_DAYS = 30;

export interface DescribedOrg extends OrgOutline {
  fields: CrmField[];
  /** Null when each opportunity names its own, or the org does not say. */
  currency: string | null;
}

/** Adds the picklist values that the value map lacks, where `guess` can map them. */
function covering(map: ValueMap, values: string[], guess: (value: string) => string | undefined): ValueMap {
  const added = values.flatMap((from) => {
    const to = lookUp(map, from) ? undefined : guess(from);
    return to ? { from, to } : [];
  });
  return [...map, ...added];
}

/** A company with one entity signs every region with it. */
function entityMap(map: ValueMap, entities: Given['entities']): ValueMap {
  const [only] = entities;
  if (!only || entities.length > 1) return map;
  const kept = map.map(({ from }) => ({ from, to: only.id }));
  return covering(kept, [...REGIONS], () => only.id);
}

function valueMaps(mapping: Mapping, org: DescribedOrg, entities: Given['entities']): Mapping['value_maps'] {
  const { inbound, value_maps } = mapping;
  const valuesAt = (path: string | null): string[] => org.fields.find((field) => field.path === path)?.values ?? [];
  const terms = new Set([...valuesAt(inbound.opp_payment_term), ...valuesAt(inbound.account_payment_term)]);
  const daysOf = (term: string): string | undefined => /^net ?([1-9]\d?|1\d\d)$/i.exec(term)?.[1];
  return {
    ...value_maps,
    entity: entityMap(value_maps.entity, entities),
    deal_type: covering(value_maps.deal_type, valuesAt(inbound.opportunity_deal_type), (type) =>
      lookUp(STOCK_DEAL_TYPES, type),
    ),
    payment_term: covering(value_maps.payment_term, [...terms], daysOf),
  };
}

/** These are matters of choice, so they are proposed only until an admin has saved a mapping. */
function firstChoices({ inbound, line }: Mapping, org: DescribedOrg): Partial<Mapping> {
  const renewal = org.record_types.find(({ label, is_available }) => is_available && /renew/i.test(label));
  const hasServiceDate = org.line_fields.some(({ path, updateable }) => path === 'ServiceDate' && updateable);
  return {
    region_from_country: !inbound.opportunity_region || inbound.opportunity_region === 'Headroom_Region__c',
    default_payment_days: inbound.opp_payment_term || inbound.account_payment_term ? null : USUAL_PAYMENT_DAYS,
    line: { ...line, start_date: hasServiceDate ? 'ServiceDate' : null },
    booked_stage: org.stages.find(({ is_won }) => is_won)?.value ?? null,
    renewal_record_type: renewal?.value ?? null,
  };
}

/** The saved mapping, fitted to what the org describes. Version 0 is the default mapping. */
export function proposeMapping(
  { version, mapping: saved }: { version: number; mapping: Mapping },
  org: DescribedOrg,
  entities: Given['entities'],
): Mapping {
  const mapping = { ...saved, inbound: matchInboundFields(saved.inbound, org.fields) };
  return {
    ...mapping,
    ...(version === 0 && firstChoices(mapping, org)),
    value_maps: valueMaps(mapping, org, entities),
    org_currency: org.currency ?? saved.org_currency,
  };
}

/** The stages that a renewal may start in: the open ones of the record type that it gets. */
export function renewalStagesOf(org: OrgOutline, { renewal_record_type }: Mapping): Stage[] {
  const type = org.record_types.find(({ value, is_default }) =>
    renewal_record_type ? value === renewal_record_type : is_default,
  );
  return (type ?? org).stages.filter(({ is_closed }) => !is_closed);
}

import { DECIDING_FIELDS, FIELD_KINDS, type InboundField } from '../../reference/opportunities/mapped-fields.ts';
import type { Opportunity } from '../../reference/opportunities/opportunity.ts';
import type { FieldValue } from '../../reference/quote-fields/fields.ts';
import { channelTermsOf, DERIVATIONS, type Given } from './derive-fields.ts';
import { inboundLinksOf } from './field-links.ts';
import type { Mapping } from './mapping.ts';
import { readValue } from './read-value.ts';
import { isKnownRegion, regionOf, regionQuestion } from './regions.ts';

/** An opportunity as the CRM has it. */
export interface CrmOpportunity {
  /** The value at a path such as `Account.Name`. Undefined when the org has no such field. */
  read: (path: string) => unknown;
  team: readonly { id: string; name: string }[];
  ambiguousPartners?: Given['ambiguousPartners'];
}

export interface MappedOpportunity extends Omit<Opportunity, 'synced_at'> {
  /** The CRM's ids of the owner and the team. */
  crm_team: string[];
}

/** Read whatever the mapping says, because the mirror is built on them. */
export const FIXED_PATHS = ['Id', 'Name', 'StageName', 'CloseDate', 'AccountId', 'Account.Name', 'OwnerId'];

/** "Reseller__r.Payment_Term__c" reads "Reseller › Payment Term". */
function describePath(path: string): string {
  const steps = path.split('.').map((step) =>
    step
      .replace(/__[cr]$/, '')
      .replaceAll('_', ' ')
      .replace(/([a-z])([A-Z])/g, '$1 $2'),
  );
  return (steps.length === 1 ? ['Opportunity', ...steps] : steps).join(' › ');
}

type Notes = Pick<Opportunity, 'sources' | 'questions'>;

function readInbound({ read }: CrmOpportunity, mapping: Mapping, notes: Notes): Record<InboundField, FieldValue> {
  const entries = inboundLinksOf(mapping).map(({ name, kind, label, path }) => {
    if (path === null) return [name, null];
    const raw = read(path);
    const value = readValue(raw, kind);
    if (value === undefined) {
      const shown = typeof raw === 'string' ? raw.slice(0, 100) : JSON.stringify(raw);
      notes.questions[name] =
        `${label} is “${shown}” in Salesforce, which cannot be read as ${FIELD_KINDS[kind].label}. What should it be?`;
    } else if (value !== null && !(name in DECIDING_FIELDS)) notes.sources[name] = describePath(path);
    return [name, value ?? null];
  });
  return Object.fromEntries(entries) as Record<InboundField, FieldValue>;
}

/** Maps an opportunity that has an account onto quote fields. What would have to be guessed becomes a question. */
export function mapOpportunity(crm: CrmOpportunity, mapping: Mapping, entities: Given['entities']): MappedOpportunity {
  const text = (path: string): string | null => (readValue(crm.read(path), 'text') ?? null) as string | null;
  const notes: Notes = { sources: {}, questions: {} };
  const values = readInbound(crm, mapping, notes);
  const { region, source: regionSource } = regionOf(values, mapping);
  if (regionSource) notes.sources.opportunity_region = regionSource;
  values.opportunity_region = region;
  if (!values.contract_start_date) {
    notes.questions.contract_start_date ??= 'The opportunity has no start date. When does the contract start?';
  }

  const fields = Object.fromEntries(Object.entries(values).filter(([name]) => !(name in DECIDING_FIELDS)));
  function set(name: string, value: FieldValue, source: string): void {
    fields[name] = value;
    if (value !== null) notes.sources[name] = source;
  }
  for (const derived of DERIVATIONS.map((derive) =>
    derive({ mapping, entities, values, ambiguousPartners: crm.ambiguousPartners }),
  )) {
    if (!derived) continue;
    if ('question' in derived) notes.questions[derived.field] = derived.question;
    else for (const [name, value] of Object.entries(derived.fields)) set(name, value, derived.source);
  }
  // A region of the company's own counts as known once an entity is set for it.
  if (!isKnownRegion(region) && !fields.contracting_entity_id)
    notes.questions.opportunity_region = regionQuestion(region);
  const teamNames = crm.team.slice(0, 200).map(({ name }) => name);
  const evaluated = values.products_evaluated_list as string[] | null;
  set('opportunity_id', text('Id'), 'The opportunity');
  set('opportunity_name', text('Name'), describePath('Name'));
  set('opportunity_account_name', text('Account.Name'), describePath('Account.Name'));
  set('opp_team_members', teamNames, 'The opportunity’s team');
  set(
    'products_evaluated__c',
    evaluated?.join(';').slice(0, 4000) ?? null,
    notes.sources.products_evaluated_list ?? '',
  );

  return {
    id: text('Id') ?? '',
    name: text('Name') ?? '',
    stage: text('StageName'),
    close_date: text('CloseDate'),
    region,
    account_id: text('AccountId') ?? '',
    account_name: text('Account.Name') ?? '',
    partner_account_id: values.partner_account_id as string | null,
    distributor_account_id: values.opportunity_distributorx as string | null,
    crm_team: [...new Set([text('OwnerId') ?? '', ...crm.team.map(({ id }) => id)])].filter(Boolean),
    fields,
    channel_terms: channelTermsOf({ mapping, entities, values }),
    ...notes,
  };
}

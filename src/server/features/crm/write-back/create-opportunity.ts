import type { Selectable } from 'kysely';
import type { Mapping, ValueMap } from '../../../../core/features/crm/mapping.ts';
import { toLongId } from '../../../../core/features/crm/record-id.ts';
import { inChosenRegion, isKnownRegion, lacksRegion } from '../../../../core/features/crm/regions.ts';
import { PARTNER_KINDS, partnerPathOf } from '../../../../core/features/crm/standard-partners.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import {
  holdsKind,
  INBOUND_FIELDS,
  type InboundField,
} from '../../../../core/reference/opportunities/mapped-fields.ts';
import { inTransaction, today } from '../../../foundation/platform/context.ts';
import { loadActiveEntities } from '../mapping/load-mapping.ts';
import { readOpportunity } from '../opportunities/read-opportunities.ts';
import { callApi, type Connection, DATA_PATH } from '../salesforce/connection.ts';
import { type FieldDescription, findField } from '../salesforce/describe.ts';
import { query } from '../salesforce/query.ts';
import { soql } from '../salesforce/soql.ts';
import { recordTypesOf, stagesOf } from '../salesforce/stages.ts';
import { insertRecords } from '../salesforce/write.ts';
import type { CrmTables } from '../tables.ts';
import { adoptOpportunity } from './adopt-opportunity.ts';
import { KEY_FIELD, requireKeyField } from './read-target.ts';

type Provisional = Selectable<CrmTables['opportunities']>;

/** The org's own word for one of Headroom's values, if its picklist has one. */
function offeredWord(map: ValueMap, value: unknown, field: FieldDescription | undefined): string | undefined {
  return map.find(({ from, to }) => to === value && field?.picklistValues.some((choice) => choice.value === from))
    ?.from;
}

/** The record type and the stage that a new opportunity starts with. */
export async function startOfOpportunity(
  connection: Connection,
  mapping: Mapping,
  dealType: unknown,
): Promise<{ RecordTypeId: string | undefined; StageName: string | undefined }> {
  const [name, stage] = dealType === 'R' ? [mapping.renewal_record_type, mapping.renewal_stage] : [];
  const type = (await recordTypesOf(connection)).find(({ developerName, defaultRecordTypeMapping }) =>
    name ? developerName === name : defaultRecordTypeMapping,
  );
  if (name && !type)
    throw new AppError('REFUSED', `The org no longer has the record type ${name}. Choose another for renewals.`);
  const RecordTypeId = type?.recordTypeId;
  const StageName = stage ?? (await stagesOf(connection, RecordTypeId)).find(({ is_closed }) => !is_closed)?.value;
  return { RecordTypeId, StageName };
}

/** The mapping in reverse: what the new record must hold for it to map back onto the same deal. */
async function recordOf(connection: Connection, mapping: Mapping, deal: Provisional): Promise<object> {
  const { fields } = deal;
  const { region, deal_type } = mapping.value_maps;
  const known: Partial<Record<InboundField, unknown>> = {
    opportunity_deal_type: deal_type.find(({ to }) => to === fields.deal_type)?.from,
    opportunity_currency_code: fields.currency_code,
    contract_start_date: fields.contract_start_date,
    partner_account_id: deal.partner_account_id,
    opportunity_distributorx: deal.distributor_account_id,
    opp_amount_to_be_renewed__c: fields.opp_amount_to_be_renewed__c && Number(fields.opp_amount_to_be_renewed__c),
    opportunity_region: deal.region,
  };
  const mapped: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(known) as [InboundField, unknown][]) {
    const path = mapping.inbound[name];
    const field = path && !path.includes('.') && (await findField(connection, 'Opportunity', path));
    if (!field || !field.updateable || !holdsKind(field.type, INBOUND_FIELDS[name].kind)) continue;
    const [map, ours] = name === 'opportunity_deal_type' ? [deal_type, fields.deal_type] : [region, deal.region];
    const isTranslated = name === 'opportunity_deal_type' || name === 'opportunity_region';
    mapped[field.name] = (isTranslated ? offeredWord(map, ours, field) : undefined) ?? value;
  }
  return {
    ...mapped,
    ...(await startOfOpportunity(connection, mapping, fields.deal_type)),
    Name: deal.name.slice(0, 120),
    AccountId: deal.account_id,
    OwnerId: deal.crm_team[0],
    CloseDate: deal.close_date ?? today(connection.ctx),
  };
}

/** Where partners are read from the standard records, adds those that the new opportunity does not have yet. */
async function addPartners(connection: Connection, mapping: Mapping, deal: Provisional, id: string): Promise<void> {
  const { inbound, value_maps } = mapping;
  const parties = {
    reseller: partnerPathOf(inbound.partner_account_id) && deal.partner_account_id,
    distributor: partnerPathOf(inbound.opportunity_distributorx) && deal.distributor_account_id,
  };
  if (!parties.reseller && !parties.distributor) return;
  const roles = await findField(connection, 'OpportunityPartner', 'Role');
  const present = await query<{ AccountToId: string }>(
    connection,
    soql`SELECT AccountToId FROM OpportunityPartner WHERE OpportunityId = ${id}`,
  );
  const records = PARTNER_KINDS.flatMap((kind) => {
    const AccountToId = parties[kind];
    if (!AccountToId || present.some((partner) => partner.AccountToId === AccountToId)) return [];
    return { OpportunityId: id, AccountToId, Role: offeredWord(value_maps.partner_role, kind, roles) };
  });
  await insertRecords(connection, 'OpportunityPartner', records);
}

/** Creates a provisional opportunity in Salesforce, and returns its new id. Retrying never creates a second one. */
export async function createOpportunity(
  connection: Connection,
  mapping: Mapping,
  provisionalId: string,
): Promise<string> {
  const { ctx } = connection;
  const deal = await ctx.db
    .selectFrom('opportunities')
    .selectAll()
    .where('id', '=', provisionalId)
    .executeTakeFirstOrThrow();
  if (!deal.account_id.startsWith('001') || !toLongId(deal.account_id)) {
    throw new AppError('REFUSED', 'The opportunity cannot be created, as its account is not one of Salesforce’s.');
  }
  await requireKeyField(connection, 'Opportunity');
  const url = `${DATA_PATH}/sobjects/Opportunity/${KEY_FIELD}/${provisionalId}`;
  const { id } = await callApi<{ id: string }>(connection, 'PATCH', url, await recordOf(connection, mapping, deal));
  await addPartners(connection, mapping, deal, id);
  const created = await readOpportunity(connection, mapping, soql`Id = ${id}`);
  if (!created) throw new AppError('REFUSED', 'The opportunity was created, but the integration user cannot see it.');
  // An org with no field for the region would lose the one that the deal was raised in.
  const adopted =
    lacksRegion(created) && deal.region && isKnownRegion(deal.region)
      ? inChosenRegion(created, deal.region, { mapping, entities: await loadActiveEntities(ctx) })
      : created;
  await inTransaction(ctx, (ctx) => adoptOpportunity(ctx, deal, adopted));
  return created.id;
}

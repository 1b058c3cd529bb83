import type { Selectable } from 'kysely';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import { toLongId } from '../../../../core/features/crm/record-id.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import {
  holdsKind,
  INBOUND_FIELDS,
  type InboundField,
} from '../../../../core/reference/opportunities/mapped-fields.ts';
import { inTransaction, today } from '../../../foundation/platform/context.ts';
import { readOpportunity } from '../opportunities/read-opportunities.ts';
import { callApi, type Connection, DATA_PATH } from '../salesforce/connection.ts';
import { findField } from '../salesforce/describe.ts';
import { fieldList, soql } from '../salesforce/soql.ts';
import type { CrmTables } from '../tables.ts';
import { adoptOpportunity } from './adopt-opportunity.ts';
import { KEY_FIELD, requireKeyField } from './read-target.ts';

type Provisional = Selectable<CrmTables['opportunities']>;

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
    const offered = ({ from }: { from: string }): boolean =>
      field.picklistValues.some((choice) => choice.value === from);
    const theirWord =
      name === 'opportunity_region' ? region.find((row) => row.to === value && offered(row)) : undefined;
    mapped[field.name] = theirWord?.from ?? value;
  }
  const stages = await findField(connection, 'Opportunity', 'StageName');
  return {
    ...mapped,
    Name: deal.name.slice(0, 120),
    AccountId: deal.account_id,
    OwnerId: deal.crm_team[0],
    StageName: stages?.picklistValues.find(({ active }) => active)?.value,
    CloseDate: deal.close_date ?? today(connection.ctx),
  };
}

/** Creates a provisional opportunity in Salesforce, once however often it is tried, and gives the id that it now has. */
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
  await callApi(connection, 'PATCH', url, await recordOf(connection, mapping, deal));
  const created = await readOpportunity(connection, mapping, soql`${fieldList([KEY_FIELD])} = ${provisionalId}`);
  if (!created) throw new AppError('REFUSED', 'The opportunity was created, but the integration user cannot see it.');
  await inTransaction(ctx, (ctx) => adoptOpportunity(ctx, deal, created));
  return created.id;
}

import type { Stage } from '../../../../core/features/crm/admin-operations.ts';
import { callApi, type Connection, DATA_PATH } from './connection.ts';
import { describeObject, type RecordTypeInfo } from './describe.ts';

/** Stands for no record type. */
const MASTER_RECORD_TYPE_ID = '012000000000000AAA';

interface PicklistValues {
  values: { value: string; attributes: { closed?: boolean; won?: boolean } | null }[];
}

/** The opportunity's record types, whether or not the integration user may use them. Most orgs have none. */
export async function recordTypesOf(connection: Connection): Promise<RecordTypeInfo[]> {
  const { recordTypeInfos = [] } = (await describeObject(connection, 'Opportunity')) ?? {};
  return recordTypeInfos.filter(({ active, master }) => active && !master);
}

/** In their order. A description lists the stages of all record types together, so the User Interface API is asked. */
export async function stagesOf(connection: Connection, recordTypeId?: string | null): Promise<Stage[]> {
  const id = encodeURIComponent(recordTypeId ?? MASTER_RECORD_TYPE_ID);
  const path = `${DATA_PATH}/ui-api/object-info/Opportunity/picklist-values/${id}/StageName`;
  const { values } = await callApi<PicklistValues>(connection, 'GET', path);
  return values.map(({ value, attributes }) => ({
    value,
    is_closed: attributes?.closed ?? false,
    is_won: attributes?.won ?? false,
  }));
}

import type { OrgOutline } from '../../../../core/features/crm/admin-operations.ts';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import { proposeMapping } from '../../../../core/features/crm/propose-mapping.ts';
import { AppError, hasCode } from '../../../../core/foundation/api/errors.ts';
import { isCurrency } from '../../../../core/foundation/money/currencies.ts';
import { loadActiveEntities, loadMapping } from '../mapping/load-mapping.ts';
import { callApi, type Connection, DATA_PATH } from '../salesforce/connection.ts';
import { findField, forgetDescriptions } from '../salesforce/describe.ts';
import { recordTypesOf, stagesOf } from '../salesforce/stages.ts';
import { listFields, listLineFields } from './list-fields.ts';

export async function outlineOrg(connection: Connection): Promise<OrgOutline> {
  const record_types: OrgOutline['record_types'] = [];
  for (const type of await recordTypesOf(connection)) {
    record_types.push({
      value: type.developerName,
      label: type.name,
      is_available: type.available,
      is_default: type.defaultRecordTypeMapping,
      stages: await stagesOf(connection, type.recordTypeId),
    });
  }
  return { record_types, stages: await stagesOf(connection), line_fields: await listLineFields(connection) };
}

/** Not every org serves this resource. The first launch names the currency too. */
export async function onlyCurrency(connection: Connection): Promise<string | null> {
  type Organization = { features?: { defaultCurrencyIsoCode?: string | null } };
  if (await findField(connection, 'Opportunity', 'CurrencyIsoCode')) return null;
  try {
    const { features } = await callApi<Organization>(connection, 'GET', `${DATA_PATH}/connect/organization`);
    const code = features?.defaultCurrencyIsoCode;
    return code && isCurrency(code) ? code : null;
  } catch (error) {
    if (hasCode(error, 'REFUSED')) return null;
    throw error;
  }
}

/** The mapping that would fit the org as it is now, with the version of the saved one that it starts from. */
export async function proposeForOrg(connection: Connection): Promise<{ version: number; mapping: Mapping }> {
  forgetDescriptions(connection);
  // Fields that the user cannot see look absent, and the proposal would drop them all.
  if (!(await findField(connection, 'Opportunity', 'AccountId'))) {
    throw new AppError('REFUSED', 'The integration user cannot read opportunities. Test the connection to see why.');
  }
  const saved = await loadMapping(connection.ctx);
  const org = {
    ...(await outlineOrg(connection)),
    fields: await listFields(connection),
    currency: await onlyCurrency(connection),
  };
  return { version: saved.version, mapping: proposeMapping(saved, org, await loadActiveEntities(connection.ctx)) };
}

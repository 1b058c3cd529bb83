import { decimalOf } from '../../../../core/features/crm/read-value.ts';
import type { ManualLine } from '../../../../core/features/crm/sync-operations.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import type { Connection } from '../salesforce/connection.ts';
import { findField, forgetDescriptions } from '../salesforce/describe.ts';
import { query } from '../salesforce/query.ts';
import { fieldList, soql } from '../salesforce/soql.ts';

/** The package's field that marks the records that Headroom made. */
export const KEY_FIELD = 'Headroom_Key__c';

export interface Target {
  Id: string;
  Pricebook2Id: string | null;
  LastModifiedDate: string;
  /** Absent in an org with a single currency. */
  CurrencyIsoCode?: string;
}

interface LineRow {
  Id: string;
  Quantity: number;
  TotalPrice: number | null;
  Product2: { Name: string } | null;
  [KEY_FIELD]: string | null;
}

export async function requireKeyField(connection: Connection, object: string): Promise<void> {
  if (await findField(connection, object, KEY_FIELD)) return;
  forgetDescriptions(connection);
  throw new AppError(
    'REFUSED',
    `The org has no field ${object}.${KEY_FIELD}, or the integration user cannot see it. Install Headroom’s package and assign its permission set.`,
  );
}

export async function readTarget(connection: Connection, opportunityId: string): Promise<Target> {
  const currency = (await findField(connection, 'Opportunity', 'CurrencyIsoCode')) ? ['CurrencyIsoCode'] : [];
  const fields = fieldList(['Id', 'Pricebook2Id', 'LastModifiedDate', ...currency]);
  const [target] = await query<Target>(connection, soql`SELECT ${fields} FROM Opportunity WHERE Id = ${opportunityId}`);
  if (target) return target;
  throw new AppError('REFUSED', 'Salesforce no longer has this opportunity, or the integration user cannot see it.');
}

/** The opportunity's line items: those that Headroom wrote, and those that someone entered by hand. */
export async function readLineItems(
  connection: Connection,
  opportunityId: string,
): Promise<{ ownIds: string[]; manual: ManualLine[] }> {
  await requireKeyField(connection, 'OpportunityLineItem');
  const rows = await query<LineRow>(
    connection,
    soql`SELECT Id, Quantity, TotalPrice, Product2.Name, ${fieldList([KEY_FIELD])}
      FROM OpportunityLineItem WHERE OpportunityId = ${opportunityId}`,
  );
  const manual = rows
    .filter((row) => !row[KEY_FIELD])
    .map(({ Id, Product2, Quantity, TotalPrice }) => ({
      id: Id,
      name: Product2?.Name ?? 'Unnamed product',
      quantity: Quantity,
      total: decimalOf(TotalPrice ?? 0),
    }));
  return { ownIds: rows.flatMap((row) => (row[KEY_FIELD] ? row.Id : [])), manual };
}

import type { LineRecord } from '../../../../core/features/crm/plan-lines.ts';
import { decimalOf } from '../../../../core/features/crm/read-value.ts';
import type { ManualLine } from '../../../../core/features/crm/sync-operations.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import type { Connection } from '../salesforce/connection.ts';
import { findField, forgetDescriptions } from '../salesforce/describe.ts';
import { query, valueAt } from '../salesforce/query.ts';
import { fieldList, soql } from '../salesforce/soql.ts';

/** The package's field that marks the records that Headroom made. */
export const KEY_FIELD = 'Headroom_Key__c';
/**
 * The package's field that names a line item's quote line. It is absent until the org has deployed the present package.
 */
export const LINE_ID_FIELD = 'Headroom_Line__c';

export interface Target {
  Id: string;
  Name: string;
  AccountId: string | null;
  StageName: string;
  IsWon: boolean;
  /** Selected so that a missing right to it is named before anything is written. */
  Amount: number | null;
  Pricebook2Id: string | null;
  LastModifiedDate: string;
  // Only orgs with several currencies, record types or Salesforce's own quotes have these.
  CurrencyIsoCode?: string;
  RecordTypeId?: string | null;
  SyncedQuoteId?: string | null;
}

interface LineRow {
  Id: string;
  PricebookEntryId: string;
  Quantity: number;
  TotalPrice: number | null;
  Product2: { Name: string } | null;
  [KEY_FIELD]: string | null;
  [LINE_ID_FIELD]?: string | null;
  HasRevenueSchedule?: boolean;
  HasQuantitySchedule?: boolean;
}

/** A line item that Headroom wrote. */
export interface OwnLine extends LineRecord {
  id: string;
  name: string;
  /** The fields that a schedule keeps from changing. */
  scheduled: string[];
}

async function thoseInOrg(connection: Connection, object: string, names: string[]): Promise<string[]> {
  const present: string[] = [];
  for (const name of names) if (await findField(connection, object, name)) present.push(name);
  return present;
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
  const fields = fieldList([
    ...['Id', 'Name', 'AccountId', 'StageName', 'IsWon', 'Amount', 'Pricebook2Id', 'LastModifiedDate'],
    ...(await thoseInOrg(connection, 'Opportunity', ['CurrencyIsoCode', 'RecordTypeId', 'SyncedQuoteId'])),
  ]);
  const [target] = await query<Target>(connection, soql`SELECT ${fields} FROM Opportunity WHERE Id = ${opportunityId}`);
  if (target) return target;
  throw new AppError('REFUSED', 'Salesforce no longer has this opportunity, or the integration user cannot see it.');
}

const nameOf = ({ Product2 }: LineRow): string => Product2?.Name ?? 'Unnamed product';

function toOwnLine(row: LineRow, paths: string[]): OwnLine {
  const { Id, PricebookEntryId, Quantity, TotalPrice } = row;
  const values = Object.fromEntries(paths.map((path) => [path, valueAt(row, path) ?? null]));
  return {
    id: Id,
    name: nameOf(row),
    lineId: row[LINE_ID_FIELD] ?? null,
    entryId: PricebookEntryId,
    values: { ...values, Quantity, TotalPrice },
    scheduled: row.HasRevenueSchedule ? ['Quantity', 'TotalPrice'] : row.HasQuantitySchedule ? ['Quantity'] : [],
  };
}

/** The opportunity's line items: those that Headroom wrote, with the mapped fields, and those entered by hand. */
export async function readLineItems(
  connection: Connection,
  opportunityId: string,
  mappedPaths: string[] = [],
): Promise<{ own: OwnLine[]; manual: ManualLine[] }> {
  await requireKeyField(connection, 'OpportunityLineItem');
  const optional = [LINE_ID_FIELD, 'HasRevenueSchedule', 'HasQuantitySchedule'];
  const paths = [KEY_FIELD, ...mappedPaths, ...(await thoseInOrg(connection, 'OpportunityLineItem', optional))];
  const fields = fieldList(['Id', 'PricebookEntryId', 'Quantity', 'TotalPrice', 'Product2.Name', ...paths]);
  const rows = await query<LineRow>(
    connection,
    soql`SELECT ${fields} FROM OpportunityLineItem WHERE OpportunityId = ${opportunityId} ORDER BY Id`,
  );
  const manual = rows
    .filter((row) => !row[KEY_FIELD])
    .map((row) => ({ id: row.Id, name: nameOf(row), quantity: row.Quantity, total: decimalOf(row.TotalPrice ?? 0) }));
  return { own: rows.filter((row) => row[KEY_FIELD]).map((row) => toOwnLine(row, paths)), manual };
}

import { inboundLinksOf } from '../../../../core/features/crm/field-links.ts';
import { mapOpportunity } from '../../../../core/features/crm/map-opportunity.ts';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import { toLongId } from '../../../../core/features/crm/record-id.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import type { Parties } from '../../../../core/quote/parties.ts';
import type { FieldValues } from '../../../../core/reference/quote-fields/fields.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { checkLinks } from '../mapping/check-links.ts';
import { loadActiveEntities, loadMapping } from '../mapping/load-mapping.ts';
import { type Connection, interactive, isConnected } from '../salesforce/connection.ts';
import { findField } from '../salesforce/describe.ts';
import { query, valueAt } from '../salesforce/query.ts';
import { fieldList, soql } from '../salesforce/soql.ts';

/** How the paths through a lookup begin, such as `Reseller__r.` for `Reseller__c`. */
async function prefixOf(connection: Connection, lookup: string): Promise<string> {
  if (lookup.endsWith('.Id')) return lookup.replace(/Id$/, '');
  const relationship = (await findField(connection, 'Opportunity', lookup))?.relationshipName;
  return lookup.replace(/\w+$/, `${relationship}.`);
}

/** The values that an opportunity would have at the mapped paths that lead through one of its lookups to an account. */
async function readThrough(
  connection: Connection,
  mapped: readonly string[],
  lookup: string | null,
  accountId: string | null,
): Promise<[path: string, value: unknown][]> {
  const id = toLongId(accountId);
  if (!lookup || !id) return [];
  const prefix = await prefixOf(connection, lookup);
  const paths = mapped.filter((path) => path.toLowerCase().startsWith(prefix.toLowerCase()));
  const own = (path: string): string => path.slice(prefix.length);
  const fields = fieldList(['Id', ...paths.map(own)]);
  const [account] = await query(connection, soql`SELECT ${fields} FROM Account WHERE Id = ${id}`);
  return account ? [[lookup, id], ...paths.map((path): [string, unknown] => [path, valueAt(account, own(path))])] : [];
}

async function mapAccounts(connection: Connection, mapping: Mapping, parties: Parties): Promise<FieldValues> {
  const links = await checkLinks(connection, inboundLinksOf(mapping));
  const mapped = links.flatMap(({ path, problem }) => (problem ? [] : path));
  const values = new Map([
    ...(await readThrough(connection, mapped, 'AccountId', parties.account_id)),
    ...(await readThrough(connection, mapped, mapping.inbound.partner_account_id, parties.partner_account_id)),
    ...(await readThrough(
      connection,
      mapped,
      mapping.inbound.opportunity_distributorx,
      parties.distributor_account_id,
    )),
  ]);
  const entities = await loadActiveEntities(connection.ctx);
  const { fields } = mapOpportunity({ read: (path) => values.get(path) ?? null, team: [] }, mapping, entities);
  const wasRead = (id: string | null): boolean => id === null || [...values.values()].includes(toLongId(id));
  // Without one of the parties, the mapping would take the terms of another.
  const { account_id, partner_account_id, distributor_account_id } = parties;
  if (![account_id, partner_account_id, distributor_account_id].every(wasRead)) return {};
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

/**
 * The quote fields that a new opportunity between these parties would take from their accounts, such as addresses and
 * the payer's payment term. It is empty when Salesforce cannot be asked, which includes inside a transaction.
 */
export async function readAccountFields(ctx: Context, parties: Parties): Promise<FieldValues> {
  if (!isConnected(ctx.env) || ctx.db.isTransaction) return {};
  try {
    return await mapAccounts(interactive(ctx), (await loadMapping(ctx)).mapping, parties);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    ctx.log.info(
      { err: error },
      'The accounts could not be read from Salesforce, so earlier opportunities are used instead.',
    );
    return {};
  }
}

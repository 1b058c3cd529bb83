// The mirror holds only current deals and their accounts. These functions fetch the older ones that an import names.
import type { AccountKind } from '../../../../core/features/crm/operations.ts';
import { toLongId } from '../../../../core/features/crm/record-id.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { batchesOf } from '../../../../core/foundation/collections/batches.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { pullOpportunitiesWhere } from '../opportunities/pull-opportunities.ts';
import { interactive, isConnected } from '../salesforce/connection.ts';
import { query } from '../salesforce/query.ts';
import { type Soql, soql } from '../salesforce/soql.ts';

/** Names are long once they are encoded in the address of a query. */
const NAMES_PER_QUERY = 25;
const IDS_PER_QUERY = 100;

/** A sentence on what became of a look-up, to follow a message that a record is unknown. */
export type LookUpNote = string;

/** Conditions that together find the records with these names or ids. */
function conditionsFor(written: Iterable<string>, idPrefix: string): Soql[] {
  const idOf = (text: string): string | null => (text.startsWith(idPrefix) ? toLongId(text) : null);
  const distinct = [...new Set(written)];
  const [ids, names] = [distinct.flatMap((text) => idOf(text) ?? []), distinct.filter((text) => !idOf(text))];
  return [
    ...batchesOf(ids, IDS_PER_QUERY).map((some) => soql`Id IN ${some}`),
    ...batchesOf(names, NAMES_PER_QUERY).map((some) => soql`Name IN ${some}`),
  ];
}

async function askingSalesforce(ctx: Context, lookUp: () => Promise<void>): Promise<LookUpNote> {
  if (!isConnected(ctx.env)) return 'Salesforce is not connected.';
  try {
    await lookUp();
    return 'It was not found in Salesforce either, or the integration user cannot see it.';
  } catch (error) {
    if (error instanceof AppError) return `It could not be looked up. ${error.message}`;
    throw error;
  }
}

/** Mirrors the accounts with these names or ids. A new customer's opportunities come too, since they give its region. */
export function lookUpAccounts(ctx: Context, kinds: ReadonlyMap<string, AccountKind>): Promise<LookUpNote> {
  const kindByKey = new Map(
    Array.from(kinds, ([written, kind]) => [(toLongId(written) ?? written).toLowerCase(), kind]),
  );
  return askingSalesforce(ctx, async () => {
    const found: { Id: string; Name: string }[] = [];
    for (const condition of conditionsFor(kinds.keys(), '001'))
      found.push(
        ...(await query<(typeof found)[number]>(
          interactive(ctx),
          soql`SELECT Id, Name FROM Account WHERE ${condition}`,
        )),
      );

    for (const batch of batchesOf(found, IDS_PER_QUERY)) {
      const accounts = batch.map(({ Id, Name }) => ({
        id: Id,
        name: Name,
        kind: kindByKey.get(Id.toLowerCase()) ?? kindByKey.get(Name.toLowerCase()) ?? 'CUSTOMER',
      }));
      const ids = accounts.map(({ id }) => id);
      const known = await ctx.db.selectFrom('accounts').select('id').where('id', 'in', ids).execute();
      const newIds = ids.filter((id) => !known.some((account) => account.id === id));
      // Before the accounts themselves, so that a failure here leaves them to be looked up again.
      if (newIds.length > 0) await pullOpportunitiesWhere(ctx, soql`AccountId IN ${newIds}`);
      await ctx.db
        .insertInto('accounts')
        .values(accounts)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
}

/** Mirrors the opportunities with these names or ids, however long ago they closed. */
export function lookUpOpportunities(ctx: Context, written: readonly string[]): Promise<LookUpNote> {
  return askingSalesforce(ctx, async () => {
    for (const condition of conditionsFor(written, '006')) await pullOpportunitiesWhere(ctx, condition);
  });
}

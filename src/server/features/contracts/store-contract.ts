import { randomUUID } from 'node:crypto';
import { type Insertable, sql } from 'kysely';
import type { ContractLine } from '../../../core/features/contracts/contract.ts';
import { type GrantedLine, yearlyNetOn } from '../../../core/features/contracts/entitlements.ts';
import { lazyBatchesOf } from '../../../core/foundation/collections/batches.ts';
import type { PlacedOption } from '../../../core/quote/changes/contract-change.ts';
import type { QuoteLine } from '../../../core/quote/line.ts';
import { json } from '../../foundation/db/columns.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { ofCredits } from './history/last-day.ts';
import { DECIDED_POSITION, LINE_IS_RENEWABLE } from './renewal-state.ts';
import type { ContractsTables } from './tables.ts';

const LINES_PER_INSERT = 200;

export type NewContract = Omit<Insertable<ContractsTables['contracts']>, 'created_at'>;

/** Imported contracts keep their own numbers, so one of the sequence may be taken. */
export async function nextContractNumber(ctx: Context): Promise<string> {
  const { rows } = await sql<{ number: string }>`
    with next as (select 'C-' || nextval('contract_numbers') as number)
    select number from next where not exists (select from contracts where upper(contracts.number) = next.number)`.execute(
    ctx.db,
  );
  return rows[0]?.number ?? nextContractNumber(ctx);
}

export function insertContract(
  ctx: Context,
  contract: NewContract,
): Promise<{ id: string; number: string; end_date: string }> {
  return ctx.db
    .insertInto('contracts')
    .values({ ...contract, created_at: ctx.now() })
    .returning(['id', 'number', 'end_date'])
    .executeTakeFirstOrThrow();
}

/** Brings the sums that lists and reports read up to date with the contracts' lines and renewals. */
export async function refreshFigures(ctx: Context, contractIds: readonly string[]): Promise<void> {
  await sql`
    update contracts set
      recurring_net = (select coalesce(sum(recurring_net), 0) from contract_lines where contract_id = contracts.id),
      open_net = (select sum(recurring_net + ${ofCredits(sql`credit.recurring_net`)}) from contract_lines
        where contract_id = contracts.id and ${LINE_IS_RENEWABLE} and position > ${DECIDED_POSITION}),
      retained_net = (select sum(retained_net) from contract_renewals where contract_id = contracts.id)
    where id = any(${contractIds}::uuid[])`.execute(ctx.db);
}

interface Source {
  origin: ContractLine['origin'];
  quote_id: string | null;
  /** By a granted line's id, the contract line that it renews. */
  renews?: ReadonlyMap<string, string | null>;
  /** By a granted line's id, its place in a bundle. */
  options?: ReadonlyMap<string, Pick<QuoteLine, 'bundle_id' | 'option_id' | 'bundle_discount_pct'>>;
  /** The granted lines that join a bundle which the contract already has. */
  placed?: readonly PlacedOption[];
}

/** Works out and stores one batch of lines at a time, and other requests are served while the database takes each. */
export async function addLines(
  ctx: Context,
  contract: { id: string; end_date: string },
  lines: Iterable<GrantedLine>,
  { renews, options, placed = [], ...source }: Source,
): Promise<void> {
  // A copied quote has its original's line ids, so those cannot serve here.
  const ids = new Map<string, string>();
  function storedId(lineId: string): string {
    const id = ids.get(lineId) ?? randomUUID();
    ids.set(lineId, id);
    return id;
  }
  const joining = new Map(placed.map(({ line_id, ...place }) => [line_id, place]));
  function placeInBundle(lineId: string): Pick<ContractLine, 'bundle_id' | 'option_path' | 'bundle_discount_pct'> {
    const { bundle_id, option_id = '', bundle_discount_pct } = options?.get(lineId) ?? {};
    const place = bundle_id ? { bundle_id: storedId(bundle_id), option_path: [option_id] } : joining.get(lineId);
    return { ...place, bundle_discount_pct };
  }
  for (const batch of lazyBatchesOf(lines, LINES_PER_INSERT)) {
    const rows = batch.map((line) => ({
      ...line,
      ...source,
      id: storedId(line.id),
      contract_id: contract.id,
      parent_id: line.parent_id ? storedId(line.parent_id) : null,
      ...placeInBundle(line.id),
      renews_line_id: renews?.get(line.id),
      entitlements: json(line.entitlements),
      recurring_net: yearlyNetOn(line, contract.end_date),
    }));
    await ctx.db.insertInto('contract_lines').values(rows).execute();
  }
  await refreshFigures(ctx, [contract.id]);
}

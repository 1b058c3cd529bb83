import { type Insertable, sql } from 'kysely';
import type { EventType } from '../../../src/core/foundation/audit/event.ts';
import type { Person } from '../../../src/core/reference/identity/user.ts';
import type { Database } from '../../../src/server/foundation/db/schema.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';

/** The tables in an order that satisfies their foreign keys. */
const TABLES = [
  'quotes',
  'quote_lines',
  'quote_clause_changes',
  'quote_editors',
  'quote_viewers',
  'quote_revisions',
  'explained_lines',
  'approval_requests',
  'approval_tasks',
  'audit_entries',
] as const;

/** Rows that wait to be written together. Their JSON columns hold plain values. */
export type Ledger = {
  [Table in (typeof TABLES)[number]]: { [Column in keyof Insertable<Database[Table]>]: unknown }[];
};

export function emptyLedger(): Ledger {
  return Object.fromEntries(TABLES.map((table) => [table, []])) as unknown as Ledger;
}

export function note<Details>(
  ledger: Ledger,
  at: string,
  actor: Person | null,
  event: EventType<Details>,
  quoteId: string,
  details: NoInfer<Details>,
): void {
  const { type, subject, audience } = event;
  const summary = event.describe(details);
  ledger.audit_entries.push({
    at,
    type,
    subject,
    subject_id: quoteId,
    audience,
    summary,
    details,
    actor_id: actor?.id,
    actor_name: actor?.name,
  });
}

/** One statement for each table. */
export async function writeLedger(ctx: Context, ledger: Ledger): Promise<void> {
  ledger.audit_entries.sort((left, right) => String(left.at).localeCompare(String(right.at)));
  for (const table of TABLES) {
    const rows: object[] = ledger[table];
    const columns = sql.join([...new Set(rows.flatMap(Object.keys))].map((column) => sql.id(column)));
    await sql`insert into ${sql.table(table)} (${columns})
      select ${columns} from jsonb_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)}::jsonb)`.execute(
      ctx.db,
    );
  }
}

import { gzipSync } from 'node:zlib';
import { type QueryExecutorProvider, sql } from 'kysely';
import { explainSnapshot, resellerRevenueOf } from './snapshot-version-1/explain.ts';
import { describeForm, loadStoredForm } from './snapshot-version-1/form-fields.ts';
import type { StoredSnapshot } from './snapshot-version-1/stored-snapshot.ts';

// A version 1 snapshot was priced again whenever it was read. This stores what that gave, using a private copy of the
// pricing of the time, so that a backup restored years later gets the same figures.

const REVISIONS_PER_READ = 25;
const LINES_PER_BATCH = 200;

interface Revision {
  id: string;
  quote_id: string;
  revision: number;
  snapshot: StoredSnapshot;
  account_name: string;
  link: string | null;
}

async function* storedRevisions(db: QueryExecutorProvider): AsyncGenerator<Revision> {
  for (let after: string | undefined = '00000000-0000-0000-0000-000000000000'; after;) {
    const { rows }: { rows: Revision[] } = await sql<Revision>`
      select frozen.id, quote_id, frozen.revision, snapshot, accounts.name as account_name,
        (select nullif(value #>> '{}', '') from app_settings where name = 'quote_document_link') as link
      from quote_revisions frozen
      join quotes on quotes.id = quote_id
      join opportunities on opportunities.id = quotes.opportunity_id
      join accounts on accounts.id = opportunities.account_id
      where frozen.id > ${after} order by frozen.id limit ${sql.lit(REVISIONS_PER_READ)}`.execute(db);
    yield* rows;
    after = rows.at(-1)?.id;
  }
}

export default async function explainSnapshots(db: QueryExecutorProvider): Promise<void> {
  await sql`
    create table explained_lines (
      quote_id uuid not null,
      revision integer not null,
      position integer not null,
      line_ids text[] not null,
      lines bytea not null,
      primary key (quote_id, revision, position),
      foreign key (quote_id, revision) references quote_revisions (quote_id, revision) on delete cascade
    )`.execute(db);

  const form = await loadStoredForm(db);
  for await (const { id, quote_id, revision, snapshot, account_name, link } of storedRevisions(db)) {
    const explained = explainSnapshot(snapshot);
    for (let position = 0; position * LINES_PER_BATCH < explained.length; position += 1) {
      const batch = explained.slice(position * LINES_PER_BATCH, (position + 1) * LINES_PER_BATCH);
      await sql`
        insert into explained_lines (quote_id, revision, position, line_ids, lines)
        values (${quote_id}, ${revision}, ${position}, ${batch.map((line) => line.id)}, ${gzipSync(JSON.stringify(batch))})`.execute(
        db,
      );
    }
    const added = {
      snapshot_version: 2,
      document: { account_name, link },
      form_fields: describeForm(form, snapshot.fields),
      reseller_revenue: snapshot.fields.sales_channel === 'T2' ? resellerRevenueOf(snapshot) : undefined,
    };
    await sql`update quote_revisions set snapshot = snapshot || ${JSON.stringify(added)}::jsonb where id = ${id}`.execute(
      db,
    );
  }
}

import type pg from 'pg';

const copyOf = (id: string) => `md5(${id}::text || copy)::uuid`;

/** The tables that hold most of a quote's bytes, each with the values in which a copy differs. */
const TABLES: Record<string, Record<string, string>> = {
  quotes: {
    id: copyOf('id'),
    number: `number || '-' || copy`,
    is_primary: 'false',
    status_id: `'INCOMPLETE'`,
    proposal_id: 'null',
    option_number: 'null',
  },
  quote_lines: { quote_id: copyOf('quote_id'), contract_line_id: 'null' },
  quote_revisions: { id: copyOf('id'), quote_id: copyOf('quote_id') },
  explained_lines: { quote_id: copyOf('quote_id') },
  audit_entries: { id: `nextval('audit_entries_id_seq')`, subject_id: 'md5(subject_id || copy)::uuid' },
};

/** Copies the demo's quotes, with their lines, snapshots and history, until there are this many. Gives the true count. */
export async function cloneQuotes(database: pg.Client, count: number): Promise<number> {
  const countQuotes = async () => Number((await database.query('select count(*) from quotes')).rows[0].count);
  const copies = Math.ceil(count / (await countQuotes())) - 1;
  // The copies are consistent, so checking each reference would only take time.
  await database.query('set session_replication_role = replica');
  for (const [table, changes] of Object.entries(TABLES)) {
    const { rows } = await database.query(
      `select attname from pg_attribute where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = ''`,
      [table],
    );
    const columns = rows.map(({ attname }): string => attname);
    const values = columns.map((column) => changes[column] ?? `"${column}"`);
    await database.query(`
      insert into ${table} ("${columns.join('", "')}") overriding system value
      select ${values.join(', ')} from generate_series(1, ${copies}) copy,
        lateral (select * from ${table} where copy > 0) original`);
  }
  return countQuotes();
}

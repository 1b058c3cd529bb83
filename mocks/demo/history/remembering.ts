import {
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  type CompiledQuery,
} from 'kysely';
import type { Database } from '../../../src/server/foundation/db/schema.ts';

/** Answers each distinct query once, so that the real readers of prices, costs and clauses can run hundreds of times. */
export function remembering(db: Kysely<Database>): Kysely<Database> {
  const answers = new Map<string, Promise<QueryResult<unknown>>>();
  const connection: DatabaseConnection = {
    executeQuery<Row>(query: CompiledQuery) {
      const key = query.sql + JSON.stringify(query.parameters);
      if (!answers.has(key)) answers.set(key, db.executeQuery(query));
      return answers.get(key) as Promise<QueryResult<Row>>;
    },
    streamQuery() {
      throw new Error('A remembered query cannot be streamed.');
    },
  };
  return new Kysely({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
      createIntrospector: (inner) => new PostgresIntrospector(inner),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  });
}

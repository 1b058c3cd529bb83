import pg from 'pg';
import { chromium } from 'playwright';
import { seedDemoOnce } from '../../mocks/demo/seeds/seed.ts';
import { DEMO_VARIABLES } from '../../mocks/demo/variables.ts';
import { createServer } from '../../src/server/app/server/create-server.ts';
import { readEnvironment } from '../../src/server/foundation/platform/environment.ts';
import { launchOptions } from '../support/browser.ts';
import { createDatabase, type DatabaseVariables, dropDatabase } from '../support/databases.ts';
import { startInstance } from '../support/processes/instances.ts';
import { growCompany } from './data/grow-company.ts';

export const HAS_POSTGRES = Boolean(process.env.TEST_DATABASE_URL);
const ENGINE = HAS_POSTGRES ? 'postgres' : 'embedded';

export type Lab = ReturnType<typeof createLab>;
type Ending = () => Promise<unknown>;

async function endAll(endings: Ending[]) {
  for (const end of endings.splice(0).reverse()) await end();
}

/** What the benchmarks run on. Databases last for the whole run, and processes for one benchmark. */
export function createLab() {
  const [ofRun, ofBenchmark]: [Ending[], Ending[]] = [[], []];
  const software = new Set<string>();
  const companies = new Map<number, DatabaseVariables>();
  let seeded: DatabaseVariables | undefined;

  async function scratchDatabase(template?: DatabaseVariables) {
    const database = await createDatabase(ENGINE, template);
    ofRun.push(() => dropDatabase(database));
    return database;
  }

  async function seed() {
    console.error('Seeding the demo company…');
    const database = await scratchDatabase();
    const server = await createServer(readEnvironment({ ...DEMO_VARIABLES, ...database }));
    await seedDemoOnce(server.ctx).finally(() => server.close());
    return database;
  }

  /** A copy of the demo company. */
  const demo = async () => scratchDatabase((seeded ??= await seed()));

  async function connect({ DATABASE_URL }: DatabaseVariables) {
    const client = new pg.Client({ connectionString: DATABASE_URL, options: '-c timezone=UTC' });
    await client.connect();
    ofBenchmark.push(() => client.end());
    software.add(`PostgreSQL ${parseInt((await client.query('show server_version')).rows[0].server_version)}`);
    return client;
  }

  return {
    software,
    demo,
    emptyDatabase: () => scratchDatabase(),
    connect,
    async company(quoteCount: number) {
      if (!companies.has(quoteCount)) {
        const database = await demo();
        console.error(`Adding ${quoteCount.toLocaleString('en-US')} quotes…`);
        await growCompany(await connect(database), quoteCount);
        companies.set(quoteCount, database);
      }
      return companies.get(quoteCount)!;
    },
    async start(variables: Record<string, string | undefined>, command?: 'serve' | 'demo', nodeFlags?: string[]) {
      const instance = await startInstance({ ...variables, REQUESTS_PER_MINUTE: '1000000' }, command, nodeFlags);
      ofBenchmark.push(() => instance.stop());
      return instance;
    },
    async browser() {
      const browser = await chromium.launch({ ...launchOptions(), handleSIGINT: false });
      ofBenchmark.push(() => browser.close());
      software.add(`Chromium ${parseInt(browser.version())}`);
      return browser;
    },
    endBenchmark: () => endAll(ofBenchmark),
    endRun: () => endAll(ofBenchmark).then(() => endAll(ofRun)),
  };
}

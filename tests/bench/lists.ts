import assert from 'node:assert/strict';
import { approvalsGrid } from '../../src/core/features/approvals/approvals-grid.ts';
import { getComparableDeals } from '../../src/core/features/guidance/operations.ts';
import { globalSearch } from '../../src/core/features/search/operations.ts';
import { GRID_PAGE_SIZE } from '../../src/core/foundation/grids/grid.ts';
import { quotesGrid } from '../../src/core/quote/quotes-grid.ts';
import { type Client, signIn } from '../support/client.ts';
import { COMMON_WORD, RARE_WORD } from './data/grow-company.ts';
import type { Lab } from './lab.ts';
import { interleave, millisecondsOf } from './measure.ts';
import { type Row, times } from './report.ts';

const USERS = { rep: 'seller', dealdesk: 'deal desk' };

interface Request {
  name: string;
  /** Checks the answer too, so that no time is that of finding nothing. */
  send: (client: Client) => Promise<void>;
  hasNoTarget?: true;
}

const page = (name: string, sort?: { id: string; desc: boolean }): Request => ({
  name,
  send: async (client) => assert.equal((await client.call(quotesGrid.list, { sort })).rows.length, GRID_PAGE_SIZE),
});

const searches = (kind: string, word: string): Request[] => [
  {
    name: `Grid search, ${kind} word`,
    async send(client) {
      const { rows } = await client.call(quotesGrid.list, { search: word });
      assert(rows.length > 0 && rows.every(({ name, opportunity_name }) => (name + opportunity_name).includes(word)));
    },
  },
  {
    name: `Global search, ${kind} word`,
    async send(client) {
      const kinds = (await client.call(globalSearch, { text: word })).map(({ kind }) => kind);
      assert(kinds.includes('quote') && kinds.includes('opportunity'));
    },
  },
];

/** For each signed-in client, the quotes whose comparable deals it asks for. They are the same at both sizes. */
const compared = new Map<Client, string[]>();

async function demoQuotesOf(client: Client) {
  const { rows } = await client.call(quotesGrid.list, { sort: { id: 'number', desc: false } });
  return rows
    .filter(({ quote_type }) => quote_type === 'STANDARD')
    .slice(0, 5)
    .map(({ id }) => id);
}

const REQUESTS: Request[] = [
  page('Grid page'),
  page('Grid page by account', { id: 'account', desc: false }),
  page('Grid page by total', { id: 'total', desc: true }),
  ...searches('rare', RARE_WORD),
  ...searches('common', COMMON_WORD),
  {
    name: 'Approvals list',
    send: async (client) => assert.equal((await client.call(approvalsGrid.list, {})).rows.length, GRID_PAGE_SIZE),
  },
  {
    name: 'Comparable deals',
    async send(client) {
      for (const quote_id of compared.get(client)!) assert((await client.call(getComparableDeals, { quote_id })).deals);
    },
  },
  {
    name: 'Summary counts',
    send: async (client) => assert((await client.call(quotesGrid.count, {}))[0]!.count > GRID_PAGE_SIZE),
    hasNoTarget: true,
  },
];

export async function lists(lab: Lab) {
  const databases = [await lab.company(10_000), await lab.company(100_000)];
  const servers = await Promise.all(databases.map((database) => lab.start(database)));
  const rows: Row[] = [];
  for (const [login, role] of Object.entries(USERS)) {
    const [small, large] = await Promise.all(servers.map(({ url }) => signIn(url, login)));
    for (const client of [small!, large!]) compared.set(client, await demoQuotesOf(client));
    for (const { name, send, hasNoTarget } of REQUESTS) {
      const timed = (client: Client) => () => millisecondsOf(() => send(client));
      const ms = await interleave({ warmUps: 10, rounds: 31 }, { small: timed(small!), large: timed(large!) });
      const most = hasNoTarget ? undefined : 2;
      rows.push(times(`${name}, ${role}`, 'ms', [ms.large, 'at 100,000 quotes'], [ms.small, 'at 10,000'], most));
    }
  }
  return rows;
}

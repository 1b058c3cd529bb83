import { randomUUID } from 'node:crypto';
import { actingAs } from '../../../mocks/demo/company/acting-as.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { AppError } from '../../../src/core/foundation/api/errors.ts';
import { createQuote, getQuote } from '../../../src/core/quote/operations.ts';
import { createServer } from '../../../src/server/app/server/create-server.ts';
import { readEnvironment } from '../../../src/server/foundation/platform/environment.ts';
import { replaceGrants } from '../../../src/server/reference/identity/grants.ts';
import { startSession } from '../../../src/server/reference/identity/sessions.ts';
import { type Client, clientOf } from '../../support/client.ts';
import type { DatabaseVariables } from '../../support/databases.ts';
import { PRODUCTION_VARIABLES } from '../../support/processes/instances.ts';
import { addOpportunity, linesOf } from '../../support/quotes.ts';

export interface Seller {
  token: string;
  opportunity_id: string;
}

/** What the server has said that it stored: for each quote, its number and its lines. */
export type Acknowledged = Map<string, { token: string; number: string; lineIds: string[] }>;

const LINES_PER_QUOTE = 4;

/** Signed-in sellers, each with an opportunity of their own. */
export async function hireSellers(database: DatabaseVariables, count: number) {
  const server = await createServer(readEnvironment({ ...PRODUCTION_VARIABLES, ...database, LOG_LEVEL: 'error' }));
  const { ctx } = server;
  const sellers: Seller[] = [];
  for (let index = 0; index < count; index++) {
    const login = `seller${index}`;
    await ctx.db
      .insertInto('users')
      .values({ email: `${login}@example.com`, name: login, created_at: ctx.now() })
      .execute();
    const { id } = (await actingAs(ctx, login)).actor;
    await replaceGrants(ctx, id, [{ value: 'SALES_USER', assignment: null, assignment_value: [] }]);
    sellers.push({
      token: await startSession(ctx, id),
      opportunity_id: (await addOpportunity(server, { team: [login] })).id,
    });
  }
  await server.close();
  return sellers;
}

/** Creates quotes and adds lines, as a browser would: a request that gets no answer is sent again, to the next instance. */
export async function keepSelling(
  seller: Seller,
  nextUrl: () => Promise<string>,
  acknowledged: Acknowledged,
  onWrite: () => boolean,
) {
  async function persist<Result>(send: (client: Client) => Promise<Result>, triesLeft = 20): Promise<Result> {
    try {
      return await send(clientOf(await nextUrl(), seller.token));
    } catch (error) {
      if (error instanceof AppError || triesLeft === 0) throw error;
      return persist(send, triesLeft - 1);
    }
  }
  for (let goesOn = true; goesOn;) {
    const id = randomUUID();
    const { number, ...created } = await persist((client) =>
      client.call(createQuote, { id, opportunity_id: seller.opportunity_id }),
    );
    let { version } = created;
    const lineIds: string[] = [];
    acknowledged.set(id, { token: seller.token, number, lineIds });
    for (const line of linesOf(Array.from({ length: LINES_PER_QUOTE }, () => ({ sku: 'NM-CLOUD' })))) {
      const edit = { id, version, key: randomUUID(), commands: [{ type: 'add_lines' as const, lines: [line] }] };
      ({ version } = await persist((client) => client.call(editQuote, edit)));
      lineIds.push(line.id);
      goesOn = onWrite();
      if (!goesOn) break;
    }
  }
}

/** The same quotes as the server now has them. */
export async function readBack(url: string, acknowledged: Acknowledged) {
  const stored: Acknowledged = new Map();
  for (const [id, { token }] of acknowledged) {
    const { quote, lines } = await clientOf(url, token).call(getQuote, { id });
    stored.set(id, { token, number: quote.number, lineIds: lines.map((line) => line.id) });
  }
  return stored;
}

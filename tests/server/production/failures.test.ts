import { expect, inject, onTestFinished, test } from 'vitest';
import { startMailbox } from '../../../mocks/mailbox/start-mailbox.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { createQuote } from '../../../src/core/quote/operations.ts';
import { clientOf } from '../../support/client.ts';
import { createDatabase, type DatabaseVariables, dropDatabase } from '../../support/databases.ts';
import { headroom, PRODUCTION_VARIABLES, startInstance } from '../../support/processes/instances.ts';
import { linesOf, submit } from '../../support/quotes.ts';
import { type Acknowledged, hireSellers, keepSelling, readBack } from './sellers.ts';

const SELLERS = 50;
const WRITES = 300;
/** Set it to keep the sellers going for that long, in place of a number of writes. */
const DRILL_MS = Number(process.env.DRILL_SECONDS ?? 0) * 1000;
const isEmbedded = inject('engine') === 'embedded';

async function scratchDatabase(template?: DatabaseVariables) {
  const database = await createDatabase(inject('engine'), template);
  onTestFinished(() => dropDatabase(database));
  return database;
}

async function serve(variables: Record<string, string | undefined>) {
  const instance = await startInstance(variables);
  onTestFinished(async () => {
    await instance.stop('SIGKILL');
  });
  return instance;
}

test(
  `no acknowledged write is lost when an instance is killed under ${SELLERS} sellers`,
  { timeout: 180_000 + DRILL_MS },
  async () => {
    const database = await scratchDatabase(inject('template'));
    const sellers = await hireSellers(database, SELLERS);
    // The embedded database allows one instance, so its sellers wait for it to start again.
    const instances = isEmbedded ? [serve(database)] : [serve(database), serve(database)];
    await Promise.all(instances);

    const startedAt = Date.now();
    let [writes, turn, isKilled] = [0, 0, false];
    function onWrite() {
      const progress = DRILL_MS ? (Date.now() - startedAt) / DRILL_MS : (writes + 1) / WRITES;
      writes++;
      if (progress >= 0.5 && !isKilled) {
        isKilled = true;
        const killed = instances.shift()!.then((instance) => instance.stop('SIGKILL'));
        if (isEmbedded) instances.push(killed.then(() => serve(database)));
      }
      return progress < 1;
    }
    const nextUrl = async () => (await instances[turn++ % instances.length]!).url;
    const acknowledged: Acknowledged = new Map();
    await Promise.all(sellers.map((seller) => keepSelling(seller, nextUrl, acknowledged, onWrite)));

    expect(isKilled).toBe(true);
    expect(await readBack(await nextUrl(), acknowledged)).toEqual(acknowledged);
    expect(new Set([...acknowledged.values()].map(({ number }) => number)).size).toBe(acknowledged.size);
    if (DRILL_MS)
      console.log(
        `${isEmbedded ? 'Embedded' : 'PostgreSQL'}: ${acknowledged.size} quotes and ${writes} edits acknowledged, and all stored.`,
      );
    if (isEmbedded) {
      const second = await headroom(['serve'], { ...PRODUCTION_VARIABLES, ...database, PORT: '0' });
      expect(second).toMatchObject({ code: 1, output: expect.stringContaining('is in use by another process') });
    }
  },
);

if (!isEmbedded) {
  test('two instances that start together on an empty database both come up', async () => {
    const database = await scratchDatabase();
    const instances = await Promise.all([serve(database), serve(database)]);
    for (const { url } of instances) expect((await fetch(`${url}/readyz`)).status).toBe(200);
  });

  test('two instances send each mail once', async () => {
    const database = await scratchDatabase(inject('template'));
    const sellers = await hireSellers(database, 10);
    const mailbox = await startMailbox();
    onTestFinished(() => mailbox.close());
    const variables = { ...database, SMTP_URL: mailbox.smtpUrl, MAIL_FROM: 'quotes@example.com' };
    const instances = await Promise.all([serve(variables), serve(variables)]);

    const numbers = await Promise.all(
      sellers.map(async ({ token, opportunity_id }, index) => {
        const client = clientOf(instances[index % 2]!.url, token);
        const { id, version } = await client.call(createQuote, { opportunity_id, fields: { discount_pct: '15' } });
        await client.call(editQuote, {
          id,
          version,
          key: crypto.randomUUID(),
          commands: [{ type: 'add_lines', lines: linesOf([{ sku: 'NM-CLOUD' }]) }],
        });
        return (await submit(client, { id })).number;
      }),
    );
    const requested = () =>
      mailbox.messages
        .filter(({ to }) => to.includes('director@example.com'))
        .map(({ subject }) => /Q-\d+/.exec(subject)![0]);
    await expect.poll(() => new Set(requested()).size, { timeout: 60_000 }).toBe(numbers.length);
    expect(await Promise.all(instances.map((instance) => instance.stop()))).toEqual([0, 0]);
    expect(requested().sort()).toEqual(numbers.sort());
  });
}

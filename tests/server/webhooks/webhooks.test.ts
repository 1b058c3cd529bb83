import { createHmac, randomUUID } from 'node:crypto';
import { afterAll, afterEach, expect, onTestFinished, test } from 'vitest';
import { seedWebhooks } from '../../../mocks/demo/seeds/seed-webhooks.ts';
import { startMailbox } from '../../../mocks/mailbox/start-mailbox.ts';
import { raiseChange } from '../../../src/core/features/contracts/changes/operations.ts';
import {
  createWebhook,
  deleteWebhook,
  listWebhookDeliveries,
  listWebhooks,
  resendWebhookDelivery,
  rotateWebhookSecret,
  testWebhook,
  updateWebhook,
  type WebhookFields,
} from '../../../src/core/features/webhooks/operations.ts';
import type { InputOf } from '../../../src/core/foundation/api/operation.ts';
import { sumDecimals } from '../../../src/core/foundation/money/decimal.ts';
import { getQuote, moveQuote } from '../../../src/core/quote/operations.ts';
import { createPromotion } from '../../../src/core/reference/promotions/operations.ts';
import { addContract } from '../../support/contracts.ts';
import { approveFully } from '../../support/documents.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startReceiver } from '../../support/receiver.ts';
import { startTestApp } from '../../support/test-app.ts';

const receiver = await startReceiver();
const app = await startTestApp({ WEBHOOK_PRIVATE_HOSTS: receiver.host });
const BILLING: WebhookFields = {
  name: 'Billing',
  url: `http://${receiver.host}/hooks`,
  events: ['quote.approved', 'quote.accepted', 'quote.completed'],
  is_enabled: true,
};

const itAdmin = () => app.as('it');
const subscribe = async (fields: Partial<WebhookFields> = {}) =>
  (await itAdmin()).call(createWebhook, { ...BILLING, ...fields });
const log = async () => (await (await itAdmin()).call(listWebhookDeliveries, {})).deliveries;
const messages = () => receiver.received.map(({ body }) => JSON.parse(body));
async function approvedQuote() {
  const quote = await addQuote(app);
  await submit(await app.as('rep'), quote);
  return quote;
}
async function move(login: string, id: string, action: InputOf<typeof moveQuote>['action']) {
  const client = await app.as(login);
  const { version } = (await client.call(getQuote, { id })).quote;
  await client.call(moveQuote, { id, version, action, purchase_order: 'PO-7' });
}
function isSignedWith(secret: string, { headers, body }: (typeof receiver.received)[number]) {
  const signed = [headers['webhook-id'], headers['webhook-timestamp'], body].join('.');
  const signature = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64')).update(signed);
  return headers['webhook-signature'] === `v1,${signature.digest('base64')}`;
}

afterAll(receiver.close);
afterEach(async () => {
  const admin = await itAdmin();
  for (const webhook of await admin.call(listWebhooks, {})) await admin.call(deleteWebhook, webhook);
  Object.assign(receiver, { status: 204, received: [] });
});

test('approval, acceptance and booking arrive signed, with prices and without cost', async () => {
  const { secret } = await subscribe();
  const { id, number } = await approvedQuote();
  await move('rep', id, 'accept');
  await move('dealdesk', id, 'book');
  await app.runJobs();

  expect(messages().map(({ type, data }) => [type, data.status])).toEqual([
    ['quote.approved', 'APPROVED'],
    ['quote.accepted', 'ACCEPTED'],
    ['quote.completed', 'COMPLETED'],
  ]);
  expect(messages()[2].data).toMatchObject({
    number,
    purchase_order: 'PO-7',
    currency_code: 'USD',
    customer: { name: 'Test Customer Inc.' },
    totals: { net: '12000.00' },
    lines: [{ sku: 'NM-CLOUD', quantity: 10, net: '12000.00' }],
  });
  expect(receiver.received.every((request) => isSignedWith(secret, request))).toBe(true);
  expect(JSON.stringify(messages())).not.toMatch(/cost|margin/);
  expect((await log()).map(({ status }) => status)).toEqual(['delivered', 'delivered', 'delivered']);
});

test('support arrives with the quantity of the line that it covers', async () => {
  await subscribe();
  const id = randomUUID();
  const lines = [
    { id, sku: 'NM-APP-300', quantity: 2 },
    { sku: 'SUP-STD', parent_id: id },
    // Enough margin for it to be approved at once.
    { sku: 'NM-CLOUD', quantity: 100 },
  ];
  const quote = await addQuote(app, { lines });
  await app.ctx.db.updateTable('quotes').set({ status_id: 'TNC' }).where('id', '=', quote.id).execute();
  await submit(await app.as('rep'), quote);
  await app.runJobs();
  expect(messages()[0].data.lines).toMatchObject([{ quantity: 2 }, { quantity: 2, parent_id: id }, { quantity: 100 }]);
});

test('a line has its unit prices, its type, its place in a bundle and its promotion, and the quote its schedule', async () => {
  await subscribe();
  const condition = { match: 'all', conditions: [{ field: 'sku', operator: 'equals', value: 'NM-WIFI' }] };
  const promotion = { name: 'Wireless launch', discount_pct: '25', code: 'WIFI25', condition };
  await (await app.as('ops')).call(createPromotion, { ...promotion, starts_on: '2027-01-01', ends_on: '2027-12-31' });
  const id = randomUUID();
  const lines = [
    { id, sku: 'NM-APP-100', quantity: 2, bundle_number: 1 },
    {
      sku: 'NM-CLOUD',
      bundle_id: id,
      option_id: 'nm-cloud',
      option_quantity: 1,
      bundle_discount_pct: '10',
      is_fixed_quantity: true,
    },
    { sku: 'NM-WIFI', quantity: 20 },
  ];
  const quote = await addQuote(app, { lines, fields: { billing_frequency: 'QUARTERLY', promotion_code: 'WIFI25' } });
  await app.ctx.db.updateTable('quotes').set({ status_id: 'TNC' }).where('id', '=', quote.id).execute();
  await submit(await app.as('rep'), quote);
  await approveFully((login) => app.as(login), quote.id);
  await app.runJobs();

  const { data } = messages()[0];
  expect(data.lines).toMatchObject([
    { product_type: 'HARDWARE', calendar: 'ONE_TIME', is_bundle: true, bundle_id: null, promotion: null },
    {
      product_type: 'SUBSCRIPTION',
      is_bundle: false,
      bundle_id: id,
      parent_id: null,
      option_quantity: 1,
      bundle_discount_pct: '10',
    },
    { promotion: { name: 'Wireless launch', discount_pct: '25' } },
  ]);
  expect(data.lines[1].periods).toMatchObject([
    {
      start_date: '2027-02-01',
      quantity: 1,
      unit_prices: [{ units: 1, list: '1200.0000', net: '1080.0000' }],
      net: '1080.00',
    },
  ]);
  expect(data).toMatchObject({ billing_frequency: 'QUARTERLY', change: null, credits: [] });
  expect(data.schedule.net.map(({ date }) => date)).toEqual(['2027-02-01', '2027-05-01', '2027-08-01', '2027-11-01']);
  expect(
    sumDecimals(
      data.schedule.net.map(({ amount }) => amount),
      2,
    ),
  ).toBe(data.totals.net);
});

test('the credits of a change have a list of their own', async () => {
  await subscribe();
  const [dealDesk, renewals] = [await app.as('dealdesk'), await app.as('renewals')];
  const account = (await addOpportunity(app)).account_id;
  const term = { start_date: '2027-01-01', end_date: '2027-12-31' };
  const contract = await addContract(dealDesk, account, term, [{}, { sku: 'NM-WIFI', unit_price: '400' }]);
  const wanted = [
    { sku: 'NM-CLOUD', quantities: [20] },
    { sku: 'NM-WIFI', quantities: [4] },
  ];
  await submit(
    renewals,
    await renewals.call(raiseChange, { contract_id: contract.id, effective_date: '2027-07-01', wanted }),
  );
  await app.runJobs();
  expect(messages()[0].data).toMatchObject({
    change: { kind: 'change', contract_number: contract.number, effective_date: '2027-07-01' },
    lines: [{ sku: 'NM-CLOUD', quantity: 10, net: '5000.00' }],
    credits: [
      {
        sku: 'NM-WIFI',
        product_type: 'SUBSCRIPTION',
        quantity: 6,
        start_date: '2027-07-01',
        unit_prices: { net: '400.0000' },
        net: '-1200.00',
      },
    ],
    totals: { net: '3800.00' },
    schedule: { net: [{ date: '2027-07-01', amount: '3800.00' }] },
  });
});

test("the demo's webhook delivers to its mailbox", async () => {
  const mailbox = await startMailbox();
  onTestFinished(() => mailbox.close());
  app.ctx.env.WEBHOOK_PRIVATE_HOSTS.push(new URL(mailbox.url).host);
  await seedWebhooks(app.ctx, `${mailbox.url}/webhooks`);
  const { number } = await approvedQuote();
  await app.runJobs();
  expect(mailbox.messages.map(({ subject }) => subject)).toEqual(['Webhook ping', `Webhook quote.approved ${number}`]);
});

test("a failure is retried under the same id, and holds back only that quote's later events", async () => {
  await subscribe();
  const { id } = await approvedQuote();
  await move('rep', id, 'accept');
  receiver.status = 500;
  await app.runJobs();
  receiver.status = 200;
  const other = await approvedQuote();
  await app.runJobs();
  app.advance({ minutes: 1 });
  await app.runJobs();

  expect(messages().map(({ type, data }) => [type, data.id])).toEqual([
    ['quote.approved', id],
    ['quote.approved', other.id],
    ['quote.approved', id],
    ['quote.accepted', id],
  ]);
  expect(receiver.received[2]?.headers['webhook-id']).toBe(receiver.received[0]?.headers['webhook-id']);
  expect((await log()).at(-1)?.attempts).toMatchObject([
    { http_status: 500, error: 'The receiver answered 500.' },
    { http_status: 200, error: null },
  ]);
});

test('after its last attempt a delivery fails, and can be sent again', async () => {
  await subscribe();
  await approvedQuote();
  receiver.status = 503;
  await app.runJobs();
  const { id } = (await log())[0]!;
  await app.ctx.db
    .updateTable('jobs')
    .set({ attempts: 53 })
    .where('kind', '=', 'deliver-webhook')
    .where('status', '=', 'waiting')
    .execute();
  await (await itAdmin()).call(resendWebhookDelivery, { id });
  await app.runJobs();
  expect(await (await itAdmin()).call(listWebhooks, {})).toMatchObject([{ failed_count: 1 }]);

  receiver.status = 200;
  await (await itAdmin()).call(resendWebhookDelivery, { id });
  await app.runJobs();
  expect(await log()).toMatchObject([{ status: 'delivered', attempts: [{}, {}, { http_status: 200 }] }]);
});

test('only webhooks that are on hear of the events that they chose', async () => {
  await subscribe({ events: ['quote.completed'] });
  const { id } = await subscribe();
  await (await itAdmin()).call(updateWebhook, { ...BILLING, id, version: 1, is_enabled: false });
  await approvedQuote();
  await app.runJobs();
  expect(receiver.received).toEqual([]);
});

test('a replaced secret signs from then on, is never shown again, and a redirect is not followed', async () => {
  const [admin, old] = [await itAdmin(), await subscribe()];
  const { secret } = await admin.call(rotateWebhookSecret, old);
  receiver.status = 307;
  await admin.call(testWebhook, old);
  await app.runJobs();
  expect(
    receiver.received.map((request) => [isSignedWith(old.secret, request), isSignedWith(secret, request)]),
  ).toEqual([[false, true]]);
  expect(await log()).toMatchObject([{ type: 'ping', status: 'failed' }]);
  const stored = await app.ctx.db.selectFrom('webhooks').selectAll().execute();
  expect(JSON.stringify([stored, await admin.call(listWebhooks, {})])).not.toContain(secret);
});

test('a private address is refused unless the server allows it, by number or by name', async () => {
  app.ctx.env.WEBHOOK_PRIVATE_HOSTS = [];
  await expect(subscribe({ url: `https://${receiver.host}/` })).rejects.toThrow('private network');
  await expect(subscribe({ url: `http://localhost:${receiver.port}/` })).rejects.toThrow('Use https');
  await (await itAdmin()).call(testWebhook, await subscribe({ url: `https://localhost:${receiver.port}/` }));
  await app.runJobs();
  app.ctx.env.WEBHOOK_PRIVATE_HOSTS = [receiver.host];
  expect(await log()).toMatchObject([
    { status: 'failed', attempts: [{ error: expect.stringContaining('private network') }] },
  ]);
  expect(receiver.received).toEqual([]);
});

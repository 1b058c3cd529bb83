import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  getAccountContracts,
  getAccountOverview,
  listContractLines,
  listHoldings,
  raiseRenewal,
} from '../../src/core/features/contracts/operations.ts';
import { getMetrics } from '../../src/core/features/setup/operations.ts';
import { createWebhook } from '../../src/core/features/webhooks/operations.ts';
import { formatCount } from '../../src/core/foundation/text/words.ts';
import { moveQuote } from '../../src/core/quote/operations.ts';
import type { Quote } from '../../src/core/quote/quote.ts';
import { publishRules } from '../support/approvals.ts';
import { type Client, signIn } from '../support/client.ts';
import { take } from '../support/contracts.ts';
import { submit } from '../support/quotes.ts';
import { addLargeCatalog, addLargeQuote } from './data/large-quote.ts';
import type { Lab } from './lab.ts';
import { millisecondsOf } from './measure.ts';
import { type Row, times } from './report.ts';

const LINES = 10_000;
const MAX_STALL_MS = 100;

/** The longest delay of the server's event loop since its metrics were last read. */
async function longestStall(admin: Client) {
  const metrics = (await admin.download(getMetrics, {})).toString();
  return Number(/^nodejs_eventloop_lag_max_seconds (\S+)/m.exec(metrics)![1]) * 1000;
}

async function stallWhileBooking(work: string, quote: Quote, dealDesk: Client, admin: Client): Promise<Row> {
  const { id, version } = await take(dealDesk, quote, 'accept');
  await longestStall(admin);
  const duration = await millisecondsOf(() => dealDesk.call(moveQuote, { id, version, action: 'book' }));
  const stall = await longestStall(admin);
  return {
    ...times(`The longest stall while ${work}`, 'ms', [stall, ''], [duration, 'for the whole booking']),
    target: `at most ${MAX_STALL_MS} ms`,
    holds: stall <= MAX_STALL_MS,
  };
}

/** Stands in for an ERP that hears of each booking. Gives its host. */
async function startReceiver() {
  const receiver = createServer((request, response) => request.resume().on('end', () => response.end())).unref();
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(receiver.address() as AddressInfo).port}`;
}

const kilobytesOf = (answer: unknown) => Buffer.byteLength(JSON.stringify(answer)) / 1000;

export async function booking(lab: Lab): Promise<Row[]> {
  const database = await lab.demo();
  await addLargeCatalog(database);
  const receiver = await startReceiver();
  const { url } = await lab.start({ ...database, WEBHOOK_PRIVATE_HOSTS: receiver });
  const [seller, dealDesk, admin] = [
    await signIn(url, 'rep'),
    await signIn(url, 'dealdesk'),
    await signIn(url, 'admin'),
  ];
  await publishRules(admin, () => ({ rules: [] }));
  await admin.call(createWebhook, { name: 'ERP', url: `http://${receiver}`, events: ['quote.completed'] });
  const lines = `${formatCount(LINES)} five-year lines`;

  const sale = await addLargeQuote(seller, LINES, 60);
  await submit(seller, sale);
  const sold = await stallWhileBooking(`booking ${lines}`, sale, dealDesk, admin);

  const { account_id } = sale;
  const overview = await dealDesk.call(getAccountOverview, { account_id });
  const { contract_id } = overview.quotes.find(({ id }) => id === sale.id)!;
  const holdings = await dealDesk.call(listHoldings, { account_id, on: sale.fields.contract_start_date });
  const firstLines = await dealDesk.call(listContractLines, { id: contract_id });
  assert.equal(firstLines.count, LINES);
  const page = times(
    "The account's page, with that contract open",
    'kB',
    [kilobytesOf([overview, holdings, firstLines]), ''],
    [kilobytesOf(await dealDesk.call(getAccountContracts, { account_id })), 'for all its lines at once'],
  );

  const renewal = await dealDesk.call(raiseRenewal, { contract_ids: [contract_id], months: 60 });
  await submit(dealDesk, renewal);
  return [sold, await stallWhileBooking('booking their renewal', renewal, dealDesk, admin), page];
}

import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import { startBacktest } from '../../../src/core/features/approvals/policy-operations.ts';
import { sendQuote } from '../../../src/core/features/documents/operations.ts';
import { unitCosts } from '../../../src/core/reference/costs/cost-tables.ts';
import { getQuoteMargin, overrideCost } from '../../../src/core/reference/costs/operations.ts';
import { approveFully, pdfText } from '../../support/documents.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

// Every reading operation that the server publishes is called, so one that is added later is searched too.

const READS =
  /^(get|list|count|export|download|search|global-search|find|look-up|check|preview|simulate|my|introspect|run|prepare|price|advise|has_|quote-approval$)/;
const FORMATS = [
  { ext: 'pdf', format: 'csv' },
  { ext: 'docx', format: 'xlsx' },
];

const app = await startTestApp();
const [rep, desk] = [await app.as('rep'), await app.as('dealdesk')];

await desk.call(unitCosts.save, { sku: 'NM-CLOUD', effective_from: '2027-01-01', unit_cost: '531.79' });
const opportunity = await addOpportunity(app, { team: ['rep', 'partner'], fields: { sales_channel: 'T1' } });

async function thinQuote() {
  const lines = [
    { sku: 'NM-CLOUD', quantity: 13 },
    { sku: 'NM-WIFI', quantity: 7 },
  ];
  const quote = await addQuote(app, { opportunity, lines, fields: { discount_pct: '22' } });
  await desk.call(overrideCost, {
    quote_id: quote.id,
    sku: 'NM-WIFI',
    unit_cost: '217.43',
    reason: 'Confidential rebate',
  });
  return quote;
}

const [draft, pending, approved] = [
  await thinQuote(),
  await submit(rep, await thinQuote()),
  await submit(rep, await thinQuote()),
];
await approveFully((login) => app.as(login), approved.id);
await rep.call(sendQuote, { id: approved.id, revision: 1, audience: 'CUSTOMER', email: 'buyer@example.com' });
const backtest = await (await app.as('admin')).call(startBacktest, { from: '2027-01-01', to: '2027-01-31' });
await app.runJobs();

const margin = await desk.call(getQuoteMargin, { id: draft.id });
const figures = [
  '531.79',
  '217.43',
  ...[margin, ...margin.lines].flatMap(({ cost, margin_pct }) => [cost!, margin_pct!]),
];
const SECRET = new RegExp(
  [
    // An instant such as 10:54.12 is not a figure.
    ...figures.map((figure) => `(?<![\\d:])${figure.replace('.', '\\.').replace(/\B(?=\d{3}\\)/, ',?')}`),
    'Confidential rebate',
    'margin[^"]{0,20}60',
    '"(cost|unit_cost|margin_pct)":"?-?\\d',
    '"field":"margin_pct","operator":"\\w+","value":"?\\d',
  ].join('|'),
  'i',
);

async function textOf(response: Response) {
  const bytes = Buffer.from(await response.arrayBuffer());
  if (bytes.toString('latin1', 0, 4) === '%PDF') return pdfText(bytes);
  if (bytes.toString('latin1', 0, 2) !== 'PK') return bytes.toString();
  return Object.values(unzipSync(bytes))
    .map((part) => strFromU8(part))
    .join();
}

const { paths, components } = await (await fetch(`${app.url}/api/openapi.json`)).json();
const reads = Object.entries<Record<string, { operationId: string }>>(paths)
  .flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => ({ name: operationId, method, path })),
  )
  .filter(({ name }) => READS.test(name));

function subjectsOf({ name, path }: (typeof reads)[number]) {
  if (name.includes('backtest')) return [backtest];
  const takesAnId = /"(quote_)?id"|\{id\}/.test(JSON.stringify(components.schemas[`${name}.input`]) + path);
  return takesAnId ? [draft, pending, approved] : [draft];
}

/** The operation is offered every input that it might want, and takes what it knows. */
function ask(token: string, { name, method, path }: (typeof reads)[number], id: string, format: object) {
  const text = name === 'global-search' ? 'Test' : '';
  const input: Record<string, unknown> = {
    id,
    quote_id: id,
    opportunity_id: opportunity.id,
    skus: ['NM-CLOUD', 'NM-WIFI'],
    chart: 'margin_by_quarter',
    revision: 1,
    name: 'quote',
    text,
    from: '2027-01-01',
    to: '2027-01-31',
    ...format,
  };
  return fetch(app.url + path.replace(/\{(\w+)\}/g, (_part, key) => String(input[key])), {
    method,
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: method === 'post' ? JSON.stringify(input) : undefined,
  });
}

/** All that the user is told about the three quotes and the backtest, by operation. */
async function answersTo(login: string) {
  const { token } = await app.as(login);
  const answers = new Map<string, string>();
  const accepted = new Set<string>();
  for (const read of reads) {
    for (const format of FORMATS.slice(0, /^(export|download)/.test(read.name) ? 2 : 1)) {
      for (const { id } of subjectsOf(read)) {
        const response = await ask(token, read, id, format);
        const answer = await textOf(response);
        expect(response.status, `${read.name}: ${answer}`).not.toBe(500);
        answers.set(read.name, (answers.get(read.name) ?? '') + answer);
        if (response.ok) accepted.add(read.name);
      }
    }
  }
  return { answers, accepted };
}

const leaksIn = (texts: Iterable<[string, string]>) =>
  [...texts].flatMap(([where, text]) => (SECRET.test(text) ? [`${where}: ${SECRET.exec(text)![0]}`] : []));

test('the search finds costs and margins where they are allowed', async () => {
  expect(Number(margin.margin_pct)).toBeLessThan(60);
  const places = leaksIn((await answersTo('finance')).answers).map((leak) => leak.split(':')[0]);
  expect(places).toEqual(
    expect.arrayContaining([
      'get-quote-margin',
      'get-quote-history',
      'quote-approval',
      'search-audit-trail',
      'look-up-costs',
    ]),
  );
});

test.each([
  [
    'rep',
    [
      'get-quote',
      'get-quote-history',
      'get-quote-revision',
      'get-headroom-context',
      'quote-approval',
      'download-document',
      'export-quotes',
    ],
  ],
  ['director', ['quote-approval', 'list-quote-approvals', 'export-quote-approvals', 'download-document']],
  ['partner', ['get-quote', 'get-quote-history', 'download-document']],
  [
    'admin',
    [
      'get-approval-policy',
      'list-approval-versions',
      'simulate-approval',
      'get-approval-backtest',
      'search-audit-trail',
    ],
  ],
])('no answer, document or export for %s holds a cost or a margin', async (login, mustAnswer) => {
  const { answers, accepted } = await answersTo(login);
  expect([...accepted]).toEqual(expect.arrayContaining(mustAnswer));
  expect(leaksIn(answers)).toEqual([]);
});

test('no mail to anyone without "see margin" holds one', () => {
  const mail = app.mail.filter(({ to }) => !/^(finance|cfo|dealdesk2?)@/.test(String(to)));
  expect(mail.flatMap(({ to }) => to)).toEqual(
    expect.arrayContaining(['rep@example.com', 'director@example.com', 'buyer@example.com']),
  );
  expect(leaksIn(mail.map((message) => [message.subject, JSON.stringify(message)]))).toEqual([]);
});

test('the seller is told only that there is a finance review', async () => {
  const view = JSON.stringify(await rep.call(quoteApproval, { quote_id: pending.id }));
  expect(view).toContain('Finance review');
  expect(view).not.toMatch(/margin/i);
});

// Every operation that a partner's user may call is called, and all that comes back is searched for planted markers.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Operation } from '../../../src/core/foundation/api/operation.ts';
import { getQuote, type QuoteDetail } from '../../../src/core/quote/operations.ts';
import { FEATURES } from '../../../src/server/app/server/features.ts';
import { pdfText } from '../../support/documents.ts';
import { startTestApp } from '../../support/test-app.ts';
import { DISTRIBUTOR_ONLY, plantMarkers } from './partner-scene.ts';

const app = await startTestApp();
const scene = await plantMarkers(app);
const rep = await app.as('rep');

/** These need no session, or concern only the user's own account, so they hold nothing of a quote. */
const OWN_ACCOUNT = [
  'change-password',
  'create-api-token',
  'revoke-api-token',
  'stop-impersonating',
  'start-frame-session',
  'reset-user-reload',
  'save-view',
  'delete-view',
  'mark-broadcasts-read',
];

/** These answer only with what the caller has just sent. */
const ECHOES = ['price_quote', 'read-workbook-cells', 'upload-attachment'];

/** These need a record that the scene lacks, or that a partner can never have. Their refusals are searched. */
const ONLY_REFUSED = [
  'get-job',
  'download-attachment',
  'remove-attachment',
  'revoke-quote-link',
  'download-quote-link-file',
  'copy-legacy-quote',
  'raise-mid-term-quote',
  'raise-change',
  'issue-budgetary-quote',
  'search-audit-trail',
];

/** Enough for most operations, which ignore what they do not need. `OWN_INPUT` has the rest. */
function inputFor(name: string, { quote, lines, shipments }: QuoteDetail, audience: string) {
  const { id, version, revision, number, opportunity_id } = quote;
  const clause = { title: 'Ours', wording: 'Within {{payment_term_days}} days.', printed_for: 'EVERYONE' };
  const common = {
    id,
    quote_id: id,
    version,
    revision,
    opportunity_id,
    audience,
    line_id: lines[0]!.id,
    text: 'Test',
    skus: ['NM-CLOUD'],
    module: 'quotes',
    ...clause,
  };
  const terms = async () =>
    (await (await rep.send(operationNamed('get-quote-terms'), { id })).json()).data.clauses.find(
      ({ printed_for }) => printed_for === 'EVERYONE',
    ).id;
  const OWN_INPUT: Record<string, () => object | Promise<object>> = {
    'find-products': () => ({ skus: ['NM-CLOUD'], currency: 'USD' }),
    'load-bundles': () => ({ skus: ['NM-CLOUD'], currency: 'USD' }),
    'match-products': () => ({ listed: [] }),
    'advise-on-products': () => ({ usage: [] }),
    'get-opportunity': () => ({ id: opportunity_id }),
    'create-quote': () => ({ opportunity_id }),
    'export-quotes': () => ({ format: 'csv', search: number, columns: ['number', 'total', 'purchase_order'] }),
    'download-document': () => ({ id, audience, name: 'quote', ext: 'pdf' }),
    'send-quote': () => ({ ...common, email: 'buyer@example.org' }),
    'move-quote': () => ({ id, version, action: quote.status_id === 'INCOMPLETE' ? 'continue' : 'restore' }),
    'edit-quote': () => ({
      id,
      version,
      key: randomUUID(),
      commands: [{ type: 'set_fields', fields: { tender: 'T-18' } }],
    }),
    'save-shipments': () => ({ id, version, shipments }),
    'take-opportunity-changes': () => ({ id, version, fields: [] }),
    'change-quote-clause': async () => ({ id, version, clause_id: await terms(), action: 'remove' }),
    'reword-quote-clause': async () => ({ ...common, clause_id: await terms() }),
    'raise-mid-term-quote': () => ({ quote_id: id, contract_id: id, deal_type: 'U', start_date: '2027-02-01' }),
    'raise-change': () => ({ quote_id: id, contract_id: id, effective_date: '2027-02-01' }),
    'copy-legacy-quote': () => ({ id, opportunity_id }),
  };
  return OWN_INPUT[name]?.() ?? common;
}

const OPERATIONS = FEATURES.flatMap(({ handlers }) => handlers.map(({ operation }) => operation));
const operationNamed = (wanted: string) => OPERATIONS.find(({ name }) => name === wanted)!;

async function textOf(response: Response) {
  const bytes = Buffer.from(await response.arrayBuffer());
  return response.headers.get('content-type') === 'application/pdf' ? pdfText(bytes) : bytes.toString();
}

/** All that one partner's user can get, by where it came from, and the operations that they never got an answer from. */
async function gatherAs(login: string, audience: string) {
  const user = await app.as(login);
  const callable = OPERATIONS.filter(
    ({ name, permission }) =>
      (permission === 'signed_in' || user.user.capabilities.includes(permission)) &&
      ![...OWN_ACCOUNT, ...ECHOES].includes(name),
  );
  const unanswered = new Set(callable.map(({ name }) => name));
  const got: [source: string, text: string][] = [];
  async function ask(operation: Operation, input: object) {
    const response = await user.send(operation, input);
    if (response.ok) unanswered.delete(operation.name);
    got.push([operation.name, await textOf(response)]);
  }

  const quotes = await scene.quotesFor(login);
  for (const { id } of quotes) {
    let detail = await rep.call(getQuote, { id });
    for (const operation of callable) {
      await ask(operation, await inputFor(operation.name, detail, audience));
      if (id === quotes[0]!.id) detail = await rep.call(getQuote, { id });
    }
    await ask(operationNamed('get-document'), { id, audience: 'DISTRIBUTOR' });
  }
  for (const name of ['move-quote', 'submit-quote']) {
    const { id, version } = (await rep.call(getQuote, quotes[0]!)).quote;
    await ask(operationNamed(name), { id, version, action: 'continue' });
  }
  await app.runJobs();
  for (const mail of app.mail.filter(({ to }) => String(to).includes(user.user.email))) {
    got.push([`mail: ${mail.subject}`, JSON.stringify(mail)]);
    const token = /offer#([\w-]+)/.exec(mail.text)?.[1];
    if (token)
      for (const name of ['open-offer', 'download-offer', 'list-offer-options'])
        await ask(operationNamed(name), { token });
  }
  return { got, unanswered: [...unanswered].filter((name) => !ONLY_REFUSED.includes(name)) };
}

function sourcesOf(markers: string[], got: [string, string][]) {
  const found = got.flatMap(([source, text]) =>
    markers
      .filter((marker) => text.toLowerCase().includes(marker.toLowerCase()))
      .map((marker) => `${marker} in ${source}`),
  );
  return [...new Set(found)];
}

const ADD_ITS_INPUT = 'A partner may call these, so give each an input in OWN_INPUT that gets an answer';

test("a reseller's user gets nothing that is for our staff or for the distributor", async () => {
  const { got, unanswered } = await gatherAs('partner', 'RESELLER');
  expect.soft(unanswered, ADD_ITS_INPUT).toEqual([]);
  expect.soft(sourcesOf([...scene.staffOnly, ...scene.distributorOnly], got)).toEqual([]);
  expect(sourcesOf(['T-17', 'Quotation'], got)).toEqual(
    expect.arrayContaining(['T-17 in get-quote', 'Quotation in download-document', 'Quotation in download-offer']),
  );
});

test("a distributor's user gets their own terms, and nothing that is for our staff", async () => {
  const { got, unanswered } = await gatherAs('distributor', 'DISTRIBUTOR');
  expect.soft(unanswered, ADD_ITS_INPUT).toEqual([]);
  expect.soft(sourcesOf(scene.staffOnly, got)).toEqual([]);
  // Each marker can be found where it belongs, so its absence from the reseller's answers means something.
  for (const marker of scene.distributorOnly) expect.soft(sourcesOf([marker], got), marker).not.toEqual([]);
  expect(sourcesOf([DISTRIBUTOR_ONLY], got)).toContain(`${DISTRIBUTOR_ONLY} in export-quotes`);
});

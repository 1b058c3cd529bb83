import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { getContract, listContracts } from '../../../src/core/features/contracts/operations.ts';
import { getDocument } from '../../../src/core/features/documents/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import { getExplainedLine, getRevision } from '../../../src/core/quote/record-operations.ts';
import { compareRevisions } from '../../../src/core/quote/revisions/compare.ts';
import { describeFields } from '../../../src/core/quote/revisions/describe-fields.ts';
import { getQuoteForm, publishQuoteForm } from '../../../src/core/reference/forms/operations.ts';
import { explainLines } from '../../../src/core/reference/pricing/explain.ts';
import { priceQuote } from '../../../src/core/reference/pricing/price-quote.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { loadExplainedLines } from '../../../src/server/quote/revisions/explained-lines.ts';
import { edit, move } from '../../support/approvals.ts';
import { book } from '../../support/contracts.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, dealDesk, admin] = [await app.as('rep'), await app.as('dealdesk'), await app.as('admin')];
const { db } = app.ctx;

function linesWithSupport() {
  const id = randomUUID();
  return [
    { sku: 'NM-FLOW', quantities: [40, 260] },
    { sku: 'NM-APP-300', id, quantity: 2 },
    { sku: 'SUP-STD', parent_id: id },
  ];
}

async function setAppSetting(name: string, value: string) {
  await db.deleteFrom('app_settings').where('name', '=', name).execute();
  await db
    .insertInto('app_settings')
    .values({ name, value: json<unknown>(value) })
    .execute();
}

/** Stands in for a change to the pricing code: from now on, pricing these revisions again gives other amounts. */
async function makePricingDisagree(quoteId: string) {
  await sql`update quote_revisions set snapshot = jsonb_set(snapshot, '{basis,rates,price_adjustment}', '"37"')
    where quote_id = ${quoteId}`.execute(db);
  await sql`update quotes set basis = jsonb_set(basis, '{rates,price_adjustment}', '"37"')
    where id = ${quoteId}`.execute(db);
}

test('neither pricing nor settings can alter the document, the comparison or the booking of a frozen revision', async () => {
  const draft = await addQuote(app, { lines: linesWithSupport(), fields: { contract_length: 20 } });
  const { id } = await submit(rep, draft);
  await move(rep, draft, 'revise');
  await edit(rep, draft, { type: 'set_fields', fields: { discount_pct: '7' } });
  expect((await submit(rep, draft)).status_id).toBe('APPROVED');

  async function readEverything() {
    // An issued document is stored when it is first read, which would hide a change in how it is built.
    await db.deleteFrom('issued_documents').execute();
    const [before, after] = [await rep.call(getRevision, { id, revision: 1 }), await rep.call(getRevision, { id })];
    const { frozen, lines } = await rep.call(getQuote, { id });
    return {
      document: await rep.call(getDocument, { id }),
      comparison: compareRevisions(await rep.call(getQuoteForm, {}), before, after),
      result: frozen!.result,
      line: await rep.call(getExplainedLine, { id, revision: 2, line_id: lines[0]!.id }),
    };
  }
  const original = await readEverything();
  expect(original.document.link).toBe('https://example.com/legal');
  expect(original.comparison.fields).toEqual([{ label: 'Discount', before: '0.00%', after: '7.00%' }]);

  await makePricingDisagree(id);
  await setAppSetting('quote_document_link', 'https://example.com/other-terms');
  await db.updateTable('accounts').set({ name: 'Renamed Ltd' }).where('id', '=', draft.account_id).execute();
  try {
    const repriced = priceQuote(toPricingInput(await rep.call(getRevision, { id })));
    expect(repriced.totals.net).not.toBe(original.result.totals.net);
    expect(await readEverything()).toEqual(original);

    await book(dealDesk, draft);
    const [listed] = (await dealDesk.call(listContracts, { view: 'all', text: 'Renamed Ltd' })).contracts;
    const { lines } = await dealDesk.call(getContract, { id: listed!.id });
    expect(lines[0]!.entitlements.map(({ net }) => Number(net))).toEqual(
      original.line.periods.map(({ amounts }) => Number(amounts.net)),
    );
  } finally {
    await setAppSetting('quote_document_link', 'https://example.com/legal');
  }
});

test('a custom field keeps its label on a frozen revision, after it is renamed or removed', async () => {
  const shipped = await admin.call(getQuoteForm, {});
  async function publish(label?: string) {
    const added = label ? [{ field: 'tender', label, group: 'Tender', renderer: 'TextInput' as const }] : [];
    const { version } = await admin.call(getQuoteForm, {});
    await admin.call(publishQuoteForm, { version, rules: shipped.rules, fields: [...shipped.fields, ...added] });
  }
  await publish('Tender number');
  const { id } = await submit(rep, await addQuote(app, { fields: { tender: 'T-17' } }));
  await move(rep, { id }, 'revise');
  await publish('Tender reference');
  await submit(rep, { id });
  await publish();

  const form = await rep.call(getQuoteForm, {});
  const [first, second] = [await rep.call(getRevision, { id, revision: 1 }), await rep.call(getRevision, { id })];
  const tenderOf = ({ fields, frozen }: typeof first) => describeFields(form, fields, frozen!.form_fields).at(-1);
  expect([first, second].map(tenderOf)).toEqual([
    { field: 'tender', label: 'Tender number', text: 'T-17' },
    { field: 'tender', label: 'Tender reference', text: 'T-17' },
  ]);
  expect(compareRevisions(form, first, second).fields).toEqual([]);
});

test("a reseller reads a frozen two-tier quote at their own price, and never at the distributor's", async () => {
  const fields = { sales_channel: 'T2', contract_length: 24 };
  const { id } = await submit(rep, await addQuote(app, { lines: linesWithSupport(), fields }));
  const partner = await app.as('partner');
  const { quote, lines, basis, frozen } = await partner.call(getQuote, { id });
  const asReseller = toPricingInput({ fields: quote.fields, lines, basis });
  const withoutStandard = (value: unknown) => JSON.stringify(value, (key, each) => (key === 'standard' ? 0 : each));

  const whole = (await rep.call(getQuote, { id })).frozen!.result;
  expect(whole.totals.net).not.toBe(whole.totals.reseller);
  expect(JSON.parse(withoutStandard(frozen!.result))).toEqual(JSON.parse(withoutStandard(priceQuote(asReseller))));
  expect(frozen!.result.totals.standard).toBe(whole.totals.reseller);
  expect((await partner.call(getRevision, { id })).frozen).toEqual(frozen);
  for (const expected of explainLines(asReseller)) {
    const periods = expected.periods.map((period) => ({ ...period, yearly_net: null }));
    const line = await partner.call(getExplainedLine, { id, revision: 1, line_id: expected.id });
    expect(line).toEqual({ ...expected, periods });
  }
});

test('a long quote keeps every explained line in order, and a draft has none', async () => {
  const lines = Array.from({ length: 450 }, (_, index) => ({ sku: 'NM-CLOUD', quantity: index + 1 }));
  const draft = await addQuote(app, { lines });
  const detail = await rep.call(getQuote, { id: draft.id });
  const expected = explainLines(toPricingInput({ ...detail, fields: detail.quote.fields }));
  const last = { id: draft.id, revision: 1, line_id: expected[449]!.id };
  expect(detail.frozen).toBeNull();
  await expect(rep.call(getExplainedLine, last)).rejects.toMatchObject({ code: 'NOT_FOUND' });

  await submit(rep, draft);
  expect(await loadExplainedLines(app.ctx, draft.id, 1)).toEqual(expected);
  expect(await rep.call(getExplainedLine, last)).toEqual(expected[449]);
});

import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { writeQuoteClause } from '../../../src/core/features/clauses/operations.ts';
import { checkDocument, downloadDocument, getDocument } from '../../../src/core/features/documents/operations.ts';
import type { InputOf } from '../../../src/core/foundation/api/operation.ts';
import { formatAmount } from '../../../src/core/foundation/money/format.ts';
import { issueBudgetary, moveQuote } from '../../../src/core/quote/operations.ts';
import { approvedPdf } from '../../../src/server/features/documents/document-file.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { loadRevision } from '../../../src/server/quote/revisions/revisions.ts';
import type { Client } from '../../support/client.ts';
import { approveFully, docxPart, docxText, pdfPages, pdfText } from '../../support/documents.ts';
import { lacks } from '../../support/processes/programs.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, dealDesk, partner] = await Promise.all([app.as('rep'), app.as('dealdesk'), app.as('partner')]);

function file(client: Client, { id }: { id: string }, options: Partial<InputOf<typeof downloadDocument>> = {}) {
  return client.download(downloadDocument, { id, ext: 'pdf', name: 'quote', ...options });
}

async function setLink(link: string) {
  await app.ctx.db.deleteFrom('app_settings').where('name', '=', 'quote_document_link').execute();
  await app.ctx.db
    .insertInto('app_settings')
    .values({ name: 'quote_document_link', value: json<unknown>(link) })
    .execute();
}

await setLink('https://example.com/small-print');

const appliance = randomUUID();
const twoTier = await addQuote(app, {
  team: ['rep', 'partner'],
  fields: { sales_channel: 'T2', quote_type: 'ELA', contract_length: 36, discount_pct: '7', adjustment: '-12.34' },
  lines: [
    { sku: 'NM-CLOUD', quantities: [10, 20, 30], section: 'Subscriptions' },
    { sku: 'NM-FLOW', quantity: 80, section: 'Subscriptions' },
    { sku: 'NM-APP-300', id: appliance, quantity: 7, section: 'Hardware' },
    { sku: 'SUP-STD', parent_id: appliance },
  ],
});
await submit(rep, twoTier);
await approveFully((login) => app.as(login), twoTier.id);

describe('an approved two-tier quote', () => {
  const LEVELS = { CUSTOMER: 'customer', RESELLER: 'reseller', DISTRIBUTOR: 'net' } as const;
  const UNIT_PRICES = { customer: '1,116.00', reseller: '1,004.40', net: '954.18' };

  test.each(['CUSTOMER', 'RESELLER', 'DISTRIBUTOR'] as const)(
    "shows the %s its own prices and nobody else's",
    async (audience) => {
      const { totals, lines, years } = (await loadRevision(app.ctx, twoTier.id, 1)).snapshot.result;
      const own = LEVELS[audience];
      const texts = [
        await pdfText(await file(rep, twoTier, { audience })),
        docxText(await file(dealDesk, twoTier, { audience, ext: 'docx' })),
      ];
      for (const text of texts) {
        expect(text).toContain(`Total, excluding tax $${formatAmount(totals[own], 'USD')}`);
        expect(text).toContain(`20 × ${UNIT_PRICES[own]}`);
        for (const other of Object.values(LEVELS).filter((level) => level !== own)) {
          expect(text).not.toContain(UNIT_PRICES[other]);
          for (const amounts of [totals, ...lines, ...years])
            expect(text).not.toContain(formatAmount(amounts[other], 'USD'));
        }
        expect(text.includes('pays each invoice')).toBe(audience === 'DISTRIBUTOR');
        expect(text.includes('Muster Distribution')).toBe(audience !== 'CUSTOMER');
      }
    },
  );

  test('has every part, in both formats, and no watermark', async () => {
    const docx = await file(dealDesk, twoTier, { audience: 'DISTRIBUTOR', ext: 'docx' });
    const pdf = await file(rep, twoTier, { audience: 'DISTRIBUTOR' });
    for (const text of [await pdfText(pdf), docxText(docx)]) {
      for (const part of [
        'Examplar Networks, Inc.',
        '1 Test Street',
        '14-Feb-2027',
        'Subtotal, Hardware',
        'Year 3 01-Feb-2029 – 31-Jan-2030',
        'Adjustment -12.34',
        'exclude tax',
        'for the internal use of Test Customer Inc., from 01-Feb-2027 to 31-Jan-2030',
        'https://example.com/small-print',
        'For Muster Distribution B.V.',
      ]) {
        expect(text).toContain(part);
      }
      expect(text).not.toMatch(/DRAFT|NOT APPROVED|\{\{|\*\*/);
    }
    expect(pdf.includes('/Subtype /Image')).toBe(true);
    expect(docxPart(docx, 'document')).toMatch(/<w:drawing>.*<w:tblHeader/s);
    expect(docxPart(docx, 'footer1')).toContain('NUMPAGES');
    expect(docxPart(docx, 'header1')).toBe('');
  });

  test("a reseller's user gets nothing above their own level", async () => {
    expect(await pdfText(await file(partner, twoTier, { audience: 'RESELLER' }))).toContain('1,004.40');
    const above = { id: twoTier.id, audience: 'DISTRIBUTOR' } as const;
    for (const attempt of [
      () => file(partner, twoTier, above),
      () => partner.call(getDocument, above),
      () => partner.call(checkDocument, above),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ code: 'NOT_FOUND' });
    }
  });

  test('is for those who may see the quote, and its DOCX for the roles that may', async () => {
    await expect(file(await app.as('rep2'), twoTier)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(file(rep, twoTier, { ext: 'docx' })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    const response = await rep.send(downloadDocument, { id: twoTier.id, ext: 'pdf', name: 'My "offer"' });
    expect(response.headers.get('content-type')).toBe('application/pdf');
    expect(response.headers.get('content-disposition')).toContain('My__offer_.pdf');
  });
});

test('an issued file is the same bytes ever after, and a later format says the same', async () => {
  const quote = await submit(rep, await addQuote(app));
  const [first, raced] = await Promise.all([file(rep, quote), file(dealDesk, quote)]);
  expect(raced.equals(first)).toBe(true);
  expect(first.equals((await approvedPdf(app.ctx, quote.id)).bytes)).toBe(true);

  await setLink('https://example.com/moved');
  await rep.call(moveQuote, { id: quote.id, version: quote.version, action: 'revise' });
  expect((await file(rep, quote, { revision: 1 })).equals(first)).toBe(true);
  expect(docxText(await file(dealDesk, quote, { revision: 1, ext: 'docx' }))).toContain('example.com/small-print');
  expect(await pdfText(await file(rep, quote))).toMatch(/revision 2.*example\.com\/moved/);
  await expect(approvedPdf(app.ctx, quote.id)).rejects.toMatchObject({ code: 'CONFLICT' });
  await expect(file(rep, quote, { revision: 3 })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(file(rep, quote, { audience: 'RESELLER' })).rejects.toThrow('has no reseller');
});

test('whatever is not approved is watermarked', async () => {
  const draft = await addQuote(app);
  const budgetary = await addQuote(app);
  await rep.call(issueBudgetary, { id: budgetary.id, version: budgetary.version });
  const pending = await submit(rep, await addQuote(app, { fields: { discount_pct: '15' } }));
  for (const [quote, watermark] of [
    [draft, 'DRAFT'],
    [budgetary, 'BUDGETARY'],
    [pending, 'NOT APPROVED'],
  ] as const) {
    // Once across the page, and once in its footer.
    for (const page of await pdfPages(await file(rep, quote))) expect(page.split(watermark)).toHaveLength(3);
    expect(docxPart(await file(dealDesk, quote, { ext: 'docx' }), 'header1')).toContain(`string="${watermark}"`);
  }
  await approveFully((login) => app.as(login), pending.id);
  expect(await pdfText(await file(rep, pending))).not.toContain('NOT APPROVED');
});

test('a long table repeats its header, loses no line, and every page is numbered', async () => {
  const lines = Array.from({ length: 90 }, (_, index) => ({
    sku: 'NM-CLOUD',
    quantity: 1,
    unit_list_price: `${700 + index}.25`,
  }));
  const pages = await pdfPages(await file(rep, await addQuote(app, { lines })));
  expect(pages.length).toBeGreaterThan(3);
  for (const [index, page] of pages.entries()) {
    expect(page).toContain(`Page ${index + 1} of ${pages.length}`);
    if (page.includes('NM-CLOUD')) expect(page).toContain('Product Quantity Unit price');
  }
  for (const { unit_list_price } of lines) expect(pages.join(' ')).toContain(`per year 1 ${unit_list_price} 1,200.00`);
});

test('no product is split by a page, and a clause that is taller than a page is printed whole', async () => {
  const lines = Array.from({ length: 40 }, () => ({ sku: 'NM-CLOUD', quantities: [1, 2, 3] }));
  const quote = await addQuote(app, { lines, fields: { quote_type: 'ELA', contract_length: 36 } });
  const wording = Array.from({ length: 2000 }, (_, index) => `w${index}`).join(' ');
  await rep.call(writeQuoteClause, { id: quote.id, version: quote.version, title: 'Long', wording });
  const pages = await pdfPages(await file(rep, quote));
  const counts = (text: string) => pages.map((page) => page.split(text).length - 1);
  expect(counts('3 × 1,200.00')).toEqual(counts('Cloud Monitoring'));
  expect(pages.join(' ').match(/\bw\d+/g)).toEqual(wording.split(' '));
});

test('German, Polish, Cyrillic and Japanese names print, and markup in a name stays text', async () => {
  const names = ['Größe & Söhne', 'Zażółć Łódź', 'Пример Їжак', '髙橋見本電機株式会社', '<b>**A**</b>'];
  const end_customer_name = names.join(' ').normalize('NFD').replace('Söhne'.normalize('NFD'), 'Söh\u200bne');
  const quote = await addQuote(app, { fields: { end_customer_name, quote_name: names.join(' ') } });
  const pdf = await pdfText(await file(rep, quote));
  const squeezed = (text: string) => text.replaceAll(' ', '');
  expect(squeezed(pdf)).toContain(squeezed(`internal use of ${names.join('')}, from`));
  expect(docxText(await file(dealDesk, quote, { ext: 'docx' }))).toContain(names.join(' '));
  expect(await rep.call(checkDocument, { id: quote.id })).toEqual({ problem: null });
});

// PDF.js ignores the text that a PDF gives for shaped letters and does not reorder words, so Poppler reads these.
test.skipIf(lacks('pdftotext')).each([
  ['Simplified Chinese', '网络监控报价'],
  ['Traditional Chinese', '網路監控報價'],
  ['Korean', '견본 전자 주식회사'],
  ['Thai', 'เสนอราคา'],
  ['Devanagari', 'नमूना'],
  ['Arabic', 'عرض سعر'],
  ['Hebrew', 'הצעת מחיר'],
])('%s prints, as text that can be copied', async (_script, quote_name) => {
  const quote = await addQuote(app, { fields: { quote_name } });
  expect(execFileSync('pdftotext', ['-', '-'], { input: await file(rep, quote), encoding: 'utf8' })).toContain(
    quote_name,
  );
  expect(await rep.call(checkDocument, { id: quote.id })).toEqual({ problem: null });
});

test("Word's bullets print, line breaks are kept, and Typst's own markup stays text", async () => {
  const quote = await addQuote(app);
  const wording = 'First line\nSecond line\n\uf0b7\tUptime ≥ 99.9% ✓\n\n#read("/input.json") $x$';
  await rep.call(writeQuoteClause, { id: quote.id, version: quote.version, title: 'Pasted', wording });
  const text = await pdfText(await file(rep, quote));
  for (const paragraph of ['• Uptime ≥ 99.9% ✓', '#read("/input.json") $x$']) expect(text).toContain(paragraph);
  expect(docxPart(await file(dealDesk, quote, { ext: 'docx' }), 'document')).toMatch(/First line.{0,120}<w:br\/>/);
  expect(await rep.call(checkDocument, { id: quote.id })).toEqual({ problem: null });
});

test('a character that the fonts lack is reported with its place, and does not block the PDF', async () => {
  const quote = await addQuote(app, { fields: { quote_name: 'Pilot for ሰ' } });
  expect((await rep.call(checkDocument, { id: quote.id })).problem).toContain('ሰ (U+1230) in "Pilot for ሰ"');
  expect(await pdfText(await file(rep, quote))).toContain('Pilot for');
  expect(docxText(await file(dealDesk, quote, { ext: 'docx' }))).toContain('Pilot for ሰ');
});

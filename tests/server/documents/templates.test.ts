import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { downloadDocument, getDocument } from '../../../src/core/features/documents/operations.ts';
import {
  createDocumentTemplate,
  deleteDocumentTemplate,
  previewDocumentTemplate,
  updateDocumentTemplate,
} from '../../../src/core/features/documents/templates/operations.ts';
import { searchAuditTrail } from '../../../src/core/reference/settings/operations.ts';
import { BUILT_IN_LAYOUT, COLUMN_LABELS, SECTION_LABELS } from '../../../src/core/reference/templates/layout.ts';
import { docxText, pdfPages } from '../../support/documents.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, legal, dealDesk] = [await app.as('rep'), await app.as('legal'), await app.as('dealdesk')];
const EVERYTHING = {
  ...BUILT_IN_LAYOUT,
  has_cover: true,
  sections: Object.keys(SECTION_LABELS),
  columns: Object.keys(COLUMN_LABELS),
};

async function withTemplates(templates: object[], work: (ids: string[]) => Promise<void>) {
  const ids: string[] = [];
  for (const template of templates)
    ids.push((await legal.call(createDocumentTemplate, { ...BUILT_IN_LAYOUT, name: 'Ours', ...template })).id);
  await work(ids);
  for (const id of ids) await legal.call(deleteDocumentTemplate, { id });
}

test("an entity's template comes before an audience's, and a submitted revision keeps its layout", async () => {
  const templates = [
    { colour: '#000001' },
    { colour: '#000002', audience: 'RESELLER' },
    { colour: '#000003', entity_id: 'LTD' },
    { colour: '#000004', entity_id: 'LTD', audience: 'CUSTOMER' },
  ];
  const quoteOf = (contracting_entity_id: string) =>
    addQuote(app, { fields: { sales_channel: 'T1', contracting_entity_id } });
  const coloursOf = ({ id }: { id: string }) =>
    Promise.all(
      (['CUSTOMER', 'RESELLER'] as const).map(
        async (audience) => (await rep.call(getDocument, { id, audience })).colour,
      ),
    );
  const [draft, submitted] = [await quoteOf('LTD'), await quoteOf('INC')];
  await withTemplates(templates, async ([id]) => {
    expect(await coloursOf(draft)).toEqual(['#000004', '#000003']);
    await submit(rep, submitted);
    await legal.call(updateDocumentTemplate, {
      ...BUILT_IN_LAYOUT,
      id: id!,
      version: 1,
      name: 'Renamed',
      colour: '#000005',
    });
    expect(await coloursOf(await quoteOf('INC'))).toEqual(['#000005', '#000002']);
  });
  expect(await coloursOf(submitted)).toEqual(['#000001', '#000002']);
  expect(await coloursOf(draft)).toEqual([BUILT_IN_LAYOUT.colour, BUILT_IN_LAYOUT.colour]);
  expect(JSON.stringify(await legal.call(searchAuditTrail, { area: 'templates' }))).toContain('Renamed');
});

test('with every section and column, no party reads a price from further up the channel', () =>
  withTemplates([{ ...EVERYTHING, entity_id: 'INC' }], async () => {
    const fields = {
      sales_channel: 'T2',
      discount_pct: '5',
      billing_frequency: 'UPFRONT',
      document_introduction: 'Dear **Jo**,',
    };
    const { id } = await addQuote(app, { fields });
    const prices = {
      CUSTOMER: ['11,400.00', '1,140.00'],
      RESELLER: ['10,260.00', '1,026.00'],
      DISTRIBUTOR: ['9,747.00', '974.70'],
    };
    for (const [audience, own] of Object.entries(prices)) {
      const file = (ext: 'pdf' | 'docx') => dealDesk.download(downloadDocument, { id, audience, ext, name: 'quote' });
      const [cover, ...pages] = await pdfPages(await file('pdf'));
      expect(cover).not.toContain('Total');
      for (const text of [pages.join(' '), docxText(await file('docx'))]) {
        expect(
          Object.values(prices)
            .flat()
            .filter((price) => text.includes(price)),
        ).toEqual(own);
        expect(text).toMatch(/Dear Jo ?,.*list price of \$12,000\.00.*Invoice schedule.*Appendix/);
      }
    }
  }));

test.each([
  ['colour', { colour: '#ffee00' }, 'darker'],
  ['sections', { sections: ['products'] }, 'the terms'],
  ['entity_id', { entity_id: 'NOWHERE' }, 'no contracting entity'],
  ['audience', { entity_id: 'GMBH', audience: 'CUSTOMER' }, 'European proposal'],
])('a template with a wrong %s is refused at that field', async (field, wrong, reason) => {
  await expect(
    legal.call(createDocumentTemplate, { ...BUILT_IN_LAYOUT, name: 'Ours', ...wrong }),
  ).rejects.toMatchObject({
    fields: { [field]: expect.stringContaining(reason) },
  });
});

test('the preview draws the pages of an unsaved layout', async () => {
  const heightOf = (svg: string) => Number(/height="([\d.]+)/.exec(svg)![1]);
  const plain = await legal.call(previewDocumentTemplate, { ...BUILT_IN_LAYOUT, colour: '#123456' });
  const full = await legal.call(previewDocumentTemplate, {
    ...EVERYTHING,
    entity_id: 'GMBH',
    audience: 'DISTRIBUTOR',
    language: 'ja',
  });
  expect(plain.svg).toContain('#123456');
  expect(heightOf(full.svg)).toBeGreaterThan(heightOf(plain.svg));
});

test('a total of billions stays on one line', async () => {
  const lines = [{ sku: 'NM-CLOUD', quantity: 100 }];
  const price = { sku: 'NM-CLOUD', currency_code: 'IDR', effective_from: '2027-01-01', list_price: '19500000' };
  await app.ctx.db
    .insertInto('product_prices')
    .values({ ...price, created_at: app.ctx.now() })
    .execute();
  const { id } = await addQuote(app, { lines, fields: { currency_code: 'IDR' } });
  const pdf = await rep.download(downloadDocument, { id, ext: 'pdf', name: 'quote' });
  const { text } = await extractText(new Uint8Array(pdf), { mergePages: false });
  expect(text.join('\n').match(/excluding tax IDR\s1,950,000,000(\.00)?$/gm)).toHaveLength(2);
});

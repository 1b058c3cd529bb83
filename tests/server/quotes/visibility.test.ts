import { describe, expect, test } from 'vitest';
import { listSavedViews, saveView } from '../../../src/core/grids/view-operations.ts';
import { getQuote, listOpportunityChanges, takeOpportunityChanges } from '../../../src/core/quotes/operations.ts';
import { quotesGrid } from '../../../src/core/quotes/quotes-grid.ts';
import {
  addComment,
  downloadAttachment,
  getQuoteHistory,
  getRevision,
  listAttachments,
  listComments,
  removeAttachment,
  uploadAttachment,
} from '../../../src/core/quotes/record-operations.ts';
import { json } from '../../../src/server/db/columns.ts';
import { addOpportunity, addQuote } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, partner] = [await app.as('rep'), await app.as('partner')];
const twoTier = () =>
  addQuote(app, {
    region: 'EMEA',
    fields: { sales_channel: 'T2', reseller_pct: '20', distributor_pct: '7.77', champion__c: 'A secret ally' },
  });
const attach = (id: string, audience: 'internal' | 'shared', file: File) =>
  rep.upload(uploadAttachment, { module: 'quotes', id, category: 'other', audience }, file);

describe('who sees a quote', () => {
  test.each([
    [
      'North America',
      'DIRECT',
      ['rep', 'director', 'dealdesk', 'finance', 'legal', 'ops', 'cro', 'admin'],
      ['rep2', 'director2', 'channel', 'partner', 'gam', 'services'],
    ],
    ['APJ', 'DIRECT', ['director2'], ['channel', 'partner']],
    ['EMEA', 'T1', ['channel', 'partner'], ['director2', 'rep2']],
  ])(
    'in %s, %s: the same people by id, in the grid, its counts and its export',
    async (region, sales_channel, seeing, blind) => {
      const { id, number } = await addQuote(app, { region, fields: { sales_channel } });
      for (const login of [...seeing, ...blind]) {
        const user = await app.as(login);
        const answers = [
          (await user.send(getQuote, { id })).status === 200,
          (await user.send(listComments, { id })).status === 200,
          (await user.call(quotesGrid.list, { search: number })).rows.length === 1,
          (await user.call(quotesGrid.count, { search: number }))[0]!.count === 1,
          (await user.download(quotesGrid.export, { search: number, format: 'csv' })).includes(number),
        ];
        expect(answers, login).toEqual(answers.map(() => seeing.includes(login)));
      }
    },
  );

  test('a hidden quote is not found, rather than forbidden', async () => {
    const { id } = await addQuote(app);
    await expect((await app.as('rep2')).call(getQuote, { id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test("a reseller's user learns neither the distributor's rate nor the net, nor anything internal", async () => {
    const { id, number } = await twoTier();
    await rep.call(addComment, { id, text: 'A secret plan' });
    await rep.call(addComment, { id, text: 'For the partner', is_internal: false });
    const hidden = await attach(id, 'internal', new File(['x'], 'secret.txt'));
    const net = (await rep.call(quotesGrid.list, { search: number })).rows[0]!.total;

    const reads = [getQuote, getRevision, listComments, listAttachments, getQuoteHistory].map((operation) =>
      partner.call(operation, { id }),
    );
    const everything = JSON.stringify([
      await Promise.all(reads),
      await partner.call(quotesGrid.list, { search: number }),
    ]);
    expect(everything).toContain('For the partner');
    expect(everything).toContain('9600.00');
    for (const secret of ['"7.77"', net, 'secret']) expect(everything).not.toContain(secret);
    await expect(partner.download(downloadAttachment, { id: hidden.id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
});

describe('attachments', () => {
  test('keep their bytes under a cleaned name', async () => {
    const { id } = await addQuote(app);
    const bytes = Uint8Array.from([0, 255, 13, 10]);
    const stored = await attach(id, 'internal', new File([bytes], 'Größe <v2> & more.pdf'));
    expect(stored.name).toBe('Größe__v2____more.pdf');
    expect(await rep.download(downloadAttachment, { id: stored.id })).toEqual(Buffer.from(bytes));
    await expect((await app.as('legal')).call(removeAttachment, { id: stored.id })).rejects.toMatchObject({
      code: 'FORBIDDEN',
    });
    await rep.call(removeAttachment, { id: stored.id });
    expect(await rep.call(listAttachments, { id })).toEqual([]);
  });

  test('may be 10,240 KB and not a byte more', async () => {
    const { id } = await addQuote(app);
    const ofSize = (size: number) => attach(id, 'internal', new File([new Uint8Array(size)], 'big.bin'));
    await expect(ofSize(10_240 * 1024 + 1)).rejects.toMatchObject({
      code: 'TOO_LARGE',
      message: expect.stringContaining('10,240 KB'),
    });
    await ofSize(10_240 * 1024);
    expect((await rep.call(listAttachments, { id })).map(({ size }) => size)).toEqual([10_240 * 1024]);
  });
});

describe('the grid', () => {
  test('sorts and pages on the server, and takes search text literally', async () => {
    const opportunity = await addOpportunity(app);
    for (let quantity = 1; quantity <= 51; quantity++) {
      await addQuote(app, {
        opportunity,
        fields: { quote_name: quantity === 7 ? "100% O'Brien" : 'Plain' },
        lines: [{ sku: 'PS-DAY', quantity }],
      });
    }
    const list = (query: object) =>
      rep.call(quotesGrid.list, { opportunity_id: opportunity.id, sort: { id: 'total', desc: true }, ...query });
    const [first, second] = [await list({}), await list({ page: 1 })];
    expect([first.rows.length, first.has_more, first.rows[0]!.total]).toEqual([50, true, '127500.00']);
    expect([second.rows.map(({ total }) => total), second.has_more]).toEqual([['2500.00'], false]);
    expect((await list({ search: '%' })).rows.map(({ name }) => name)).toEqual(["100% O'Brien"]);
    expect((await list({ filters: { show: ['primary'], created: ['2027-01-15', '2027-01-15'] } })).rows).toHaveLength(
      1,
    );
    await expect(list({ sort: { id: 'name; drop table quotes', desc: true } })).rejects.toMatchObject({
      code: 'VALIDATION',
    });
    await expect(list({ filters: { created: ['soon', ''] } })).rejects.toMatchObject({ code: 'VALIDATION' });
  });

  test('a saved view belongs to its user, and saving its name again replaces it', async () => {
    await rep.call(saveView, { module: 'quotes', name: 'Mine', query: 'show=primary' });
    await rep.call(saveView, { module: 'quotes', name: 'Mine', query: 'show=mine' });
    expect(await rep.call(listSavedViews, { module: 'quotes' })).toMatchObject([{ name: 'Mine', query: 'show=mine' }]);
    expect(await partner.call(listSavedViews, { module: 'quotes' })).toEqual([]);
  });
});

test('changes to the opportunity are offered once; those not taken are dismissed', async () => {
  const opportunity = await addOpportunity(app);
  const { id, version } = await addQuote(app, { opportunity });
  const fields = {
    ...opportunity.fields,
    payment_term_days: 45,
    payment_term_name: 'Net 45',
    contract_start_date: '2027-03-01',
  };
  await app.ctx.db
    .updateTable('opportunities')
    .set({ fields: json(fields) })
    .where('id', '=', opportunity.id)
    .execute();

  expect(await rep.call(listOpportunityChanges, { id })).toEqual([
    { field: 'contract_start_date', label: 'Start date', on_quote: '01-Feb-2027', in_crm: '01-Mar-2027' },
    { field: 'payment_term_days', label: 'Payment term', on_quote: 'Net 30', in_crm: 'Net 45' },
  ]);
  const quote = await rep.call(takeOpportunityChanges, { id, version, fields: ['payment_term_days'] });
  expect(quote.fields).toMatchObject({
    payment_term_days: 45,
    payment_term_name: 'Net 45',
    contract_start_date: '2027-02-01',
  });
  expect(await rep.call(listOpportunityChanges, { id })).toEqual([]);
});

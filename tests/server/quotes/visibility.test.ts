import { describe, expect, test } from 'vitest';
import { raiseMidTermQuote } from '../../../src/core/features/contracts/operations.ts';
import { getOpportunity } from '../../../src/core/features/crm/operations.ts';
import { getDocument } from '../../../src/core/features/documents/operations.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { listSavedViews, saveView } from '../../../src/core/foundation/grids/view-operations.ts';
import {
  createQuote,
  getQuote,
  listOpportunityChanges,
  moveQuote,
  prepareQuote,
  releaseQuote,
  takeOpportunityChanges,
} from '../../../src/core/quote/operations.ts';
import { quotesGrid } from '../../../src/core/quote/quotes-grid.ts';
import {
  addComment,
  downloadAttachment,
  getQuoteHistory,
  getRevision,
  listAttachments,
  listComments,
  listComparable,
  removeAttachment,
  uploadAttachment,
} from '../../../src/core/quote/record-operations.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, partner] = [await app.as('rep'), await app.as('partner')];
const distributor = await app.as('distributor');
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

describe("a partner's own user", () => {
  const ownDraft = () =>
    addQuote(app, {
      owner: 'partner',
      fields: { sales_channel: 'T2', reseller_pct: '20', distributor_pct: '7.77' },
      lines: [{ sku: 'NM-CLOUD', quantity: 10, distributor_pct: '7.77' }],
    });
  const edit = (user: typeof rep, { id, version }: { id: string; version: number }, command: object) =>
    user.send(editQuote, { id, version, key: crypto.randomUUID(), commands: [command] });
  const setFields = (fields: object) => ({ type: 'set_fields', fields });

  test('sees only the quotes that are sold through them, even on their own opportunity', async () => {
    const opportunity = await addOpportunity(app, { fields: { sales_channel: 'T2' } });
    for (const [fields, expected] of [
      [{ sales_channel: 'T2' }, [200, 200]],
      [{ sales_channel: 'T1' }, [200, 404]],
      [{ sales_channel: 'DIRECT' }, [404, 404]],
      [{ partner_account_id: 'a former reseller' }, [404, 200]],
      [{ opportunity_distributorx: 'a former distributor' }, [200, 404]],
    ] as const) {
      const { id } = await addQuote(app, { opportunity, fields });
      const statuses = [
        (await partner.send(getQuote, { id })).status,
        (await distributor.send(getQuote, { id })).status,
      ];
      expect(statuses, JSON.stringify(fields)).toEqual(expected);
    }
  });

  test('does not read what the other partner added', async () => {
    const { id } = await twoTier();
    await distributor.call(addComment, { id, text: 'Our price is fine' });
    const order = { module: 'quotes', id, category: 'purchase-order', audience: 'shared' } as const;
    const file = await distributor.upload(uploadAttachment, order, new File(['8,854.08'], 'order.txt'));
    for (const [user, count, status] of [
      [rep, 1, 200],
      [distributor, 1, 200],
      [partner, 0, 404],
    ] as const) {
      expect(await user.call(listComments, { id })).toHaveLength(count);
      expect(await user.call(listAttachments, { id })).toHaveLength(count);
      expect((await user.send(downloadAttachment, file)).status).toBe(status);
    }
  });

  test('does not see a revision that was issued before the quote was theirs', async () => {
    const opportunity = await addOpportunity(app, { fields: { sales_channel: 'T1' } });
    const { id, version } = await submit(
      rep,
      await addQuote(app, { opportunity, fields: { sales_channel: 'DIRECT' } }),
    );
    await edit(rep, await rep.call(moveQuote, { id, version, action: 'revise' }), setFields({ sales_channel: 'T1' }));
    await rep.call(releaseQuote, { id, revision: 2, is_released: true });
    expect(await partner.call(listComparable, { id })).toMatchObject([{ revision: 2 }]);
    for (const operation of [getRevision, getDocument]) {
      const read = async (revision: number) =>
        (await partner.send(operation, { id, revision, audience: 'CUSTOMER' })).status;
      expect([await read(1), await read(2)]).toEqual([404, 200]);
    }
  });

  test("reads none of the sales team's notes, on the opportunity or in the answer to a repeated request", async () => {
    const { id, opportunity_id } = await twoTier();
    const notes = { sources: json({ champion__c: 'secret' }), questions: json({ opp_pod__c: 'Is it “secret”?' }) };
    await app.ctx.db.updateTable('opportunities').set(notes).where('id', '=', opportunity_id).execute();
    const repeat = { quote_id: id, contract_id: id, deal_type: 'U', start_date: '2027-02-01' } as const;
    for (const answer of [
      await partner.call(getOpportunity, { id: opportunity_id }),
      await partner.call(prepareQuote, { opportunity_id }),
      await (await partner.send(raiseMidTermQuote, repeat)).json(),
    ]) {
      expect.soft(JSON.stringify(answer)).not.toMatch(/secret|"7\.77"/);
    }
  });

  test("cannot learn the distributor's price from an adjustment that is refused", async () => {
    const quote = await ownDraft();
    const answerTo = async (adjustment: string) => (await edit(partner, quote, setFields({ adjustment }))).text();
    // The reseller pays 9,600.00, and the distributor 8,854.08.
    const refusals = [await answerTo('-8800'), await answerTo('-8900'), await answerTo('-9600')];
    expect(refusals).toEqual(refusals.map(() => expect.stringContaining('more than half')));
    expect(await answerTo('-4800')).toContain('version');

    const fields = { pricing_model: 'Device Based', number_of_local_access_points_s_1: 100, adjustment: '-99999999' };
    const creation = partner.call(createQuote, { opportunity_id: quote.opportunity_id, fields });
    await expect(creation).rejects.toThrow('more than half');
  });

  test("cannot confirm a guess at the distributor's rate", async () => {
    const quote = await ownDraft();
    const [line] = (await partner.call(getQuote, quote)).lines;
    for (const distributor_pct of ['7.77', '8']) {
      const commands = [
        setFields({ distributor_pct }),
        { type: 'update_lines', lines: [{ id: line!.id, distributor_pct }] },
      ];
      for (const command of commands) expect.soft((await edit(partner, quote, command)).status).toBe(403);
    }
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

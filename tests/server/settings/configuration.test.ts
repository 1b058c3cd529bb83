import { describe, expect, onTestFinished, test } from 'vitest';
import { demoLogo } from '../../../mocks/demo/company/logo.ts';
import { quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import {
  getApprovalPolicy,
  publishApprovalPolicy,
  saveApprovalDraft,
} from '../../../src/core/features/approvals/policy-operations.ts';
import { listClauses, saveClause } from '../../../src/core/features/clauses/operations.ts';
import { createQuote } from '../../../src/core/quote/operations.ts';
import type { FormField } from '../../../src/core/reference/forms/definition.ts';
import { getQuoteForm, publishQuoteForm } from '../../../src/core/reference/forms/operations.ts';
import type { FieldValues } from '../../../src/core/reference/quote-fields/fields.ts';
import {
  contractingEntities,
  lookups,
  paymentTerms,
  slas,
} from '../../../src/core/reference/settings/configuration-tables.ts';
import {
  getEntityLogo,
  removeEntityLogo,
  searchAuditTrail,
  setEntityLogo,
} from '../../../src/core/reference/settings/operations.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [it, rep] = [await app.as('it'), await app.as('rep')];

const create = async (fields: FieldValues = {}) =>
  rep.call(createQuote, { opportunity_id: (await addOpportunity(app)).id, fields });
const trail = async (filter = {}) => (await it.call(searchAuditTrail, filter)).entries.map(({ summary }) => summary);

async function publishFields(change: (fields: FormField[]) => FormField[]) {
  const { fields, rules, version } = await it.call(getQuoteForm, {});
  await it.call(publishQuoteForm, { fields: change(fields), rules, version });
}

describe('reference tables', () => {
  test('a new payment term is offered, names its quotes, and stays valid once inactive', async () => {
    await it.call(paymentTerms.save, { days: 120, name: 'Four months' });
    expect((await create({ payment_term_days: 120 })).fields.payment_term_name).toBe('Four months');

    await it.call(paymentTerms.save, { days: 120, name: 'Four months', is_active: false, version: 1 });
    expect((await rep.call(getQuoteForm, {})).lookups.payment_term!.at(-1)).toEqual({
      value: '120',
      label: 'Four months',
      is_active: false,
    });
    expect(await trail({ text: 'payment 120' })).toEqual([
      'Changed the payment term 120: Active from yes to no',
      'Added the payment term 120: Name Four months; Active yes',
    ]);
  });

  test('of two changes to one version, one wins and the other is stale', async () => {
    const outcomes = await Promise.allSettled(
      ['Office hours', 'Weekdays'].map((name) => it.call(slas.save, { id: '8/5', name, version: 1 })),
    );
    expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: { code: 'STALE' } }]);
  });

  test.each([
    [slas, { id: '24/7', name: 'Again' }, 'id'],
    [paymentTerms, { days: 366, name: 'Never' }, 'days'],
    [lookups, { family: 'deal_type', value: 'X', label: 'X', position: 1 }, 'family'],
    [lookups, { family: 'currency', value: 'Franc', label: 'Franc', position: 1 }, 'value'],
  ])('a bad row is refused, naming its column (%#)', async (table, row, column) => {
    await expect(it.call(table.save, row)).rejects.toMatchObject({
      code: 'VALIDATION',
      fields: { [column]: expect.any(String) },
    });
  });

  test('an entity needs a real time zone, and can then be quoted from', async () => {
    const [like] = await it.call(contractingEntities.list, {});
    const entity = { ...like, id: 'KK', name: 'Examplar 株式会社', version: null };
    await expect(it.call(contractingEntities.save, { ...entity, time_zone: 'Mars/Olympus' })).rejects.toThrow(
      'Choose a time zone',
    );
    await expect(create({ contracting_entity_id: 'KK' })).rejects.toThrow('"KK" is not one of the choices.');
    await it.call(contractingEntities.save, { ...entity, time_zone: 'Asia/Tokyo' });
    expect((await create({ contracting_entity_id: 'KK' })).fields.contracting_entity_name).toBe('Examplar 株式会社');
  });
});

describe('a logo', () => {
  const png = demoLogo().bytes;
  const send = (bytes: Uint8Array) =>
    it.upload(setEntityLogo, { id: 'LTD' }, new File([Buffer.from(bytes)], 'logo.jpg', { type: 'image/jpeg' }));

  test('is stored as what its bytes say it is, and can be removed', async () => {
    await send(png);
    expect((await it.call(getEntityLogo, { id: 'LTD' })).data_url).toMatch(/^data:image\/png;base64,iVBOR/);
    await it.call(removeEntityLogo, { id: 'LTD' });
    expect(await it.call(getEntityLogo, { id: 'LTD' })).toEqual({ data_url: null });
  });

  test.each([
    ['an SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'PNG or JPEG'],
    ['a PNG that is cut short', png.slice(0, -40), 'undamaged'],
    ['a PNG with damaged pixels', Buffer.from(png).fill(7, png.length - 80, png.length - 40), 'undamaged'],
    ['a JPEG without a picture', Buffer.from('ffd8ffe000040000', 'hex'), 'undamaged'],
    ['a large file', Buffer.alloc(513 * 1024), 'at most 512 KB'],
  ])('is refused when it is %s', async (_what, bytes, message) => {
    await expect(send(bytes)).rejects.toThrow(message);
  });
});

describe('the quote form', () => {
  test('the server runs its checks, defaults and rules', async () => {
    await expect(create({ contract_length: 61, has_evaluation: true })).rejects.toMatchObject({
      fields: {
        contract_length: 'Length in months should be between 1 and 60.',
        evaluation_period: 'Please enter both dates.',
      },
    });
    expect((await create({ quote_type: 'ELA', evaluation_start_date: '2027-01-01' })).fields).toMatchObject({
      contract_length: 36,
      has_evaluation: false,
      evaluation_start_date: null,
    });
  });

  test('a cycle and a stale version are refused', async () => {
    const { fields, rules, version } = await it.call(getQuoteForm, {});
    const back = {
      name: 'Back',
      condition: 'contract_length int-gt-than 12',
      effect: 'UPDATE_DEFAULT_VALUE',
      target: 'quote_type',
      value: 'ELA',
    } as const;
    await expect(it.call(publishQuoteForm, { fields, rules: [...rules, back], version })).rejects.toThrow(
      'The rules form a cycle: Quote type → Length in months → Quote type.',
    );
    await expect(it.call(publishQuoteForm, { fields, rules, version: version + 1 })).rejects.toMatchObject({
      code: 'STALE',
    });
  });

  test('an added field is required of older drafts, decides approvals, and cannot be removed from under its rule', async () => {
    const older = await addQuote(app);
    for (const [position, value] of ['Nobody', 'Rival'].entries())
      await it.call(lookups.save, { family: 'competitor', value, label: value, position });
    const competitor: FormField = {
      field: 'competitor',
      label: 'Competitor',
      group: 'Customer',
      renderer: 'Select',
      family: 'competitor',
      is_required: true,
    };
    const earlier = await trail({ area: 'form' });
    await publishFields((fields) => [...fields, competitor]);
    onTestFinished(() =>
      publishFields((fields) =>
        fields.map((each) => (each.field === 'competitor' ? { ...each, is_required: false } : each)),
      ),
    );
    expect(await trail({ area: 'form' })).toEqual([
      'Published the quote form: added the field "Competitor"',
      ...earlier,
    ]);
    await expect(submit(rep, older)).rejects.toThrow('Competitor: Please select a value.');

    const desk = await app.as('dealdesk');
    const { version, policy } = await desk.call(getApprovalPolicy, {});
    const condition = { match: 'all', conditions: [{ field: 'competitor', operator: 'equals', value: 'Rival' }] };
    const rule = { id: 'contested', name: 'Contested deal', group_id: 'deal-desk', is_active: true, condition };
    const draft = await desk.call(saveApprovalDraft, {
      version,
      policy: { ...policy, rules: [...policy.rules, rule] },
    });
    await desk.call(publishApprovalPolicy, { version: draft.version, note: 'Watch contested deals' });
    const contested = await submit(rep, await addQuote(app, { fields: { competitor: 'Rival' } }));
    expect(JSON.stringify(await rep.call(quoteApproval, { quote_id: contested.id }))).toContain('Contested deal');
    expect((await submit(rep, await addQuote(app, { fields: { competitor: 'Nobody' } }))).status_id).toBe('APPROVED');

    await expect(publishFields((fields) => fields.slice(0, -1))).rejects.toThrow('An approval rule tests Competitor.');
  });

  test("a field cannot be removed from under a clause's rule, until the clause is retired", async () => {
    const legal = await app.as('legal');
    const clause = {
      ...(await legal.call(listClauses, {})).clauses[0]!,
      usage: 'BY_RULE' as const,
      condition: { match: 'all', conditions: [{ field: 'procurement_email', operator: 'is_known' }] },
    };
    const { version } = await legal.call(saveClause, clause);
    const remove = () => publishFields((fields) => fields.filter(({ field }) => field !== 'procurement_email'));
    await expect(remove()).rejects.toThrow(`The rule of the clause "${clause.title}" tests Procurement email.`);
    await legal.call(saveClause, { ...clause, version, usage: 'RETIRED' });
    await remove();
  });
});

test('the audit trail is searched by word, author and day, and holds no quote', async () => {
  await it.call(slas.save, { id: 'ODD', name: '100% _odd_' });
  const entry = 'Added the SLA ODD: Name 100% _odd_; Active yes';
  expect(await trail({ text: 'indy 100%' })).toEqual([entry]);
  expect(await trail({ text: 'odd', from: '2027-01-15', to: '2027-01-15' })).toEqual([entry]);
  expect(await trail({ text: 'odd', to: '2027-01-14' })).toEqual([]);
  expect(await trail({ text: 'Robin' })).toEqual([]);
  await expect(rep.call(searchAuditTrail, {})).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

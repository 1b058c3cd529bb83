import { expect, test } from 'vitest';
import { channelTermsOf, type Given } from '../../../src/core/features/crm/derive-fields.ts';
import { DEFAULT_MAPPING } from '../../../src/core/features/crm/mapping.ts';
import { createQuote } from '../../../src/core/quote/operations.ts';
import type { FieldValues } from '../../../src/core/reference/quote-fields/fields.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { edit, quoteNow } from '../../support/approvals.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const rep = await app.as('rep');

const IN_THE_CRM = {
  partner_account_id: 'a reseller',
  opportunity_distributorx: 'a distributor',
  partner_payment_term: null,
  account_payment_term: 'Net 15',
  account_sla: '8/5',
  reseller_payment_term: null,
  reseller_sla: '12/5',
  distributor_payment_term: 'Net 60',
  distributor_sla: '24/7',
};

const termsWith = (values: FieldValues = {}) =>
  channelTermsOf({ mapping: DEFAULT_MAPPING, entities: [], values: { ...IN_THE_CRM, ...values } as Given['values'] });

async function twoTierOpportunity() {
  const channel_terms = termsWith();
  const opportunity = await addOpportunity(app, { fields: { sales_channel: 'T2', ...channel_terms.T2!.fields } });
  await app.ctx.db
    .updateTable('opportunities')
    .set({ channel_terms: json(channel_terms) })
    .where('id', '=', opportunity.id)
    .execute();
  return opportunity;
}

test('the payment term and the SLA follow the party that we invoice, unless the same edit sets them', async () => {
  const quote = await addQuote(app, { opportunity: await twoTierOpportunity() });
  async function after(fields: FieldValues) {
    await edit(rep, quote, { type: 'set_fields', fields });
    const { payment_term_days, sla } = (await quoteNow(rep, quote)).fields;
    return [payment_term_days, sla];
  }
  expect(await after({ sales_channel: 'DIRECT' })).toEqual([15, '8/5']);
  expect((await quoteNow(rep, quote)).sources.payment_term_days).toBe('Customer’s payment term');
  expect(await after({ sales_channel: 'T2', payment_term_days: 45 })).toEqual([45, '24/7']);
  // The CRM has no term for the reseller, so the seller must choose one.
  expect(await after({ sales_channel: 'T1' })).toEqual([null, '12/5']);
  await expect(submit(rep, quote)).rejects.toThrow('Payment term');
});

test("a quote that is created as direct has the customer's terms from the start", async () => {
  const { id } = await twoTierOpportunity();
  const quote = await rep.call(createQuote, { opportunity_id: id, fields: { sales_channel: 'DIRECT' } });
  expect(quote.fields).toMatchObject({ payment_term_days: 15, payment_term_name: 'Net 15', sla: '8/5' });
});

test('a term agreed for the deal holds in any channel, and one agreed with its partner does not hold for the customer', () => {
  const daysWith = (values: FieldValues) =>
    Object.values(termsWith(values)).map(({ fields }) => fields.payment_term_days);
  expect(daysWith({ opp_payment_term: 'Net 90' })).toEqual([90, 90, 90]);
  expect(daysWith({ partner_payment_term: 'Net 90' })).toEqual([15, 90, 90]);
});

import { DEMO_DISTRIBUTOR, DEMO_RESELLER } from '../../../mocks/demo/company/people.ts';
import { quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import { writeQuoteClause } from '../../../src/core/features/clauses/operations.ts';
import { sendQuote } from '../../../src/core/features/documents/operations.ts';
import { formatAmount } from '../../../src/core/foundation/money/format.ts';
import { getQuote, moveQuote } from '../../../src/core/quote/operations.ts';
import { addComment, uploadAttachment } from '../../../src/core/quote/record-operations.ts';
import { savePartnerException } from '../../../src/core/reference/channel/programme.ts';
import { getQuoteForm, publishQuoteForm } from '../../../src/core/reference/forms/operations.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { quoteNow, seenTask } from '../../support/approvals.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import type { TestApp } from '../../support/test-app.ts';

/** Planted in every value that is for our staff alone. */
export const STAFF_ONLY = 'XSTAFF';
/** Planted in every value that is between us and the distributor. */
export const DISTRIBUTOR_ONLY = 'XDIST';
const DISTRIBUTOR_PCT = '7.731';
const PAYMENT_DAYS = 53;

async function plantInPolicy(app: TestApp) {
  const [ops, it] = [await app.as('ops'), await app.as('it')];
  for (const [{ id }, discount_pct] of [
    [DEMO_RESELLER, '21'],
    [DEMO_DISTRIBUTOR, DISTRIBUTOR_PCT],
  ] as const) {
    const scope = { family: null, sku: 'NM-CLOUD', starts_on: '2027-01-15', ends_on: '2027-01-15' };
    await ops.call(savePartnerException, {
      name: STAFF_ONLY,
      reason: STAFF_ONLY,
      partner_account_id: id,
      discount_pct,
      ...scope,
    });
  }
  const { fields, rules, version } = await it.call(getQuoteForm, {});
  const field = { group: 'Customer', renderer: 'TextInput' } as const;
  const added = [
    { ...field, field: 'rival', label: `Rival ${STAFF_ONLY}`, default_value: STAFF_ONLY, is_staff_only: true },
    { ...field, field: 'tender', label: 'Tender' },
  ];
  await it.call(publishQuoteForm, { version, rules, fields: [...fields, ...added] });
}

async function plantInOpportunity(app: TestApp) {
  const internal = ['rival', 'champion__c', 'opportunity_created_by', 'sales_director_name', 'a_field_added_later'];
  const opportunity = await addOpportunity(app, {
    team: ['rep', 'partner', 'distributor'],
    fields: {
      ...Object.fromEntries(internal.map((name) => [name, STAFF_ONLY])),
      sales_channel: 'T2',
      tender: 'T-17',
      opp_payment_term: DISTRIBUTOR_ONLY,
      payment_term_name: DISTRIBUTOR_ONLY,
      payment_term_days: PAYMENT_DAYS,
    },
  });
  const notes = json({ champion__c: STAFF_ONLY });
  await app.ctx.db
    .updateTable('opportunities')
    .set({ sources: notes, questions: notes })
    .where('id', '=', opportunity.id)
    .execute();
  return opportunity;
}

const BUSINESS_CASE = { reason: 'OTHER', competitor: STAFF_ONLY, note: STAFF_ONLY };

/** Two-tier quotes in each state, with a marker in every value that a partner must not get. */
export async function plantMarkers(app: TestApp) {
  await plantInPolicy(app);
  const [rep, director, legal] = [await app.as('rep'), await app.as('director'), await app.as('legal')];
  const seen = async ({ id }: { id: string }) => ({ id, version: (await quoteNow(rep, { id })).version });

  async function draft(owner = 'rep') {
    const lines = [
      { sku: 'NM-CLOUD', quantity: 11 },
      { sku: 'NM-APP-300', distributor_pct: DISTRIBUTOR_PCT },
    ];
    const quote = await addQuote(app, {
      owner,
      opportunity: await plantInOpportunity(app),
      lines,
      fields: { discount_pct: '12' },
    });
    await rep.call(addComment, { id: quote.id, text: STAFF_ONLY });
    const attachment = { module: 'quotes', id: quote.id, category: 'other', audience: 'internal' } as const;
    await rep.upload(uploadAttachment, attachment, new File([STAFF_ONLY], `${STAFF_ONLY}.txt`));
    for (const [title, printed_for] of [
      [DISTRIBUTOR_ONLY, 'BUYER'],
      ['Paying', 'EVERYONE'],
    ] as const) {
      const wording = 'Pay within {{payment_term_days}} days.';
      await rep.call(writeQuoteClause, { ...(await seen(quote)), title, wording, printed_for });
    }
    return quote;
  }

  async function approved(owner = 'rep') {
    const quote = await submit(rep, await draft(owner), BUSINESS_CASE);
    for (const approver of [director, legal]) {
      await approver.call(quoteApproval, {
        action: 'approve',
        comment: STAFF_ONLY,
        ...(await seenTask(approver, quote)),
      });
    }
    const link = { id: quote.id, revision: 1 };
    await rep.call(sendQuote, { ...link, audience: 'RESELLER', email: 'partner@example.com' });
    await rep.call(sendQuote, { ...link, audience: 'DISTRIBUTOR', email: `${DISTRIBUTOR_ONLY}@example.org` });
    return quote;
  }

  async function rejected(owner: string) {
    const quote = await submit(rep, await draft(owner), BUSINESS_CASE);
    await director.call(quoteApproval, { action: 'reject', reason: STAFF_ONLY, ...(await seenTask(director, quote)) });
    return quote;
  }

  async function accepted(owner: string) {
    return rep.call(moveQuote, {
      ...(await seen(await approved(owner))),
      action: 'accept',
      purchase_order: DISTRIBUTOR_ONLY,
    });
  }

  const pending = await submit(rep, await draft(), BUSINESS_CASE);
  const { totals } = (await rep.call(getQuote, pending)).frozen!.result;
  const figures = (amount: string) => [amount, formatAmount(amount, 'USD')];
  return {
    /** The quotes that one partner's user sees: their own in each state, and one of ours. */
    quotesFor: async (owner: string) => [
      await draft(owner),
      await approved(owner),
      await rejected(owner),
      await accepted(owner),
      pending,
    ],
    staffOnly: [STAFF_ONLY, ...figures(totals.standard), director.user.name],
    distributorOnly: [
      DISTRIBUTOR_ONLY,
      DISTRIBUTOR_PCT,
      ...figures(totals.net),
      `${PAYMENT_DAYS} days`,
      `days":${PAYMENT_DAYS}`,
      `days":"${PAYMENT_DAYS}`,
    ],
  };
}

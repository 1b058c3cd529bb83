import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { channelOf, type Contract } from '../../../core/features/contracts/contract.ts';
import type { RaisedQuote } from '../../../core/features/contracts/operations.ts';
import { AppError, hasCode, invalidField } from '../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../core/foundation/api/parse-input.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import type { Opportunity } from '../../../core/reference/opportunities/opportunity.ts';
import { checkMayQuoteChannel } from '../../../core/reference/quote-fields/field-rules.ts';
import {
  DEAL_TYPE_LABELS,
  type FieldValues,
  type QuoteFields,
  quoteFieldsSchema,
} from '../../../core/reference/quote-fields/fields.ts';
import type { TermFields } from '../../../core/reference/quote-fields/term.ts';
import { today, type UserContext } from '../../foundation/platform/context.ts';
import { answerWithQuote } from '../../quote/record/answer-with-quote.ts';
import { type NewQuote, quoteExists } from '../../quote/record/insert-quote.ts';
import { withNegotiatedDefaults } from '../../reference/channel/negotiated.ts';
import { checkQuoteFields } from '../../reference/forms/check-quote-fields.ts';
import { loadOpportunity } from '../crm/opportunities/load-opportunity.ts';
import { createRenewalOpportunity } from '../crm/write-back/create-renewal-opportunity.ts';

const MAX_NAME_LENGTH = 120;

/** Runs the work that drafts a quote of this id, unless an earlier request has done so. */
export function raiseOnce(
  ctx: UserContext,
  quoteId: string | undefined,
  draft: (ctx: UserContext, id: string) => Promise<unknown>,
): Promise<Quote> {
  if (!can(ctx.actor, 'create_quote')) throw new AppError('FORBIDDEN', 'Your roles do not allow creating quotes.');
  const id = quoteId ?? randomUUID();
  return answerWithQuote(ctx, id, async (ctx) => {
    await sql`select pg_advisory_xact_lock(hashtext(${id}))`.execute(ctx.db);
    if (!(await quoteExists(ctx, id))) await draft(ctx, id);
  });
}

export type Header = Pick<NewQuote, 'opportunity_id' | 'sources'> & { fields: QuoteFields };

/** A standard quote's header: the opportunity's fields under the given ones, with the form's defaults. */
export async function headerFrom(ctx: UserContext, mirrored: Opportunity, own: FieldValues): Promise<Header> {
  const opportunity = await withNegotiatedDefaults(ctx, mirrored);
  const merged = { ...opportunity.fields, quote_type: 'STANDARD', ...own };
  // No form was shown. What it would have asked for, such as an unknown payment term, is asked for on submitting.
  const completed = await checkQuoteFields(ctx, merged).catch((error: unknown) => {
    if (hasCode(error, 'VALIDATION')) return merged;
    throw error;
  });
  const fields = parseInput(quoteFieldsSchema, completed);
  checkMayQuoteChannel(ctx.actor, fields);
  const sources = Object.entries(opportunity.sources).filter(([name]) => !(name in own));
  return { opportunity_id: opportunity.id, fields, sources: Object.fromEntries(sources) };
}

interface RaisedDeal {
  deal_type: 'R' | 'TU' | 'U' | 'C';
  /** Those that the name mentions. The first lends its account, partners and currency. */
  contracts: readonly [Contract, ...Contract[]];
  term: TermFields;
  amount_to_renew?: string;
}

async function createOpportunity(
  ctx: UserContext,
  name: string,
  { deal_type, contracts: [contract], term, amount_to_renew }: RaisedDeal,
): Promise<Opportunity> {
  const origin = await ctx.db
    .selectFrom('contracts')
    .innerJoin('quotes', 'quotes.id', 'contracts.quote_id')
    .select('opportunity_id')
    .where('contracts.id', '=', contract.id)
    .executeTakeFirst();
  const due = deal_type === 'R' ? contract.end_date : term.contract_start_date;
  return createRenewalOpportunity(ctx, {
    name,
    deal_type,
    account_id: contract.account_id,
    partner_account_id: contract.partner_account_id,
    distributor_account_id: contract.distributor_account_id,
    currency_code: contract.currency_code,
    start_date: term.contract_start_date,
    close_date: due > today(ctx) ? due : today(ctx),
    amount_to_renew: amount_to_renew ?? null,
    like_opportunity_id: origin?.opportunity_id ?? null,
  });
}

/** The header of a quote about contracts, on the chosen opportunity or on a new one. */
export async function headerFor(ctx: UserContext, { opportunity_id }: RaisedQuote, deal: RaisedDeal): Promise<Header> {
  const [contract] = deal.contracts;
  const subject = `${DEAL_TYPE_LABELS[deal.deal_type]} of ${deal.contracts.map(({ number }) => number).join(', ')}`;
  const name = `${contract.account_name}: ${subject}`.slice(0, MAX_NAME_LENGTH);
  const opportunity = opportunity_id
    ? await loadOpportunity(ctx, opportunity_id)
    : await createOpportunity(ctx, name, deal);
  if (opportunity.account_id !== contract.account_id)
    throw invalidField('opportunity_id', `Choose an opportunity of ${contract.account_name}.`);
  return headerFrom(ctx, opportunity, {
    quote_name: subject.slice(0, MAX_NAME_LENGTH),
    deal_type: deal.deal_type,
    currency_code: contract.currency_code,
    contract_start_date: deal.term.contract_start_date,
    contract_length: deal.term.contract_length ?? null,
    contract_end_date: deal.term.contract_end_date ?? null,
    // What is added to a contract is sold through its channel. A renewal may take another.
    ...(deal.deal_type !== 'R' && { sales_channel: channelOf(contract) }),
  });
}

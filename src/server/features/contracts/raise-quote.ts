import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { channelOf, type Contract, haveSamePartners } from '../../../core/features/contracts/contract.ts';
import type { RaisedQuote } from '../../../core/features/contracts/operations.ts';
import { isProvisional } from '../../../core/features/crm/record-id.ts';
import { AppError, hasCode, invalidField } from '../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../core/foundation/api/parse-input.ts';
import { addDays } from '../../../core/foundation/time/dates.ts';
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
import { lockOpportunity } from '../../quote/record/load-quote.ts';
import { withNegotiatedDefaults } from '../../reference/channel/negotiated.ts';
import { checkQuoteFields } from '../../reference/forms/check-quote-fields.ts';
import { readAccountFields } from '../crm/accounts/account-fields.ts';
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
  deal_type: 'R' | 'TU' | 'U' | 'C' | 'E';
  /** What its name begins with, in place of the deal type. */
  title?: string;
  /** Those that the name mentions. */
  contracts: readonly Contract[];
  term: TermFields;
  /** What is added to a contract is sold through its channel, and billed as often. A renewal may differ. */
  joinsContract: boolean;
  amount_to_renew?: string;
}

const PAYMENT_FIELDS = ['payment_term_days', 'payment_term_name', 'sla', 'sla_name'];
const ENTITY_FIELDS = ['contracting_entity_id', 'contracting_entity_name'];

/** The quote whose booking made a contract. An imported contract has none. */
function bookedQuoteOf(
  ctx: UserContext,
  { id }: Contract,
): Promise<Pick<Quote, 'opportunity_id' | 'fields'> | undefined> {
  return ctx.db
    .selectFrom('contracts')
    .innerJoin('quotes', 'quotes.id', 'contracts.quote_id')
    .select(['opportunity_id', 'fields'])
    .where('contracts.id', '=', id)
    .executeTakeFirst();
}

/** The terms that a contract was signed on still hold, unless the opportunity has its own or another party pays. */
function termsCarriedTo(opportunity: Opportunity, lead: Contract, booked: QuoteFields, deal: RaisedDeal): FieldValues {
  const { opp_payment_term, partner_payment_term, contracting_entity_id } = opportunity.fields;
  const names = [
    ...(haveSamePartners(opportunity, lead) && !opp_payment_term && !partner_payment_term ? PAYMENT_FIELDS : []),
    ...(isProvisional(opportunity.id) || !contracting_entity_id ? ENTITY_FIELDS : []),
    ...(deal.joinsContract ? ['billing_frequency'] : []),
  ];
  return Object.fromEntries(names.flatMap((name) => (booked[name] == null ? [] : [[name, booked[name]]])));
}

/** Either the opportunity that the user chose, or what Salesforce says about the accounts of a new one. */
type HeaderSource = { chosen: Opportunity } | { accountFields: FieldValues };

async function headerOf(ctx: UserContext, lead: Contract, source: HeaderSource, deal: RaisedDeal): Promise<Header> {
  const { deal_type, contracts, term } = deal;
  const subject = `${deal.title ?? DEAL_TYPE_LABELS[deal_type]} of ${contracts.map(({ number }) => number).join(', ')}`;
  const booked = await bookedQuoteOf(ctx, lead);
  const due = deal_type === 'R' ? addDays(term.contract_start_date, -1) : term.contract_start_date;
  const opportunity =
    'chosen' in source
      ? source.chosen
      : await createRenewalOpportunity(ctx, {
          name: `${lead.account_name}: ${subject}`.slice(0, MAX_NAME_LENGTH),
          deal_type,
          account_id: lead.account_id,
          partner_account_id: lead.partner_account_id,
          distributor_account_id: lead.distributor_account_id,
          currency_code: lead.currency_code,
          start_date: term.contract_start_date,
          close_date: due > today(ctx) ? due : today(ctx),
          amount_to_renew: deal.amount_to_renew ?? null,
          like_opportunity_id: booked?.opportunity_id ?? null,
          account_fields: source.accountFields,
        });
  if (opportunity.account_id !== lead.account_id)
    throw invalidField('opportunity_id', `Choose an opportunity of ${lead.account_name}.`);
  const carried = booked ? termsCarriedTo(opportunity, lead, booked.fields, deal) : {};
  const header = await headerFrom(ctx, opportunity, {
    ...carried,
    quote_name: subject.slice(0, MAX_NAME_LENGTH),
    deal_type,
    currency_code: lead.currency_code,
    contract_start_date: term.contract_start_date,
    contract_length: term.contract_length ?? null,
    contract_end_date: term.contract_end_date ?? null,
    ...(deal.joinsContract && { sales_channel: channelOf(lead) }),
  });
  const sources = Object.fromEntries(Object.keys(carried).map((name) => [name, `Contract ${lead.number}`]));
  return { ...header, sources: { ...header.sources, ...sources } };
}

/**
 * Drafts a quote about contracts, on the chosen opportunity or on a new one. `lead` lends it its account, partners,
 * currency and terms. `draft` must lock the contracts before it reads them.
 */
export async function raiseFromContract(
  ctx: UserContext,
  { quote_id, opportunity_id }: RaisedQuote,
  lead: Contract,
  draft: (ctx: UserContext, id: string, headerFor: (deal: RaisedDeal) => Promise<Header>) => Promise<unknown>,
): Promise<Quote> {
  const accountFields = opportunity_id ? {} : await readAccountFields(ctx, lead);
  return raiseOnce(ctx, quote_id, async (ctx, id) => {
    const chosen = opportunity_id ? await loadOpportunity(ctx, opportunity_id) : undefined;
    // Booking locks an opportunity and then its contracts, so this locks them in the same order.
    if (chosen) await lockOpportunity(ctx, chosen.id);
    await draft(ctx, id, (deal) => headerOf(ctx, lead, chosen ? { chosen } : { accountFields }, deal));
  });
}

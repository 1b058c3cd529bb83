import { sql } from 'kysely';
import type { WebhookEvent } from '../../../core/features/webhooks/operations.ts';
import { quoteEvents } from '../../../core/quote/events.ts';
import { viewPath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { isFrozen, type Snapshot } from '../../../core/quote/revisions/revision.ts';
import type { QuoteAction } from '../../../core/quote/transitions.ts';
import { type Listener, on } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { loadExplainedLines } from '../../quote/revisions/explained-lines.ts';
import { loadSnapshot } from '../../quote/revisions/revisions.ts';
import { queueDeliveries } from './deliver.ts';
import { describeChange, describeLines } from './quote-items.ts';

const ANNOUNCED: [QuoteAction, WebhookEvent][] = [
  ['approve', 'quote.approved'],
  ['accept', 'quote.accepted'],
  ['book', 'quote.completed'],
  ['void_acceptance', 'quote.acceptance_voided'],
  ['reverse_booking', 'quote.booking_reversed'],
];

/** Receivers depend on this shape, so fields are only ever added. It holds no cost or margin. */
async function payloadOf(
  ctx: Context,
  quote: Quote,
  snapshot: Snapshot,
): Promise<{ number: string } & Record<string, unknown>> {
  const { fields, result } = snapshot;
  const party = (id: string | null, name: unknown, billing_address: unknown = null): object | null =>
    id ? { id, name, billing_address } : null;
  return {
    id: quote.id,
    number: quote.number,
    revision: quote.revision,
    version: quote.version,
    status: quote.status_id,
    url: ctx.env.PUBLIC_URL + viewPath(quote.id),
    name: fields.quote_name,
    quote_type: quote.quote_type,
    deal_type: quote.deal_type,
    sales_channel: fields.sales_channel,
    opportunity_id: quote.opportunity_id,
    contracting_entity_id: fields.contracting_entity_id,
    customer: party(quote.account_id, quote.account_name, fields.account_billing_address),
    reseller: party(quote.partner_account_id, fields.reseller_name, fields.partner_billing_address),
    distributor: party(quote.distributor_account_id, fields.distributor_name, fields.distributor_billing_address),
    purchase_order: quote.purchase_order,
    payment_term_days: fields.payment_term_days ?? null,
    valid_until: quote.valid_until,
    currency_code: result.currency_code,
    contract_start_date: result.contract_start_date,
    contract_end_date: result.contract_end_date,
    adjustment: result.adjustment,
    totals: result.totals,
    years: result.years,
    lines: await describeLines(snapshot, await loadExplainedLines(ctx, quote.id, quote.revision)),
    ...describeChange(snapshot.basis.change),
    billing_frequency: fields.billing_frequency ?? 'ANNUAL',
    free_months: fields.free_months ?? 0,
    schedule: (isFrozen(snapshot) && snapshot.schedules) || null,
    shipments: snapshot.shipments,
  };
}

async function announce(ctx: Context, type: WebhookEvent, quoteId: string): Promise<void> {
  const webhooks = await ctx.db
    .selectFrom('webhooks')
    .select('id')
    .where('is_enabled', '=', true)
    .where(sql<boolean>`${type} = any(events)`)
    .forKeyShare()
    .execute();
  if (webhooks.length === 0) return;
  const quote = await loadQuote({ ...ctx, actor: null }, quoteId);
  const data = await payloadOf(ctx, quote, await loadSnapshot(ctx, quote));
  const webhookIds = webhooks.map(({ id }) => id);
  await queueDeliveries(ctx, webhookIds, type, data);
}

export const quoteAnnouncers: Listener[] = ANNOUNCED.map(([action, type]) =>
  on(quoteEvents[action], (ctx, quoteId) => announce(ctx, type, quoteId)),
);

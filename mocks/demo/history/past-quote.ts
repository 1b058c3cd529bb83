import { randomUUID } from 'node:crypto';
import { commitmentOf } from '../../../src/core/features/approvals/commitment.ts';
import type { MappedOpportunity } from '../../../src/core/features/crm/map-opportunity.ts';
import { dealProfile } from '../../../src/core/features/guidance/deal-profile.ts';
import { parseInput } from '../../../src/core/foundation/api/parse-input.ts';
import { sumDecimals, trimDecimal } from '../../../src/core/foundation/money/decimal.ts';
import { addDays, addMinutes } from '../../../src/core/foundation/time/dates.ts';
import { quoteCreated, quoteEdited, quoteEvents } from '../../../src/core/quote/events.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import type { Quote } from '../../../src/core/quote/quote.ts';
import { revenueOf } from '../../../src/core/quote/revenue.ts';
import { amountsBySku } from '../../../src/core/quote/revisions/amounts-by-sku.ts';
import type { Snapshot } from '../../../src/core/quote/revisions/revision.ts';
import { fitShipments } from '../../../src/core/quote/shipping.ts';
import { type QuoteAction, statusAfter, TRANSITIONS } from '../../../src/core/quote/transitions.ts';
import { selectClauses } from '../../../src/core/reference/clause-library/select-clauses.ts';
import { toUsd } from '../../../src/core/reference/costs/usd.ts';
import type { Person } from '../../../src/core/reference/identity/user.ts';
import { priceQuote } from '../../../src/core/reference/pricing/price-quote.ts';
import { quoteFieldsSchema } from '../../../src/core/reference/quote-fields/fields.ts';
import { assessDraft } from '../../../src/server/features/approvals/headroom/assess-draft.ts';
import type { EarlierDecision } from '../../../src/server/features/approvals/requests/earlier-approvals.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { completeBasis, currentBasis, skusOf } from '../../../src/server/quote/record/price-basis.ts';
import { freezeSnapshot } from '../../../src/server/quote/revisions/frozen-snapshot.ts';
import { explainAndPack } from '../../../src/server/quote/revisions/packed-lines.ts';
import { loadDraftClauses } from '../../../src/server/reference/clause-library/clauses-for-quote.ts';
import { checkQuoteFields } from '../../../src/server/reference/forms/check-quote-fields.ts';
import type { PastDeal } from './invent-deal.ts';
import { note } from './ledger.ts';
import { type Outcome, playApproval, type Stage } from './past-approval.ts';

const HOUR = 60;
const DAY = 24 * HOUR;
/** The readers are asked about one quote that has nothing of its own, so that they can remember their answers. */
const ANY_QUOTE_ID = '00000000-0000-0000-0000-000000000000';

export interface PastQuote {
  deal: PastDeal;
  opportunity: MappedOpportunity;
  owner: Person;
  number: string;
  /** The present instant. No simulated event is later than this. */
  present: string;
}

async function draftOf(ctx: Context, { deal, opportunity, owner, number }: PastQuote): Promise<Quote> {
  const fields = parseInput(quoteFieldsSchema, await checkQuoteFields(ctx, { ...opportunity.fields, ...deal.fields }));
  const {
    id: opportunity_id,
    name: opportunity_name,
    account_id,
    account_name,
    region,
    partner_account_id,
    distributor_account_id,
    sources,
  } = opportunity;
  return {
    ...{ id: randomUUID(), number, revision: 1, version: 1, owner, fields, sources, region },
    ...{ opportunity_id, opportunity_name, account_id, account_name, partner_account_id, distributor_account_id },
    ...{
      quote_type: fields.quote_type,
      deal_type: fields.deal_type,
      status_id: 'INCOMPLETE',
      pre_archive_status_id: null,
    },
    ...{
      is_renewal: false,
      is_coterm: false,
      is_primary: true,
      is_locked: false,
      is_released: false,
      is_expired: false,
    },
    ...{ valid_until: null, purchase_order: null, created_at: deal.created_at, updated_at: deal.created_at },
  };
}

async function snapshotOf(ctx: Context, quote: Quote, { lines, own_clauses }: PastDeal): Promise<Snapshot> {
  const content = { fields: quote.fields, lines, basis: await completeBasis(ctx, quote, skusOf(lines)) };
  const entity = await ctx.db
    .selectFrom('contracting_entities')
    .select(['name', 'address', 'time_zone', 'registration', 'logo_file_id'])
    .where('id', '=', quote.fields.contracting_entity_id ?? null)
    .executeTakeFirstOrThrow();
  const { offered, merge_values } = await loadDraftClauses(ctx, { ...quote, id: ANY_QUOTE_ID }, content);
  const clauses = selectClauses(offered, own_clauses, merge_values);
  return {
    ...content,
    result: priceQuote(toPricingInput(content)),
    clauses,
    shipments: fitShipments(content, []),
    entity,
    owner: quote.owner,
  };
}

/**
 * Simulates a quote's whole life, and adds its rows to the ledger. Returns the instant of its acceptance, if it had
 * one.
 */
export async function playQuote(ctx: Context, stage: Stage, past: PastQuote): Promise<string | null> {
  const { chance, ledger } = stage;
  const { deal, owner } = past;
  const quote = await draftOf(ctx, past);
  // A seller only ever adds to a global account's own discount.
  const { negotiated } = (await currentBasis(ctx, quote, [])).rates;
  if (negotiated)
    quote.fields.discount_pct = trimDecimal(
      sumDecimals([negotiated.discount_pct, quote.fields.discount_pct ?? '0'], 2),
    );
  const earlier: EarlierDecision[] = [];
  const later = (least: number, most: number): string => addMinutes(quote.updated_at, chance.between(least, most));

  function take(
    action: QuoteAction,
    at: string,
    details: { is_automatic?: boolean; purchase_order?: string } = {},
  ): void {
    const to = statusAfter(quote, action);
    if (!to) throw new Error(`A past quote cannot be ${TRANSITIONS[action].done} from ${quote.status_id}.`);
    const actor = action === 'approve' || action === 'reject' ? null : owner;
    note(ledger, at, actor, quoteEvents[action], quote.id, {
      from: quote.status_id,
      to,
      revision: quote.revision,
      ...details,
    });
    Object.assign(quote, { status_id: to, version: quote.version + 1, updated_at: at });
    if (TRANSITIONS[action].startsRevision) quote.revision++;
  }

  async function submit(): Promise<Outcome & { snapshot: Snapshot; usd_rate: string; net_usd: string }> {
    take('go_to_terms', later(10, 5 * HOUR));
    take('submit', later(2, 20 * HOUR));
    const submitted_at = quote.updated_at;
    const snapshot = await freezeSnapshot(ctx, quote, await snapshotOf(ctx, quote, deal));
    const { facts, costs, usd_rate, discretionary } = await assessDraft(ctx, { ...quote, id: ANY_QUOTE_ID }, snapshot);
    const outcome = playApproval(stage, quote, commitmentOf(facts, snapshot, snapshot.clauses), submitted_at, earlier);
    const isApproved = outcome.status === 'approved';
    take(isApproved ? 'approve' : 'reject', outcome.at, { is_automatic: outcome.is_automatic });
    const net_usd = toUsd(snapshot.result.totals.net, usd_rate);
    ledger.quote_revisions.push({
      ...snapshot.result.totals,
      ...{
        quote_id: quote.id,
        revision: quote.revision,
        kind: 'submitted',
        snapshot,
        facts,
        costs,
        usd_rate,
        net_usd,
        submitted_at,
      },
      ...{
        currency_code: quote.fields.currency_code,
        discretionary_pct: discretionary.quote_pct,
        submitted_by: owner.id,
      },
      sku_nets: amountsBySku(snapshot, 'net'),
      ...{ cost: costs.cost, margin_pct: costs.margin_pct },
      ...(isApproved && { approved_at: outcome.at, valid_until: outcome.valid_until }),
    });
    for (const batch of await explainAndPack(toPricingInput(snapshot))) {
      const lines = `\\x${batch.lines.toString('hex')}`;
      ledger.explained_lines.push({ ...batch, quote_id: quote.id, revision: quote.revision, lines });
    }
    return { ...outcome, snapshot, usd_rate, net_usd };
  }

  note(ledger, deal.created_at, owner, quoteCreated, quote.id, { number: quote.number });
  let last = await submit();
  // After a rejection the seller gives less; after an approval it is the customer who has asked for more.
  if (addMinutes(last.at, 16 * DAY) < past.present && chance.happens(last.status === 'rejected' ? 80 : 14)) {
    const discount_pct = String(
      Math.max(0, Math.trunc(Number(quote.fields.discount_pct ?? 0)) + (last.status === 'rejected' ? -4 : 3)),
    );
    take('revise', later(HOUR, 3 * DAY));
    quote.fields = { ...quote.fields, discount_pct };
    note(ledger, quote.updated_at, owner, quoteEdited, quote.id, {
      summary: `Set the discount to ${discount_pct}%`,
      version: ++quote.version,
    });
    last = await submit();
  }
  const isApproved = last.status === 'approved';
  const signedAt = later(DAY, 20 * DAY);
  const accepted_at = isApproved && signedAt < past.present && chance.happens(56) ? signedAt : null;
  const purchase_order = accepted_at && `PO-${chance.between(100_000, 999_999)}`;
  if (purchase_order) take('accept', signedAt, { purchase_order });

  const { id, number, opportunity_id, revision, version, status_id, fields, sources, created_at, updated_at } = quote;
  const { basis, result } = last.snapshot;
  const issued = ledger.quote_revisions.at(-1);
  ledger.quotes.push({
    ...{
      id,
      number,
      opportunity_id,
      owner_id: owner.id,
      revision,
      version,
      status_id,
      is_primary: true,
      created_at,
      updated_at,
    },
    ...{ fields, sources, opportunity_fields: past.opportunity.fields, basis, accepted_at, purchase_order },
    ...{ reseller_total: result.totals.reseller, net: result.totals.net, net_usd: last.net_usd },
    issued_discount_pct: issued?.discretionary_pct,
    issued_annual_value: revenueOf(result).annual_contract_value,
    issued_margin_pct: issued?.margin_pct,
    ...dealProfile(last.snapshot, quote.region, last.usd_rate),
    ...(isApproved && {
      valid_until: last.valid_until,
      expires_at: `${addDays(last.valid_until, 1)} 00:00 ${last.snapshot.entity.time_zone}`,
    }),
  });
  ledger.quote_lines.push(...deal.lines.map((line) => ({ ...line, quote_id: id })));
  ledger.quote_clause_changes.push(...deal.own_clauses.map((change) => ({ ...change, quote_id: id })));
  ledger.quote_editors.push({ quote_id: id, user_id: owner.id });
  return accepted_at;
}

import { AppError } from '../../foundation/api/errors.ts';
import { parseDecimal, trimDecimal } from '../../foundation/money/decimal.ts';
import { toPricingInput, productsBySku } from '../../quote/pricing-input.ts';
import { appliedPromotions, promotionsAfterEdit, withPromotions } from '../../quote/promotions/line-promotions.ts';
import type { QuoteContent } from '../../quote/quote.ts';
import { priceQuote } from '../../reference/pricing/price-quote.ts';
import type { PricingResult } from '../../reference/pricing/result.ts';
import { type Forecaster, groupsAsked, groupsToDecide } from '../approvals/headroom/forecast.ts';
import { firstNotch, LAST_NOTCH, percentAt } from '../approvals/turning-points.ts';
import type { Command } from '../line-editor/commands.ts';
import { patchWithConsequences } from '../line-editor/consequences.ts';
import { planHeaderEdit } from '../line-editor/header-edit.ts';
import { applyPatch, commandsOf, draftOf } from '../line-editor/patch.ts';
import { type Concession, concessionsFor } from './concessions.ts';
import type { Trade } from './operations.ts';

const MAX_TRADES = 3;

export interface Bargaining {
  forecaster: Forecaster;
  content: QuoteContent;
  /** The ids for any lines that a longer term adds. */
  newId: () => string;
}

const priced = (content: QuoteContent): PricingResult => priceQuote(toPricingInput(content));

/** The draft with the concession, and without the discounts that one quote-wide discount is to replace. */
function conceded(
  { forecaster, content, newId }: Bargaining,
  { fields, raised }: Concession,
): { content: QuoteContent; commands: Command[] } {
  const [draft, products] = [draftOf(content), productsBySku(content.basis)];
  const changesHeader = Object.keys(fields).length > 0;
  const discounted = content.lines.filter(({ discount_pct }) => discount_pct !== undefined);
  const commands: Command[] = [
    { type: 'update_lines', lines: discounted.map(({ id }) => ({ id, discount_pct: null })) },
    { type: 'update_lines', lines: raised ? [{ id: raised.line.id, quantity: raised.quantity }] : [] },
    ...(changesHeader ? planHeaderEdit(draft, fields, products, newId).commands : []),
    { type: 'set_fields', fields: { adjustment: null } },
  ];
  const patch = patchWithConsequences(draft, commands, products);
  const after = applyPatch(draft, patch);
  // As when the edit is saved, a change of the header looks for today's promotions.
  const running = promotionsAfterEdit(content, forecaster.current.rates.promotions ?? [], false);
  const basis = changesHeader ? withPromotions(content.basis, running) : content.basis;
  return { content: { fields: after.fields, lines: [...after.lines.values()], basis }, commands: commandsOf(patch) };
}

/** Whether the years and the units that are quoted now would cost the customer no more than they do now. */
function costsNoMore(present: PricingResult, traded: QuoteContent, { raised }: Concession): boolean {
  const { years, lines } = priced(traded);
  const sum = (parts: readonly { customer: string }[]): bigint =>
    parts.reduce((total, { customer }) => total + parseDecimal(customer), 0n);
  const excess = sum(years.slice(0, present.years.length)) - parseDecimal(present.totals.customer);
  if (!raised) return excess <= 0n;
  const grown = new Set(
    traded.lines.filter(({ id, parent_id = id }) => parent_id === raised.line.id).map(({ id }) => id),
  );
  const addedUnits = BigInt(raised.quantity - (raised.line.quantity ?? 0));
  return excess * BigInt(raised.quantity) <= sum(lines.filter(({ id }) => grown.has(id))) * addedUnits;
}

function tradeFor(bargaining: Bargaining, present: PricingResult, concession: Concession): Trade | undefined {
  const { content, commands } = conceded(bargaining, concession);
  const discountAt = (notch: number): string => trimDecimal(percentAt(notch));
  const at = (notch: number): QuoteContent => ({
    ...content,
    fields: { ...content.fields, discount_pct: discountAt(notch) },
  });
  const notch = firstNotch((tried) => costsNoMore(present, at(tried), concession));
  if (notch > LAST_NOTCH) return undefined;

  const { fields, lines } = bargaining.content;
  const had = new Set(appliedPromotions(bargaining.content).map(({ id }) => id));
  return {
    condition: concession.condition,
    keeps: concession.raised ? 'unit price' : 'contract_length' in concession.fields ? 'yearly price' : 'price',
    discount_pct: discountAt(notch),
    customer_total: priced(at(notch)).totals.customer,
    groups: groupsAsked(bargaining.forecaster, at(notch)).map(({ name }) => name),
    promotions: appliedPromotions(content).flatMap(({ id, name }) => (had.has(id) ? [] : name)),
    replaces_discounts: fields.adjustment != null || lines.some(({ discount_pct }) => discount_pct !== undefined),
    commands: [...commands, { type: 'set_fields', fields: { discount_pct: discountAt(notch) } }],
  };
}

/** Returns no trade for a concession that the draft does not allow, such as a term that its quote type cannot have. */
function allowedTrade(...given: Parameters<typeof tradeFor>): Trade | undefined {
  try {
    return tradeFor(...given);
  } catch (error) {
    if (error instanceof AppError) return undefined;
    throw error;
  }
}

/** The concessions for which the customer keeps their present price and fewer groups must approve, best first. */
export function findTrades(bargaining: Bargaining): Trade[] {
  const { forecaster, content } = bargaining;
  // A change keeps its contract's term and billing, and its quantities are what the customer asked for.
  if (content.basis.change?.kind === 'change') return [];
  const needed = groupsToDecide(forecaster, content).length;
  const present = priced(content);
  const found: { concession: Concession; trade: Trade }[] = [];
  for (const concession of concessionsFor(content, forecaster.deal.is_coterm)) {
    const lesser = found.filter((other) => other.concession.asks.every((ask, at) => ask <= (concession.asks[at] ?? 0)));
    const toBeat = Math.min(needed, ...lesser.map(({ trade }) => trade.groups.length));
    const trade = toBeat > 0 ? allowedTrade(bargaining, present, concession) : undefined;
    if (trade && trade.groups.length < toBeat) found.push({ concession, trade });
  }
  return found
    .map(({ trade }) => trade)
    .sort((left, right) => left.groups.length - right.groups.length)
    .slice(0, MAX_TRADES);
}

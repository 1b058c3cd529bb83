import type { QuoteContent } from '../../../quote/quote.ts';
import type { Facts } from '../../../reference/conditions/tree.ts';
import { discretionaryAt } from '../../../reference/pricing/discretionary.ts';
import { type Deal, dealFacts } from '../facts.ts';
import { hasZeroPrice } from '../line-tests.ts';
import type { HeadroomContext } from '../operations.ts';
import { groupIdsOf, route, type Stop } from '../route.ts';
import { type FigureAt, LAST_NOTCH, NET_FIELDS, notchOf, percentAt, turningPoints } from '../turning-points.ts';
import { estimatedNet, exactNet, type LiveQuote, priceFactsAt } from './what-if.ts';

/** A range of quote-wide discounts over which the same groups are asked. */
export interface Band {
  first: number;
  last: number;
  group_ids: string[];
}

/**
 * The largest quote-wide discount that avoids an approval, so that 0.01 more would need it. Null when there is none.
 */
type Limit = string | null;

export interface Headroom {
  workflow_name: string;
  steps: { stops: (Stop & { limit: Limit })[]; limit: Limit }[];
  /** The limit below which the quote needs no approval at all. */
  limit: Limit;
  /** Who would be asked next if the discount rose, and above what. */
  next: { group_ids: string[]; limit: string } | null;
  /** The line that gives most away, when that is more than the quote-wide discount explains. */
  worst_line: { sku: string; percent: string } | null;
  /** False when every line has a discount of its own, or takes none. */
  moves_lines: boolean;
  bands: Band[];
  /** The quote's own discount. */
  notch: number;
}

/**
 * Finds where a group starts to be asked: the last such point at or below the given discount, or else the first above
 * it.
 */
function limitOf(
  bands: readonly Band[],
  notch: number,
  isAskedNow: boolean,
  counts: (groupId: string) => boolean,
): Limit {
  const isAsked = (band: Band | undefined): boolean => band?.group_ids.some(counts) ?? true;
  const edges = bands
    .filter((band, index) => isAsked(band) && !isAsked(bands[index - 1]))
    .map(({ first }) => first - 1);
  const edge = isAskedNow ? edges.findLast((last) => last <= notch) : edges.find((last) => last >= notch);
  return edge === undefined ? null : percentAt(edge);
}

function worstLineOf({ content: { lines }, exposure }: LiveQuote, notch: number): Headroom['worst_line'] {
  const { worst_line_id, worst_line_pct } = discretionaryAt(exposure);
  const worst = notchOf(worst_line_pct) > notch ? lines.find(({ id }) => id === worst_line_id) : undefined;
  return worst ? { sku: worst.sku, percent: worst_line_pct } : null;
}

/**
 * Returns the facts that need no prices, at a given quote-wide discount. The lines are scanned once, when the function
 * is made.
 */
export type DealFactsAt = (notch: number) => Facts;

export function dealFactsAt(
  context: HeadroomContext,
  deal: Deal,
  content: QuoteContent,
  ofProducts?: Facts,
): DealFactsAt {
  const at = (discount_pct: string): QuoteContent => ({ ...content, fields: { ...content.fields, discount_pct } });
  const usual = { ...dealFacts(deal, at('0'), context.added_fields, ofProducts), ...context.clause_facts };
  const free = { ...usual, has_zero_price: hasZeroPrice(at('100')) };
  return (notch) => (notch === LAST_NOTCH ? free : usual);
}

function bandsOf(context: HeadroomContext, live: LiveQuote, factsAt: DealFactsAt, isExact: boolean): Band[] {
  const nets = new Map<number, string>();
  const estimate: FigureAt = (field, notch) =>
    priceFactsAt(live, estimatedNet(live, percentAt(notch)), percentAt(notch))[field] ?? null;
  const exact: FigureAt = (field, notch) => {
    if (!NET_FIELDS.includes(field)) return estimate(field, notch);
    const net = nets.get(notch) ?? (isExact ? exactNet : estimatedNet)(live, percentAt(notch));
    nets.set(notch, net);
    return priceFactsAt(live, net, percentAt(notch))[field] ?? null;
  };
  const points = turningPoints(context.policy, live.exposure, estimate, exact);

  // The net was computed on both sides of every threshold that depends on it, so the nearest computed net routes the
  // same way.
  const known = [...nets].sort(([left], [right]) => left - right);
  const netNear = (notch: number): string =>
    (known.findLast(([at]) => at <= notch) ?? known[0])?.[1] ?? live.totals.net;

  const bands: Band[] = [];
  points.forEach((first, index) => {
    const there = { ...factsAt(first), ...priceFactsAt(live, netNear(first), percentAt(first)) };
    const band = {
      first,
      last: (points[index + 1] ?? LAST_NOTCH + 1) - 1,
      group_ids: [...new Set(groupIdsOf(route(context.policy, there)))],
    };
    const previous = bands.at(-1);
    if (previous && String(previous.group_ids) === String(band.group_ids)) previous.last = band.last;
    else bands.push(band);
  });
  return bands;
}

/**
 * Who would approve a draft, and the discounts that avoid them. Limits that rest on the net total or the margin need
 * the lines priced again a few times; without `isExact` they come from the unrounded net, and may be 0.01 out.
 */
export function headroomOf(
  context: HeadroomContext,
  deal: Deal,
  live: LiveQuote,
  isExact: boolean,
  factsAt: DealFactsAt = dealFactsAt(context, deal, live.content),
): Headroom {
  const { fields, basis } = live.content;
  const facts = { ...factsAt(notchOf(fields.discount_pct ?? '0')), ...priceFactsAt(live, live.totals.net) };
  const plan = route(context.policy, facts, context.fields);
  const asked = groupIdsOf(plan);
  const bands = bandsOf(context, live, factsAt, isExact);
  const notch = notchOf(fields.discount_pct ?? basis.rates.negotiated?.discount_pct ?? '0');
  const avoiding = (stops: Stop[]): Limit =>
    limitOf(bands, notch, true, (id) => stops.some(({ group }) => group.id === id));

  const isNew = (id: string): boolean => !asked.includes(id);
  const nextBand = bands.find(({ first, group_ids }) => first > notch && group_ids.some(isNew));
  return {
    workflow_name: plan.workflow_name,
    steps: plan.steps.map((stops) => ({
      stops: stops.map((stop) => ({ ...stop, limit: avoiding([stop]) })),
      limit: avoiding(stops),
    })),
    limit: limitOf(bands, notch, asked.length > 0, () => true),
    next: nextBand ? { group_ids: nextBand.group_ids.filter(isNew), limit: percentAt(nextBand.first - 1) } : null,
    worst_line: worstLineOf(live, notch),
    moves_lines: live.exposure.movingNet.digits !== 0n,
    bands,
    notch,
  };
}

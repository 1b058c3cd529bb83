import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import { type Deal, productFacts } from '../../../../core/features/approvals/facts.ts';
import {
  dealFactsAt,
  type DealFactsAt,
  type Headroom,
  headroomOf,
} from '../../../../core/features/approvals/headroom/headroom.ts';
import type { LiveQuote } from '../../../../core/features/approvals/headroom/what-if.ts';
import type { HeadroomContext } from '../../../../core/features/approvals/operations.ts';
import type { QuoteFields } from '../../../../core/reference/quote-fields/fields.ts';

const MAX_LINES_REPRICED_AT_ONCE = 200;
const MAX_RULES_IN_THE_SAME_FRAME = 50;
const PAUSE_MS = 400;

export type LiveFigures = Pick<LiveQuote, 'content' | 'exposure' | 'totals'>;

/** Typing the quote's discount changes none of these, so it does not go through the lines again. */
function useDealFacts(
  context: HeadroomContext,
  deal: Deal,
  { fields, lines, basis }: LiveQuote['content'],
): DealFactsAt {
  const header = JSON.stringify({ ...fields, discount_pct: undefined });
  const ofProducts = useMemo(() => productFacts(basis.products), [basis]);
  return useMemo(
    () => dealFactsAt(context, deal, { fields: JSON.parse(header) as QuoteFields, lines, basis }, ofProducts),
    [context, deal, header, lines, basis, ofProducts],
  );
}

/**
 * The headroom renders with the totals, unless there are so many rules that it would delay them. For a limit on the net
 * or the margin, a long quote is repriced only once typing pauses.
 */
export function useHeadroom(
  context: HeadroomContext,
  deal: Deal,
  { content, exposure, totals }: LiveFigures,
): Headroom {
  const latest = useMemo(
    () => ({ content, exposure, totals, usd_rate: context.usd_rate, cost: context.cost }),
    [content, exposure, totals, context],
  );
  const live = useDeferredValue(context.policy.rules.length > MAX_RULES_IN_THE_SAME_FRAME ? latest : null) ?? latest;
  const factsAt = useDealFacts(context, deal, live.content);
  const isLong = live.content.lines.length > MAX_LINES_REPRICED_AT_ONCE;
  const [settled, setSettled] = useState<LiveQuote['content']>();
  useEffect(() => {
    if (!isLong) return;
    const timer = setTimeout(setSettled, PAUSE_MS, live.content);
    return () => clearTimeout(timer);
  }, [isLong, live.content]);
  const isExact = !isLong || settled === live.content;
  return useMemo(() => headroomOf(context, deal, live, isExact, factsAt), [context, deal, live, isExact, factsAt]);
}

import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import type { Deal } from '../../core/approvals/facts.ts';
import { type Headroom, headroomOf } from '../../core/approvals/headroom.ts';
import type { HeadroomContext } from '../../core/approvals/operations.ts';
import type { LiveQuote } from '../../core/approvals/what-if.ts';

const MOST_LINES_REPRICED_AT_ONCE = 200;
const PAUSE_MS = 400;

export type LiveFigures = Pick<LiveQuote, 'content' | 'exposure' | 'totals'>;

/** Never holds up a keystroke. A long quote is repriced, for a limit on its net or margin, only once typing pauses. */
export function useHeadroom(
  context: HeadroomContext,
  deal: Deal,
  { content, exposure, totals }: LiveFigures,
): Headroom {
  const live = useDeferredValue(
    useMemo(
      () => ({ content, exposure, totals, usd_rate: context.usd_rate, cost: context.cost }),
      [content, exposure, totals, context],
    ),
  );
  const isLong = live.content.lines.length > MOST_LINES_REPRICED_AT_ONCE;
  const [settled, setSettled] = useState<LiveQuote['content']>();
  useEffect(() => {
    if (!isLong) return;
    const timer = setTimeout(setSettled, PAUSE_MS, live.content);
    return () => clearTimeout(timer);
  }, [isLong, live.content]);
  const isExact = !isLong || settled === live.content;
  return useMemo(() => headroomOf(context, deal, live, isExact), [context, deal, live, isExact]);
}

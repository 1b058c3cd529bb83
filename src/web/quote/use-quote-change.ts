import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import type { InputOf } from '../../core/foundation/api/operation.ts';
import { moveQuote } from '../../core/quote/operations.ts';
import { quotePath } from '../../core/quote/paths.ts';
import type { Quote } from '../../core/quote/quote.ts';
import { call } from '../foundation/api/client.ts';
import { refresh } from '../foundation/api/use-query.ts';
import { useSeenQuote } from './pending-edits.ts';

type Move = Omit<InputOf<typeof moveQuote>, 'id' | 'version'>;
export type QuoteChange = (seen: { id: string; version: number }) => Promise<Quote>;

/** Changes the quote once its edits are saved, then goes to the screen of the state that results. */
export function useQuoteChange(quote: Quote): (change: QuoteChange) => Promise<void> {
  const seenQuote = useSeenQuote(quote);
  const navigate = useNavigate();
  const hasLeft = useRef(false);
  useEffect(() => {
    hasLeft.current = false;
    return () => void (hasLeft.current = true);
  }, []);
  return async (change) => {
    const changed = await change(await seenQuote());
    await refresh();
    // A step navigates as soon as the quote has reloaded, so the user may already be working on the next screen.
    if (hasLeft.current) return;
    if (changed.id !== quote.id) await navigate(quotePath(changed));
    else if (quotePath(changed) !== quotePath(quote)) await navigate(quotePath(changed), { replace: true });
  };
}

export function move(details: Move): QuoteChange {
  return (seen) => call(moveQuote, { ...seen, ...details });
}

import { groupsToDecide } from '../../../core/features/approvals/headroom/forecast.ts';
import { getTrades, MAX_TRADED_LINES, type Trade } from '../../../core/features/guidance/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayEdit } from '../../../core/quote/rights.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { loadForecaster } from '../approvals/headroom/headroom-context.ts';
import { comparableDealsHandler } from './comparable-deals.ts';
import type tradesTask from './trades.worker.ts';

async function tradesOf(ctx: UserContext, quote: Quote): Promise<Trade[]> {
  if (!mayEdit(ctx.actor, quote)) return [];
  const content = await loadContent(ctx, quote);
  if (content.lines.length > MAX_TRADED_LINES) return [];
  const forecaster = await loadForecaster(ctx, quote, content);
  if (groupsToDecide(forecaster, content).length === 0) return [];
  return ctx.workers.run<typeof tradesTask>('trades', { forecaster, content });
}

const tradesHandler = implement(getTrades, async (ctx, { quote_id }) => {
  const quote = await loadQuote(ctx, quote_id);
  return { version: quote.version, trades: await tradesOf(ctx, quote) };
});

export const guidance: Feature = { handlers: [comparableDealsHandler, tradesHandler] };

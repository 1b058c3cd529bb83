import { isDeepStrictEqual } from 'node:util';
import type { Command } from '../../../core/features/line-editor/commands.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { MAX_LINES } from '../../../core/reference/pricing/model/types.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadExcerpt } from '../../quote/record/excerpt.ts';
import { countLines } from '../../quote/record/lines.ts';
import { skusOf } from '../../quote/record/price-basis.ts';
import { runningPromotions } from '../../reference/promotions/running-promotions.ts';

/** The lines that a command changes, and those that it puts a line under. */
function linesNamedBy(command: Command): string[] {
  if (command.type === 'set_fields') return [];
  if (command.type === 'remove_lines') return command.ids;
  const bundles = command.type === 'add_lines' ? command.lines.flatMap(({ bundle_id }) => bundle_id ?? []) : [];
  return [...command.lines.flatMap(({ id, parent_id }) => (parent_id ? [id, parent_id] : id)), ...bundles];
}

/** The part of the quote that an edit can affect, or nothing if the edit needs the whole quote. */
export async function excerptForEdit(
  ctx: Context,
  quote: Quote,
  commands: readonly Command[],
): Promise<QuoteContent | undefined> {
  if (quote.fields.adjustment != null || commands.some(({ type }) => type === 'set_fields')) return undefined;
  const added = commands.flatMap((command) => (command.type === 'add_lines' ? command.lines : []));
  if (added.length > 0 && (await countLines(ctx, quote.id)) + added.length > MAX_LINES) return undefined;
  const excerpt = await loadExcerpt(ctx, quote, commands.flatMap(linesNamedBy), skusOf(added));
  if (added.length === 0) return excerpt;

  // A draft that gains lines takes today's promotions only if none of its lines would change by that.
  const running = await runningPromotions(ctx, quote);
  return isDeepStrictEqual(running, excerpt.basis.rates.promotions ?? []) ? excerpt : undefined;
}

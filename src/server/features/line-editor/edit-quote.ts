import type * as z from 'zod';
import { checkPatch } from '../../../core/features/line-editor/check-patch.ts';
import type { Command } from '../../../core/features/line-editor/commands.ts';
import { describePatch } from '../../../core/features/line-editor/describe-patch.ts';
import { checkOptionsFollow, followBundles } from '../../../core/features/line-editor/follow-bundles.ts';
import type { editQuote } from '../../../core/features/line-editor/operations.ts';
import {
  applyPatch,
  commandsOf,
  draftOf,
  isEmpty,
  type Patch,
  patchOf,
} from '../../../core/features/line-editor/patch.ts';
import { remember } from '../../../core/features/line-editor/remembered-lines.ts';
import { bySortKey } from '../../../core/quote/line.ts';
import type { QuotedProduct } from '../../../core/quote/price-basis.ts';
import { productsBySku } from '../../../core/quote/pricing-input.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { lockForEdit, saveContent } from '../../quote/record/change-draft.ts';
import { saveExcerpt } from '../../quote/record/excerpt.ts';
import { loadContent, lockQuote } from '../../quote/record/load-quote.ts';
import { loadPricedProducts } from '../../reference/catalog/priced-products.ts';
import { checkQuoteFields } from '../../reference/forms/check-quote-fields.ts';
import { checkHandEnteredPrices, checkLineRates, permittedCommands, restoreLines } from './edit-guards.ts';
import { loadRemembered, logEdit, versionMadeBy } from './edit-log.ts';
import { excerptForEdit } from './excerpt-for-edit.ts';
import { fitOptions } from './fit-options.ts';

type Edit = z.output<typeof editQuote.input>;

/** An adjustment is an amount of the old currency, so it goes with it. */
function withoutOldAdjustment(quote: Quote, commands: readonly Command[]): Command[] {
  const currency = commands
    .flatMap((command) => (command.type === 'set_fields' && command.fields.currency_code) || [])
    .at(-1);
  const changes = currency !== undefined && currency !== quote.fields.currency_code;
  return changes ? [{ type: 'set_fields', fields: { adjustment: null } }, ...commands] : [...commands];
}

/** The quote's own products, and today's for the SKUs that the patch adds. */
async function productsFor(
  ctx: UserContext,
  { basis, fields }: QuoteContent,
  patch: Patch,
): Promise<Map<string, QuotedProduct>> {
  const products = productsBySku(basis);
  const added = new Set(
    [...patch.lines.values()].flatMap(({ after }) => (after && !products.has(after.sku) ? after.sku : [])),
  );
  if (added.size === 0) return products;
  const currency = patch.fields.get('currency_code')?.after ?? fields.currency_code;
  for (const product of await loadPricedProducts(ctx, [...added], currency as string))
    products.set(product.sku, product);
  return products;
}

/** Gives the version that the edit made. */
export function applyEdit(
  ctx: UserContext,
  { id, version, key, commands, keep_hand_entered_prices }: Edit,
): Promise<number> {
  return inTransaction(ctx, async (ctx) => {
    // A retry waits here for the first attempt, and gets its answer even if the quote has changed since.
    await lockQuote(ctx, id);
    const made = await versionMadeBy(ctx, id, key);
    if (made !== undefined) return made;

    const quote = await lockForEdit(ctx, id, version);
    const permitted = permittedCommands(ctx.actor, quote, commands);
    const excerpt = await excerptForEdit(ctx, quote, permitted);
    const content = excerpt ?? (await loadContent(ctx, quote));
    const remembered = await loadRemembered(ctx, quote);
    const draft = draftOf(content);
    const given = restoreLines(ctx.actor, patchOf(draft, withoutOldAdjustment(quote, permitted)), remembered);
    checkLineRates(ctx.actor, given, remembered);
    if (isEmpty(given)) return quote.version;

    const products = await productsFor(ctx, content, given);
    const patch = followBundles(draft, await fitOptions(ctx, draft, given), products);
    checkOptionsFollow(draft, given, patch);
    checkPatch(draft, patch, { products, remembered });
    if (!keep_hand_entered_prices) checkHandEnteredPrices(draft, patch);
    const after = applyPatch(draft, patch);
    const fields = patch.fields.size > 0 ? await checkQuoteFields(ctx, after.fields, draft.fields) : draft.fields;
    const change = {
      fields: fields as QuoteContent['fields'],
      lines: [...after.lines.values()].sort(bySortKey),
      summary: describePatch(patch),
    };
    const saved = excerpt
      ? await saveExcerpt(ctx, quote, content, change)
      : (await saveContent(ctx, quote, content, change)).version;
    await logEdit(ctx, quote, {
      key,
      version: saved,
      commands: commandsOf(patch),
      remembered: remember(remembered, draft, patch, products),
    });
    return saved;
  });
}

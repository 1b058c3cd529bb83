import { linesForRules } from '../../../core/features/contracts/changes/lines-for-rules.ts';
import { deviceProblems } from '../../../core/features/line-editor/check-patch.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { type Shipment, shippedLines, shippingProblems } from '../../../core/quote/shipping.ts';
import { bundleProblems } from '../../features/line-editor/bundle-problems.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadShipments } from '../../quote/record/load-quote.ts';
import { checkProductRules } from '../../reference/catalog/product-rules.ts';

const MAX_NAMED = 5;

function refuseIfAny(problems: readonly string[]): void {
  if (problems.length === 0) return;
  const more = problems.length > MAX_NAMED ? ` And ${problems.length - MAX_NAMED} more.` : '';
  throw new AppError('REFUSED', problems.slice(0, MAX_NAMED).join(' ') + more);
}

export async function checkProducts(ctx: Context, quote: Quote, content: QuoteContent): Promise<void> {
  const { lines, fields, basis } = content;
  if (lines.length === 0 && basis.change?.kind !== 'change')
    throw new AppError('REFUSED', 'Add at least one product first.');
  if (lines.length === 0 && basis.change?.credits.length === 0)
    throw new AppError('REFUSED', 'This changes nothing yet. Change a quantity or add a product first.');
  // A copy may have devices that no edit has checked.
  refuseIfAny(deviceProblems(lines, fields).map(({ message }) => `Secure-access devices: ${message}`));
  refuseIfAny((await bundleProblems(ctx, quote, content)).map(({ message }) => message));
  const tested = linesForRules(content);
  refuseIfAny(await checkProductRules(ctx, tested.lines, fields, tested.owned));
}

/** Gives the shipments, once they are complete. */
export async function checkShipping(ctx: Context, quote: Quote, content: QuoteContent): Promise<Shipment[]> {
  const shipments = await loadShipments(ctx, quote, content);
  refuseIfAny(shippingProblems(shippedLines(content), shipments));
  return shipments;
}

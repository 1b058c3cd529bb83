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

export async function checkProducts(ctx: Context, quote: Quote, { lines, fields }: QuoteContent): Promise<void> {
  if (lines.length === 0) throw new AppError('REFUSED', 'Add at least one product first.');
  // A copy may have devices that no edit has checked.
  refuseIfAny(deviceProblems(lines, fields).map(({ message }) => `Secure-access devices: ${message}`));
  refuseIfAny((await bundleProblems(ctx, quote, lines)).map(({ message }) => message));
  refuseIfAny(await checkProductRules(ctx, lines, fields));
}

/** Gives the shipments, once they are complete. */
export async function checkShipping(ctx: Context, quote: Quote, content: QuoteContent): Promise<Shipment[]> {
  const shipments = await loadShipments(ctx, quote, content);
  refuseIfAny(shippingProblems(shippedLines(content), shipments));
  return shipments;
}

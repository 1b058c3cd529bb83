import { AppError } from '../../core/api/errors.ts';
import type { Quote, QuoteContent } from '../../core/quotes/quote.ts';
import { type Shipment, shippedLines, shippingProblems } from '../../core/quotes/shipping.ts';
import { deviceProblems } from '../../core/workbench/check-patch.ts';
import { checkProductRules } from '../catalog/product-rules.ts';
import type { Context } from '../platform/context.ts';
import { loadShipments } from './load-quote.ts';

const MOST_NAMED = 5;

function refuseIfAny(problems: readonly string[]): void {
  if (problems.length === 0) return;
  const more = problems.length > MOST_NAMED ? ` And ${problems.length - MOST_NAMED} more.` : '';
  throw new AppError('REFUSED', problems.slice(0, MOST_NAMED).join(' ') + more);
}

export async function checkProducts(ctx: Context, { lines, fields }: QuoteContent): Promise<void> {
  if (lines.length === 0) throw new AppError('REFUSED', 'Add at least one product first.');
  // A copy may have devices that no edit has checked.
  refuseIfAny(deviceProblems(lines, fields).map(({ message }) => `Secure-access devices: ${message}`));
  refuseIfAny(await checkProductRules(ctx, lines, fields));
}

/** Gives the shipments, once they are complete. */
export async function checkShipping(ctx: Context, quote: Quote, content: QuoteContent): Promise<Shipment[]> {
  const shipments = await loadShipments(ctx, quote, content);
  refuseIfAny(shippingProblems(shippedLines(content), shipments));
  return shipments;
}

import type { Quote } from '../../../core/quote/quote.ts';
import { bookIntoContracts } from '../../features/contracts/book.ts';
import { checkAgainstContracts } from '../../features/contracts/check-quote.ts';
import { removeFromContracts } from '../../features/contracts/reverse-booking.ts';
import { checkCountersigned } from '../../features/documents/signing-state.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { transition } from '../../quote/transitions/transition.ts';
import { checkSameParties } from './same-parties.ts';

/** Runs every check that can refuse a booking. It locks the quote's contracts until the transaction ends. */
export async function checkBookable(ctx: Context, quote: Quote): ReturnType<typeof checkAgainstContracts> {
  await checkSameParties(ctx, quote);
  await checkCountersigned(ctx, quote);
  return checkAgainstContracts(ctx, quote.id);
}

/** Books a locked quote, which starts a contract or adds to one. */
export async function book(ctx: Context, quote: Quote): Promise<Quote> {
  const { link } = await checkBookable(ctx, quote);

  const booked = await transition(ctx, quote, 'book');
  await bookIntoContracts(ctx, booked, link);
  return booked;
}

export async function reverseBooking(ctx: Context, quote: Quote, reason: string): Promise<Quote> {
  const accepted = await transition(ctx, quote, 'reverse_booking', { reason });
  await removeFromContracts(ctx, quote);
  return accepted;
}

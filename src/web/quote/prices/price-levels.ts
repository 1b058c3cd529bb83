import type { Quote } from '../../../core/quote/quote.ts';
import { priceLevelFor } from '../../../core/quote/rights.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import type { PriceLevel, SalesChannel } from '../../../core/reference/pricing/model/types.ts';

export interface ShownLevel {
  level: Exclude<PriceLevel, 'standard'>;
  label: string;
  /** The discount that leads here from the level before. */
  rate?: { name: 'discount_pct' | 'reseller_pct' | 'distributor_pct'; label: string };
}

/** The prices that differ on this channel and that the user may know, from list down. The last is always `net`. */
export function shownLevels(
  user: Actor,
  quote: Pick<Quote, 'distributor_account_id'>,
  channel: SalesChannel,
): ShownLevel[] {
  const depth = channel === 'DIRECT' ? 1 : channel === 'T1' || priceLevelFor(user, quote) === 'reseller' ? 2 : 3;
  const steps: ShownLevel[] = [
    { level: 'customer', label: 'Customer', rate: { name: 'discount_pct', label: 'Discount' } },
    { level: 'reseller', label: 'Reseller', rate: { name: 'reseller_pct', label: 'Reseller discount' } },
    { level: 'net', label: 'Net', rate: { name: 'distributor_pct', label: 'Distributor discount' } },
  ];
  const last = { level: 'net', label: user.partner_account_id === null ? 'Net' : 'Your price' } as const;
  return [
    { level: 'list', label: 'List' },
    ...steps.slice(0, depth).map((step, index) => (index === depth - 1 ? { ...step, ...last } : step)),
  ];
}

import type { PriceListPreview } from '../../../core/features/price-lists/price-list.ts';
import { changePct } from '../../../core/features/price-lists/price-warnings.ts';
import { trimDecimal } from '../../../core/foundation/money/decimal.ts';
import { formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { TIER_MODE_LABELS } from '../../../core/reference/catalog/tiers.ts';
import type { Tiers } from '../../../core/reference/pricing/model/types.ts';

/** "Range: 5% off from 1,000; 12.50 from 5,000" */
export function describeTiers({ mode, bands }: Tiers, currency: string): string {
  const each = bands.map(({ from, discount_pct = '', unit_price }) => {
    const price =
      unit_price === undefined ? `${trimDecimal(discount_pct)}% off` : formatUnitPrice(unit_price, currency);
    return `${price} from ${formatCount(from)}`;
  });
  return `${TIER_MODE_LABELS[mode]}: ${each.join('; ')}`;
}

/** "+3.4%" */
export function describeChange(from: string | null, to: string | null): string | null {
  const change = to && changePct(from, to);
  return change && `${change.startsWith('-') || change === '0.0' ? '' : '+'}${change}%`;
}

export function describeStart({ first_date, last_date }: PriceListPreview): string | null {
  if (!first_date || !last_date) return null;
  return first_date === last_date ? formatDate(first_date) : `${formatDate(first_date)} to ${formatDate(last_date)}`;
}

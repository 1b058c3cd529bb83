import { compareDecimals, parseDecimal } from '../../foundation/money/decimal.ts';
import type { QuoteContent } from '../../quote/quote.ts';
import { chargedAt } from '../../quote/revenue.ts';
import { amountsBySku, type PricedLines } from '../../quote/revisions/amounts-by-sku.ts';
import { toUsd } from '../../reference/costs/usd.ts';
import { truesUpContract } from '../approvals/line-tests.ts';

/** Sizes are of the list total in USD, which a discount does not move. Quotes store the index, so these are fixed. */
export const SIZE_BANDS = [
  { from: '0', label: 'under $10,000' },
  { from: '10000', label: '$10,000 to $50,000' },
  { from: '50000', label: '$50,000 to $250,000' },
  { from: '250000', label: '$250,000 to $1,000,000' },
  { from: '1000000', label: '$1,000,000 or more' },
] as const;

/** What a deal is compared with others by, apart from its channel. The names are those of the quote's columns. */
export interface DealProfile {
  issued_family: string | null;
  issued_size: number | null;
  issued_region: string | null;
}

const NO_PROFILE: DealProfile = { issued_family: null, issued_size: null, issued_region: null };

/** The family with the largest share of the list total. */
function mainFamily(priced: QuoteContent & PricedLines): string | undefined {
  const lists = new Map(Object.entries(amountsBySku(priced, 'list')));
  const sums = new Map<string, bigint>();
  for (const { sku, family } of priced.basis.products) {
    const list = lists.get(sku);
    if (list !== undefined) sums.set(family, (sums.get(family) ?? 0n) + parseDecimal(list));
  }
  const [largest] = [...sums].sort(([left, leftSum], [right, rightSum]) =>
    leftSum === rightSum ? (left < right ? -1 : 1) : Number(rightSum - leftSum),
  );
  return largest?.[0];
}

/** A true-up has no profile, because its prices come from the contract and nobody negotiates them. */
export function dealProfile(priced: QuoteContent & PricedLines, region: string | null, usdRate: string): DealProfile {
  const family = mainFamily(priced);
  if (family === undefined || truesUpContract(priced)) return NO_PROFILE;
  const listUsd = toUsd(chargedAt('list', priced.result), usdRate);
  const size = SIZE_BANDS.findLastIndex(({ from }) => compareDecimals(listUsd, from) >= 0);
  return { issued_family: family, issued_size: Math.max(0, size), issued_region: region };
}

import { divideHalfUp } from './decimal.ts';

/**
 * Gives each part, in turn, its share of an amount in proportion to the whole. The running sum is what gets rounded, so
 * parts that add up to the whole receive exactly the amount.
 */
export function sharesOf(amount: bigint, whole: bigint): (part: bigint) => bigint {
  let [through, given] = [0n, 0n];
  return (part) => {
    through += part;
    const share = whole === 0n ? 0n : divideHalfUp(amount * through, whole) - given;
    given += share;
    return share;
  };
}

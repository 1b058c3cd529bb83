import { divideHalfUp } from './decimal.ts';

/**
 * Returns a function that gives each part, in turn, its proportional share of an amount. The running sum is rounded, so
 * the shares of all the parts add up to exactly the amount.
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

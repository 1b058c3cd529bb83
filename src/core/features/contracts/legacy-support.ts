import type { LegacyLineKind } from './legacy.ts';

interface Line {
  kind: LegacyLineKind;
  quantity: number;
}

/** Takes candidates, nearest first, until their quantities add up to exactly these units. */
function runOf(candidates: readonly number[], lines: readonly Line[], units: number): number[] | undefined {
  let sum = 0;
  for (const [index, place] of candidates.entries()) {
    sum += lines[place]?.quantity ?? 0;
    if (sum >= units) return sum === units ? candidates.slice(0, index + 1).reverse() : undefined;
  }
  return undefined;
}

/**
 * Maps the index of each support line to the indexes of the lines that it covers, or to null when the user has to be
 * asked. Other systems record only how many units are supported, so the quantity is matched with these in turn: the
 * hardware just above, all the hardware that is still uncovered, the only line with that quantity, and a subscription
 * directly above.
 */
export function coverageOf(lines: readonly Line[]): Map<number, number[] | null> {
  const placesOf = (...kinds: LegacyLineKind[]): number[] =>
    lines.flatMap(({ kind }, place) => (kinds.includes(kind) ? place : []));
  const unitsAt = (place: number): number => lines[place]?.quantity ?? 0;
  // What is no longer sold may have been hardware too.
  let uncovered = placesOf('supported', 'unsold');
  const coverage = new Map<number, number[] | null>(placesOf('support').map((place) => [place, null]));

  const hardwareAbove = (place: number): number[] | undefined =>
    runOf(uncovered.filter((other) => other < place).reverse(), lines, unitsAt(place));
  function remainingHardware(place: number): number[] | undefined {
    const hardware = uncovered.filter((other) => lines[other]?.kind === 'supported');
    if (hardware.reduce((sum, other) => sum + unitsAt(other), 0) === unitsAt(place)) return hardware;
    const alike = hardware.filter((other) => unitsAt(other) === unitsAt(place));
    return alike.length === 1 ? alike : undefined;
  }
  const subscriptionAbove = (place: number): number[] | undefined =>
    lines[place - 1]?.kind === 'subscription' && unitsAt(place - 1) === unitsAt(place) ? [place - 1] : undefined;

  for (const match of [hardwareAbove, remainingHardware, subscriptionAbove]) {
    for (const [place, known] of coverage) {
      const covered = known ? undefined : match(place);
      if (!covered) continue;
      coverage.set(place, covered);
      const taken = new Set(covered);
      uncovered = uncovered.filter((other) => !taken.has(other));
    }
  }
  return coverage;
}

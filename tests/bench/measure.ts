export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

export const median = (values: number[]) => percentile(values, 0.5);

export async function millisecondsOf(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes one sample of each side in turn, so that a change in the machine's speed falls on all alike. Gives medians. */
export async function interleave<Side extends string>(
  { warmUps, rounds }: { warmUps: number; rounds: number },
  samplers: Record<Side, () => Promise<number>>,
) {
  const sides = Object.keys(samplers).map((side) => ({ side: side as Side, samples: [] as number[] }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { side, samples } of round % 2 === 0 ? sides : sides.toReversed()) {
      const sample = await samplers[side]();
      if (round >= 0) samples.push(sample);
    }
  }
  return Object.fromEntries(sides.map(({ side, samples }) => [side, median(samples)])) as Record<Side, number>;
}

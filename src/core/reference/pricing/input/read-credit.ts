import type { Levels } from '../model/levels.ts';
import { PRICE_LEVELS } from '../model/types.ts';
import { readMinorUnits } from './read-header.ts';
import { type Fields, isFields, readChoice, readFlag, refuse, refuseAny } from './read-values.ts';

export interface Credit {
  /** The most that the line returns at each level, in minor units. */
  cap: Partial<Levels>;
}

function readCap(cap: unknown, decimals: number): Partial<Levels> {
  if (!isFields(cap)) refuse('credit_cap', 'must have an amount for each level that it limits');
  const limits = Object.entries(cap)
    .filter(([, amount]) => amount != null)
    .map(([level, amount]) => {
      const field = `credit_cap.${readChoice(level, 'credit_cap', PRICE_LEVELS)}`;
      const limit = readMinorUnits(amount, field, decimals);
      return [level, limit >= 0n ? limit : refuse(field, 'must be zero or more')] as const;
    });
  return Object.fromEntries(limits);
}

/** Null when the line is not a credit. */
export function readCredit(line: Fields, decimals: number): Credit | null {
  if (!readFlag(line.credit ?? false, 'credit')) {
    refuseAny(line, ['credit_cap'], 'applies only to a credit line');
    return null;
  }
  for (const field of ['unit_list_price', 'baseline_unit_price']) {
    if (line[field] == null) refuse(field, 'is missing: a credit line needs the price that its units were booked at');
  }
  return { cap: readCap(line.credit_cap ?? {}, decimals) };
}

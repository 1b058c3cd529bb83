import { formatDecimal } from '../../../foundation/money/decimal.ts';
import { type Multiplier, multiply } from './billable-periods.ts';
import type { Amounts, PriceLevel } from './types.ts';

// The five levels are spelled out, not looped over: these run for every period of every line.
// Neighbouring levels are often equal, and are then worked out once.
export type Levels = Readonly<Record<PriceLevel, bigint>>;

export const NOTHING: Levels = { list: 0n, standard: 0n, customer: 0n, reseller: 0n, net: 0n };

export function addLevels(left: Levels, right: Levels): Levels {
  if (left === NOTHING) return right;
  if (right === NOTHING) return left;
  return {
    list: left.list + right.list,
    standard: left.standard + right.standard,
    customer: left.customer + right.customer,
    reseller: left.reseller + right.reseller,
    net: left.net + right.net,
  };
}

export function negateLevels({ list, standard, customer, reseller, net }: Levels): Levels {
  return { list: -list, standard: -standard, customer: -customer, reseller: -reseller, net: -net };
}

export function multiplyLevels(levels: Levels, by: Multiplier): Levels {
  if (levels === NOTHING) return NOTHING;
  const list = multiply(levels.list, by);
  const customer = multiply(levels.customer, by);
  const reseller = levels.reseller === levels.customer ? customer : multiply(levels.reseller, by);
  const net = levels.net === levels.reseller ? reseller : multiply(levels.net, by);
  const standard = levels.standard === levels.list ? list : multiply(levels.standard, by);
  return { list, standard, customer, reseller, net };
}

export function formatLevels(levels: Levels, decimals: number): Amounts {
  const list = formatDecimal(levels.list, decimals);
  const customer = formatDecimal(levels.customer, decimals);
  const reseller = levels.reseller === levels.customer ? customer : formatDecimal(levels.reseller, decimals);
  const net = levels.net === levels.reseller ? reseller : formatDecimal(levels.net, decimals);
  const standard = levels.standard === levels.list ? list : formatDecimal(levels.standard, decimals);
  return { list, standard, customer, reseller, net };
}

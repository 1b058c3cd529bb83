import { AppError } from '../../foundation/api/errors.ts';
import { PRICE_SCALE } from '../../foundation/money/decimal.ts';
import { isFields, readMoney } from '../pricing/input/read-values.ts';
import { digitsAt } from '../pricing/model/exact.ts';
import type { QuantityRange } from './model.ts';
import { type CheckedModel, type Option, optionNamed } from './read-model.ts';
import { readObject, readWhole } from './read-values.ts';
import { MAX_SUM } from './solver/problem.ts';

export interface Chosen extends QuantityRange {
  option: Option;
}

const readQuantity = (value: unknown, field: string): number => readWhole(value, field, Number.MAX_SAFE_INTEGER);

export function readChoices({ options }: CheckedModel, choices: unknown): Chosen[] {
  return Object.entries(readObject(choices ?? {}, 'choices')).map(([id, choice]) => {
    const option = optionNamed(options, id, 'choices');
    // Every quantity above the option's largest is equally impossible.
    const capped = (value: unknown): number => Math.min(readQuantity(value, `choices.${id}`), option.maxQuantity + 1);
    if (isFields(choice)) return { option, min: capped(choice.at_least), max: option.maxQuantity };
    return { option, min: capped(choice), max: capped(choice) };
  });
}

/** Quantities by option. An option that is left out is at 0. */
export function readConfiguration({ options }: CheckedModel, configuration: unknown): (option: Option) => number {
  const quantities = new Map<Option, number>();
  for (const [id, quantity] of Object.entries(readObject(configuration, 'configuration'))) {
    quantities.set(optionNamed(options, id, 'configuration'), readQuantity(quantity, `configuration.${id}`));
  }
  return (option) => quantities.get(option) ?? 0;
}

function greatestCommonDivisor(left: bigint, right: bigint): bigint {
  return right === 0n ? left : greatestCommonDivisor(right, left % right);
}

/** Whole numbers in the same ratio as the prices, so that totals compare exactly. Prices of other ids are ignored. */
export function readPrices({ options }: CheckedModel, prices: unknown): Map<Option, number> {
  const given = new Map(Object.entries(readObject(prices ?? {}, 'prices')));
  const exact = Array.from(options.values(), (option) => ({
    option,
    digits: digitsAt(readMoney(given.get(option.id) ?? '0', `prices.${option.id}`), PRICE_SCALE),
  }));
  const unit = exact.map(({ digits }) => digits).reduce(greatestCommonDivisor, 0n) || 1n;
  const dearest = exact.reduce((sum, { option, digits }) => sum + (digits / unit) * BigInt(option.maxQuantity), 0n);
  if (dearest > MAX_SUM) {
    throw new AppError('TOO_LARGE', 'These prices and maximum quantities are too large to compare exactly.');
  }
  return new Map(exact.map(({ option, digits }) => [option, Number(digits / unit)]));
}

import { compareDecimals, PRICE_SCALE, subtractDecimals } from '../../../foundation/money/decimal.ts';
import type { BundleOption } from '../../../reference/bundles/definition.ts';
import { MAX_OPTION_QUANTITY } from '../../../reference/configurator/model.ts';
import type { SourceRecord } from '../source/objects.ts';
import { isPercent, isPositive, scaled, wholeOf } from './figures.ts';
import type { Ledger } from './ledger.ts';
import type { Price } from './prices.ts';
import { perCalendar, type PlannedProduct } from './products.ts';

export type SourceOption = SourceRecord<'SBQQ__ProductOption__c'>;

type Quantities = Pick<BundleOption, 'min_quantity' | 'max_quantity' | 'default_quantity'>;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** As in Salesforce, an option that states a quantity is fixed at it unless it is marked editable. */
function quantitiesOf({
  Quantity,
  QuantityEditable,
  MinQuantity,
  MaxQuantity,
  Selected,
  Required,
}: SourceOption): Quantities {
  const units = (value: string | undefined): number | undefined =>
    isPositive(value) ? clamp(Math.ceil(Number(scaled(value))), 1, MAX_OPTION_QUANTITY) : undefined;
  const fixed = QuantityEditable ? undefined : units(Quantity);
  const min_quantity = fixed ?? units(MinQuantity) ?? 1;
  const max_quantity = fixed ?? Math.max(min_quantity, units(MaxQuantity) ?? MAX_OPTION_QUANTITY);
  return {
    min_quantity,
    max_quantity,
    default_quantity: Selected || Required ? clamp(units(Quantity) ?? 1, min_quantity, max_quantity) : 0,
  };
}

/** A bundle can only take a percentage off its options, so a price of the option's own is turned into one. */
function discountOf(
  option: SourceOption,
  product: PlannedProduct,
  prices: readonly Price[],
): { pct: string; note?: string } {
  const { Bundled, Discount = '0', DiscountAmount, UnitPrice } = option;
  if (Bundled) return { pct: '100' };
  const lost = {
    pct: '0',
    note: 'Its own price in this bundle is not a discount on one list price, so the list price holds.',
  };
  if (UnitPrice === undefined && !isPositive(DiscountAmount))
    return isPercent(Discount) ? { pct: scaled(Discount) } : lost;
  const [first, other] = prices;
  const list_price = first?.list_price ?? '0';
  const before = UnitPrice === undefined ? list_price : perCalendar(product, UnitPrice);
  const discounted = scaled(before, subtractDecimals('100', Discount, PRICE_SCALE), 100);
  const own = subtractDecimals(discounted, perCalendar(product, DiscountAmount ?? '0'), PRICE_SCALE);
  if (!other && compareDecimals(own, list_price) === 0) return { pct: '0' };
  if (other || !isPositive(list_price)) return lost;
  const pct = scaled(subtractDecimals(list_price, own, PRICE_SCALE), 100, list_price);
  return isPercent(pct) ? { pct, note: `Its own price in this bundle becomes ${pct}% off the list price.` } : lost;
}

export function optionOf(
  id: string,
  option: SourceOption,
  product: PlannedProduct,
  prices: readonly Price[],
  ledger: Ledger,
): BundleOption {
  const common = { id, sku: product.sku, uses: {}, provides: {} };
  const quantities = quantitiesOf(option);
  if (product.percent_of_parent) {
    ledger.carry(option, "It becomes the support of the bundle's own line, and does not cover the other options.");
    return {
      ...common,
      min_quantity: 1,
      max_quantity: 1,
      default_quantity: Math.min(1, quantities.default_quantity),
      multiplies: true,
      promotion_pct: '0',
    };
  }
  const { pct, note } = discountOf(option, product, prices);
  ledger.carry(
    option,
    note,
    option.Quantity !== undefined &&
      wholeOf(option.Quantity) === undefined &&
      'Its quantity is rounded up to a whole number.',
    option.DiscountSchedule !== undefined && "Its own discount schedule is not imported, so the product's tiers hold.",
    prices.length === 0 && !product.known?.currencies.length && `It cannot be chosen until ${product.sku} has a price.`,
  );
  return {
    ...common,
    ...quantities,
    multiplies: !/^(accessory|related product)$/i.test(option.Type ?? ''),
    promotion_pct: pct,
  };
}

import { AppError } from '../../../foundation/api/errors.ts';
import { type Exact, times } from '../model/exact.ts';
import { type Calendar, CALENDARS, MAX_BANDS } from '../model/types.ts';
import { readDiscount, type Header } from './read-header.ts';
import {
  type Fields,
  isFields,
  readChoice,
  readFlag,
  readList,
  readMoney,
  readText,
  refuse,
  refuseAny,
} from './read-values.ts';

/** The price, after the quote's price adjustment, of units from a number on. */
export interface Band {
  from: number;
  price: Exact;
}

export interface ListedProduct {
  sku: string;
  isSupport: false;
  calendar: Calendar;
  isDiscountable: boolean;
  list: Band;
  mode: 'RANGE' | 'SLAB' | null;
  tiers: readonly Band[];
  /** With `RANGE` tiers: the quote's units of this SKU in each contract year. */
  volumes: number[];
}

export type Product = ListedProduct | { sku: string; isSupport: true };

const MODES = ['RANGE', 'SLAB'] as const;
const LISTED_FIELDS = ['list_price', 'tiers'];
const NONE: never[] = [];

function readTiers(tiers: Fields, list: Exact, header: Header): Band[] {
  const bands = readList(tiers.bands, 'tiers.bands');
  if (bands.length > MAX_BANDS) refuse('tiers.bands', `must have at most ${MAX_BANDS} entries`);
  let previous = 0;
  return Array.from(bands, (band, index) => {
    const path = `tiers.bands.${index}`;
    if (!isFields(band) || (band.discount_pct == null) === (band.unit_price == null)) {
      refuse(path, 'must have either discount_pct or unit_price');
    }
    const { from } = band;
    if (typeof from !== 'number' || !Number.isSafeInteger(from) || from <= previous) {
      refuse(`${path}.from`, `must be a whole number above ${previous}, since bands ascend from 1`);
    }
    previous = from;
    if (band.unit_price == null)
      return { from, price: times(list, readDiscount(band.discount_pct, `${path}.discount_pct`)) };
    return { from, price: times(readMoney(band.unit_price, `${path}.unit_price`), header.priceAdjustment) };
  });
}

export function readProduct(product: unknown, header: Header): Product {
  if (!isFields(product)) throw new AppError('VALIDATION', 'a product must be an object.');
  const sku = readText(product.sku, 'sku');
  if (readFlag(product.percent_of_parent ?? false, 'percent_of_parent')) {
    refuseAny(product, LISTED_FIELDS, 'does not apply to a product priced as a percentage of its parent');
    return { sku, isSupport: true };
  }
  if (product.list_price == null) refuse('list_price', `is missing: there is no price in ${header.currency}`);
  const price = times(readMoney(product.list_price, 'list_price'), header.priceAdjustment);
  const { tiers } = product;
  if (tiers != null && !isFields(tiers)) refuse('tiers', 'must have a mode and bands');
  const mode = tiers ? readChoice(tiers.mode, 'tiers.mode', MODES) : null;
  return {
    sku,
    isSupport: false,
    calendar: readChoice(product.calendar, 'calendar', CALENDARS),
    isDiscountable: readFlag(product.discountable ?? true, 'discountable'),
    list: { from: 1, price },
    mode,
    tiers: tiers ? readTiers(tiers, price, header) : NONE,
    volumes: mode === 'RANGE' ? header.spans.map(() => 0) : NONE,
  };
}

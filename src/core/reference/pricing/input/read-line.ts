import { AppError } from '../../../foundation/api/errors.ts';
import { type BillablePeriod, billablePeriodsOf, type BillableShare } from '../model/billable-periods.ts';
import { type Exact, ONE } from '../model/exact.ts';
import { type Credit, readCredit } from './read-credit.ts';
import { readDiscount, readGrowth, type Header } from './read-header.ts';
import type { ListedProduct, Product } from './read-product.ts';
import {
  type Fields,
  isFields,
  type Lookup,
  quoted,
  readDate,
  readList,
  readMoney,
  readQuantity,
  readText,
  refuse,
  refuseAny,
} from './read-values.ts';

/** A line, checked, with the rates that really apply to it. */
export interface ListedLine {
  id: string;
  product: ListedProduct;
  parentId: null;
  spans: readonly BillablePeriod[];
  quantity: number;
  /** By contract year. It replaces `quantity`. */
  ramp: readonly number[] | null;
  ownList: Exact | null;
  handPrice: Exact | null;
  grantedPrice: Exact | null;
  /** Null when the line follows the quote's discount. */
  discount: Exact | null;
  reseller: Exact;
  distributor: Exact;
  growth: readonly Exact[];
  promotion: Exact;
  /** Null when the line names none, or none can apply to it. */
  negotiated: Exact | null;
  /** Null on a line that charges. */
  credit: Credit | null;
}

export interface SupportLine {
  id: string;
  product: Product;
  parentId: string;
}

export type Line = ListedLine | SupportLine;

const NO_GROWTH: Exact[] = [];
const LISTED_FIELDS = [
  'quantity',
  'quantities',
  'start_date',
  'end_date',
  'unit_list_price',
  'baseline_unit_price',
  'own_list_price',
  'discount_pct',
  'reseller_pct',
  'distributor_pct',
  'uplift_pct',
  'promotion_pct',
  'negotiated_pct',
  'credit',
  'credit_cap',
];

export function quantityIn(line: ListedLine, span: BillablePeriod): number {
  if (line.ramp) return line.ramp[span.year] ?? 0;
  return line.product.calendar === 'ONE_TIME' && span !== line.spans[0] ? 0 : line.quantity;
}

/** What is left to pay for after the free months, or null when the line has none in this period. */
export function afterFreeMonths({ product }: ListedLine, span: BillablePeriod): BillableShare | null {
  return span.afterFreeMonths && product.isDiscountable && product.calendar !== 'ONE_TIME'
    ? span.afterFreeMonths
    : null;
}

function readDateInside(value: unknown, field: string, header: Header): string {
  const date = readDate(value, field);
  if (date >= header.start && date <= header.end) return date;
  return refuse(field, `must lie inside the contract, ${header.start} to ${header.end}`);
}

function readSpans({ start_date, end_date }: Fields, header: Header): BillablePeriod[] {
  if (start_date == null && end_date == null) return header.spans;
  const [from, to] = [readText(start_date ?? header.start, 'start_date'), readText(end_date ?? header.end, 'end_date')];
  const key = `${from} ${to}`;
  let spans = header.periodsByDates.get(key);
  if (!spans) {
    const start = readDateInside(from, 'start_date', header);
    if (readDateInside(to, 'end_date', header) < start) refuse('end_date', 'must not be before start_date');
    spans = billablePeriodsOf(header, from, to);
    header.periodsByDates.set(key, spans);
  }
  return spans;
}

function readRamp(value: unknown, spans: readonly BillablePeriod[]): number[] {
  const first = spans[0]?.year ?? 0;
  const ramp: number[] = [];
  for (const entry of readList(value, 'quantities')) {
    const year = ramp.length;
    const quantity = readQuantity(entry, 'quantities');
    if (quantity > 0 && (year < first || year >= first + spans.length)) {
      refuse('quantities', `must be 0 for year ${year + 1}, in which the line has no period`);
    }
    ramp.push(quantity);
  }
  return ramp;
}

function readListedLine(line: Fields, id: string, product: ListedProduct, header: Header): ListedLine {
  if (line.parent_id != null) refuse('parent_id', 'applies only to a support line');
  if ((line.quantity == null) === (line.quantities == null))
    refuse('quantity', 'or quantities must be given, but not both');
  const spans = readSpans(line, header);
  const discount = line.discount_pct == null ? null : readDiscount(line.discount_pct, 'discount_pct');
  const reseller = line.reseller_pct == null ? header.reseller : readDiscount(line.reseller_pct, 'reseller_pct');
  const distributor =
    line.distributor_pct == null ? header.distributor : readDiscount(line.distributor_pct, 'distributor_pct');
  const negotiated = line.negotiated_pct == null ? null : readDiscount(line.negotiated_pct, 'negotiated_pct');
  const growth = line.uplift_pct == null ? header.growth : readGrowth(line.uplift_pct, header.spans.length);
  return {
    id,
    product,
    parentId: null,
    spans,
    quantity: line.quantity == null ? 0 : readQuantity(line.quantity, 'quantity'),
    ramp: line.quantities == null ? null : readRamp(line.quantities, spans),
    ownList: line.own_list_price == null ? null : readMoney(line.own_list_price, 'own_list_price'),
    handPrice: line.unit_list_price == null ? null : readMoney(line.unit_list_price, 'unit_list_price'),
    grantedPrice: line.baseline_unit_price == null ? null : readMoney(line.baseline_unit_price, 'baseline_unit_price'),
    discount: product.isDiscountable ? discount : (discount ?? ONE),
    reseller: product.isDiscountable && header.channel !== 'DIRECT' ? reseller : ONE,
    distributor: product.isDiscountable && header.channel === 'T2' ? distributor : ONE,
    growth: product.calendar === 'ONE_TIME' ? NO_GROWTH : growth,
    promotion: line.promotion_pct == null ? ONE : readDiscount(line.promotion_pct, 'promotion_pct'),
    negotiated: product.isDiscountable ? negotiated : null,
    credit: line.credit == null && line.credit_cap == null ? null : readCredit(line, header.decimals),
  };
}

export function readLine(line: unknown, products: Lookup<Product>, header: Header): Line {
  if (!isFields(line)) throw new AppError('VALIDATION', 'a line must be an object.');
  const id = readText(line.id, 'id');
  const product =
    products.get(readText(line.sku, 'sku')) ?? refuse('sku', `${quoted(line.sku)} is not among the products`);
  if (!product.isSupport) return readListedLine(line, id, product, header);
  refuseAny(line, LISTED_FIELDS, 'does not apply to a support line, which follows its parent');
  if (line.parent_id == null) refuse('parent_id', 'is missing: a support line needs the line that it supports');
  return { id, product, parentId: readText(line.parent_id, 'parent_id') };
}

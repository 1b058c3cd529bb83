import type { FieldErrors } from '../foundation/api/errors.ts';
import { isSame } from '../foundation/collections/is-same.ts';
import { type Edit, mergeEdit, type Sides, type Splitter } from '../foundation/collections/merge-edit.ts';
import { blankShipment, type Shipment, shipmentSchema } from './shipping.ts';

/** Addresses have no ids, so they are matched by position, which holds only while neither side has removed one. */
export const BY_SHIPPING_FIELD: Splitter = (path, sides) => {
  if (path.length > 0) return true;
  const { base, mine, theirs } = sides as Sides<Shipment[]>;
  return Math.min(mine.length, theirs.length) >= base.length && ((_shipment, index) => String(index));
};

export interface ShippingPlan {
  /** The stored shipments with every change that can be saved. */
  shipments: Shipment[];
  /** The edit as it should be kept while those shipments are being sent. */
  edit: Edit<Shipment[]>;
  /** By paths such as `0.address.city`. */
  errors: FieldErrors;
  /** Whether those shipments hold everything that was typed. */
  isComplete: boolean;
}

/** Copies one nested value, such as `address.city`, from another object of the same shape. */
function withPartOf<Value>(value: Value, other: unknown, [name, ...rest]: readonly string[]): Value {
  if (name === undefined) return other as Value;
  const partOf = (whole: unknown): unknown => (whole as Record<string, unknown> | undefined)?.[name];
  return { ...value, [name]: withPartOf(partOf(value), partOf(other) ?? null, rest) };
}

function problemsOf(shipments: readonly Shipment[]): FieldErrors {
  const issues = shipmentSchema.array().safeParse(shipments).error?.issues ?? [];
  return Object.fromEntries(issues.map(({ path, message }) => [path.join('.'), message]));
}

/** Works out what can be saved now. A field that is invalid, refused or in conflict keeps its stored value. */
export function planShipping(edit: Edit<Shipment[]>, stored: Shipment[], refused: FieldErrors = {}): ShippingPlan {
  const split = BY_SHIPPING_FIELD;
  const { base, mine, conflicts } = mergeEdit(edit, stored, { split });
  const agreed = mergeEdit(edit, stored, { split, choose: () => 'theirs' }).mine;
  const errors = { ...refused, ...problemsOf(mine) };
  const faulty = Object.keys(errors).map((path) => path.split('.'));
  const valid = agreed.map((shipment, index) => {
    const fallback = stored[index] ?? blankShipment(stored[0]?.recipient ?? '');
    const paths = faulty.filter(([at]) => at === String(index));
    return paths.reduce((mended, [, ...path]) => withPartOf(mended, fallback, path), shipment);
  });
  const shipments = shipmentSchema.array().safeParse(valid).data ?? stored;
  // Their side of a conflict is sent back unchanged, and must not be taken for my own.
  const sent = mergeEdit({ base: stored, mine: shipments }, base, { split }).mine;
  return { shipments, edit: { base, mine, sent }, errors, isComplete: faulty.length + conflicts.length === 0 };
}

export function isShippingSaved({ isComplete, shipments }: ShippingPlan, stored: Shipment[]): boolean {
  return isComplete && isSame(shipments, stored);
}

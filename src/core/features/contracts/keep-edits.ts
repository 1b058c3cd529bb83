import type { QuoteLine } from '../../quote/line.ts';
import type { NewLine } from './contracted-price.ts';
import { renewalKeys } from './renewal.ts';

interface Reworking {
  /** Whether the seller has taken a line off the quote, given the key of one that is not on it. */
  wasDropped: (key: string) => boolean;
  /** Null when the term has a new start, since yearly quantities would then fall in other years. */
  years: number | null;
}

function withEdits(fresh: NewLine, old: QuoteLine, years: number | null): NewLine {
  if (fresh.parent_id) return { ...fresh, section: old.section };
  const { section, discount_pct, reseller_pct, distributor_pct, quantities } = old;
  const kept = { ...fresh, section, discount_pct, reseller_pct, distributor_pct };
  if (old.baseline_unit_price === fresh.baseline_unit_price) {
    kept.unit_list_price = old.unit_list_price;
    kept.uplift_pct = old.uplift_pct;
  }
  if (quantities && years !== null && !fresh.contracted?.is_step) {
    const ramp = Array.from({ length: years }, (_, year) => quantities[year] ?? quantities.at(-1) ?? 0);
    return { ...kept, quantity: undefined, quantities: ramp };
  }
  // A quantity that the seller has left alone follows the contract, which may grant more on another day.
  if (old.contracted && old.quantity === old.contracted.quantity) return kept;
  return { ...kept, quantity: Math.min(old.quantity ?? quantities?.at(-1) ?? 0, fresh.quantity ?? 0) };
}

/** Renewal lines worked out anew, with what the seller had changed on them, followed by the seller's own lines. */
export function keepEdits(
  fresh: readonly NewLine[],
  before: readonly QuoteLine[],
  { wasDropped, years }: Reworking,
): NewLine[] {
  const [keyBefore, keyNow] = [renewalKeys(before), renewalKeys(fresh)];
  const olds = new Map(before.map((line) => [keyBefore(line), line]));
  const isDropped = (key = ''): boolean => !olds.has(key) && wasDropped(key);
  const newIds = new Map<string, string>();
  const renewing = fresh.flatMap((line) => {
    const old = olds.get(keyNow(line));
    // A step that is new to the quote stays off it if the line that it would add to does.
    if (!old) return isDropped(keyNow(line)) || isDropped(line.contract_line_id) ? [] : [line];
    newIds.set(old.id, line.id);
    return [withEdits(line, old, years)];
  });
  const own = before
    .filter((line) => line.contract_line_id === undefined)
    .map((line) => (line.parent_id ? { ...line, parent_id: newIds.get(line.parent_id) ?? line.parent_id } : line));
  const ids = new Set([...renewing, ...own].map(({ id }) => id));
  return [...renewing, ...own].filter(({ parent_id }) => !parent_id || ids.has(parent_id));
}

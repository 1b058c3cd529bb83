import { AppError } from '../../foundation/api/errors.ts';
import { isSame } from '../../foundation/collections/is-same.ts';
import { orderLines } from '../../quote/line-tree.ts';
import type { QuoteLine } from '../../quote/line.ts';
import type { FieldValues } from '../../reference/quote-fields/fields.ts';
import {
  ACCESS_POINT_MODEL,
  ACCESS_POINT_SKU,
  countIn,
  countsOf,
  DEVICE_COUNTS,
  DEVICE_MODEL,
  type HeaderValues,
  isDeviceSku,
  SECURE_ACCESS_FIELDS,
  secureAccessLines,
  suffixesOf,
} from '../../reference/quote-fields/secure-access.ts';
import { yearlyQuantities, yearsOf } from '../../reference/quote-fields/term.ts';
import type { Command } from './commands.ts';
import { insertLines } from './line-order.ts';
import { changesTerm, type Draft, type Patch, patchFields } from './patch.ts';

// The secure access counts and their lines are kept in step, whichever of the two the seller edits.

export const SECURE_ACCESS_SKUS: readonly string[] = [ACCESS_POINT_SKU, ...DEVICE_COUNTS.map(({ sku }) => sku)];

/** Lines that continue a contract are not managed by the secure access counts. */
export function isSecureAccessLine({ sku, contract_line_id }: QuoteLine): boolean {
  return (sku === ACCESS_POINT_SKU || isDeviceSku(sku)) && contract_line_id === undefined;
}

/** Changes the lines of each SKU whose counts differ between the draft and `values`. A line keeps its price and discount. */
export function secureAccessCommands(draft: Draft, values: HeaderValues, newId: () => string): Command[] {
  const ordered = orderLines(draft.lines.values());
  const [former, wanted] = [
    secureAccessLines({ ...draft.fields, ...countsFromLines(draft) }),
    secureAccessLines(values),
  ];
  const commands: Command[] = [];
  const added = SECURE_ACCESS_SKUS.flatMap((sku) => {
    const [was, line] = [former, wanted].map((lines) => lines.find((other) => other.sku === sku));
    const present = ordered.filter((other) => other.sku === sku && isSecureAccessLine(other));
    if (isSame(was, line) && (!line || present.length > 0)) return [];
    const kept = line && present[0];
    commands.push({ type: 'remove_lines', ids: present.filter((other) => other !== kept).map(({ id }) => id) });
    if (!kept) return line ? [{ ...line, id: newId() }] : [];
    commands.push({
      type: 'update_lines',
      lines: [{ id: kept.id, quantity: line.quantity, quantities: line.quantities }],
    });
    return [];
  });
  return [...(added.length > 0 ? insertLines(ordered, added, 0) : []), ...commands];
}

/** Works out the secure access counts from the lines. Removing the last line clears the counts. */
export function countsFromLines({ fields, lines }: Draft): FieldValues {
  if (fields.pricing_model == null) return {};
  const own = [...lines.values()].filter(isSecureAccessLine);
  const cleared = Object.fromEntries(SECURE_ACCESS_FIELDS.map((name) => [name, null]));
  const gone = { ...cleared, includes_secure_access: false };
  if (fields.pricing_model === ACCESS_POINT_MODEL) return own.some(({ sku }) => sku === ACCESS_POINT_SKU) ? {} : gone;

  const years = yearsOf(fields);
  const devices = (year: number, isCounted: (sku: string) => boolean): number =>
    own.reduce((sum, line) => sum + (isCounted(line.sku) ? (yearlyQuantities(line, years)[year] ?? 0) : 0), 0);
  const totals = years.map((_, year) => devices(year, isDeviceSku));
  const peak = Math.max(...totals);
  // A quantity passes through zero while it is retyped.
  if (peak === 0) return own.some(({ sku }) => isDeviceSku(sku)) ? {} : gone;
  const counts = suffixesOf(fields).flatMap((suffix, index) => {
    const year = fields.quote_type === 'ELA' ? index : totals.indexOf(peak);
    return DEVICE_COUNTS.map(({ stem, sku }) => [`${stem}_${suffix}`, devices(year, (other) => other === sku) || null]);
  });
  return { ...cleared, pricing_model: DEVICE_MODEL, ...Object.fromEntries(counts) };
}

/** Devices cannot be split back into access points and devices for each, so the quantity changes only with its counts. */
export function checkAccessPointQuantity(draft: Draft, patch: Patch): void {
  const fields = patchFields(draft.fields, patch);
  if (fields.pricing_model !== ACCESS_POINT_MODEL || changesTerm(patch)) return;
  const [counted] = secureAccessLines(fields);
  const years = yearsOf(fields);
  for (const { before, after } of patch.lines.values()) {
    if (!counted || !before || after?.sku !== ACCESS_POINT_SKU || !isSecureAccessLine(after)) continue;
    const units = yearlyQuantities(after, years);
    const allowed = [before, { ...after, quantity: counted.quantity, quantities: counted.quantities }];
    const isKept = isSame([before.quantity, before.quantities], [after.quantity, after.quantities]);
    if (isKept || allowed.some((line) => isSame(yearlyQuantities(line, years), units))) continue;
    throw new AppError(
      'VALIDATION',
      `The quantity of ${ACCESS_POINT_SKU} is its access points times the devices for each. Change those under Secure access.`,
    );
  }
}

/** The last year's counts, for the years that a longer contract or a new quote type adds, unless the seller gave some. */
export function carriedCounts(before: HeaderValues, after: HeaderValues): FieldValues {
  const former = suffixesOf(before);
  const added = suffixesOf(after).filter((suffix) => !former.includes(suffix));
  const cells = countsOf(after.pricing_model).flatMap(({ stem }) => added.map((suffix) => ({ stem, suffix })));
  if (cells.some(({ stem, suffix }) => after[`${stem}_${suffix}`] != null)) return {};
  const last = former.at(-1) ?? '';
  return Object.fromEntries(cells.map(({ stem, suffix }) => [`${stem}_${suffix}`, countIn(after, stem, last) || null]));
}

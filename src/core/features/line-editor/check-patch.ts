import { AppError } from '../../foundation/api/errors.ts';
import { addMonths } from '../../foundation/time/dates.ts';
import { checkKeepsBundles, checkKeepsChange, checkKeepsContractedPrices } from '../../quote/changes/change-rules.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { onlyInBundle, type PricedProduct } from '../../reference/catalog/product.ts';
import { MAX_LINES, MAX_MONTHS } from '../../reference/pricing/model/types.ts';
import { type QuoteFields, quoteFieldsSchema } from '../../reference/quote-fields/fields.ts';
import { deviceLimitBroken, isDeviceSku } from '../../reference/quote-fields/secure-access.ts';
import { dateRangeOf, termOf, yearlyQuantities, yearsOf } from '../../reference/quote-fields/term.ts';
import {
  amountProblem,
  malformed,
  type Problem,
  productLineProblem,
  stretchProblem,
  supportProblem,
} from './check-line.ts';
import { placeProblem } from './check-option.ts';
import { TOO_MANY_LINES } from './commands.ts';
import { changesTerm, type Draft, lineAfter, linesAfter, type Patch, patchFields } from './patch.ts';
import type { Remembered } from './remembered-lines.ts';
import { checkAccessPointQuantity } from './secure-access-edits.ts';

export interface Knowledge {
  /** At least the products of the lines that the patch leaves on the quote. */
  products: ReadonlyMap<string, PricedProduct>;
  remembered: Remembered;
}

export function fieldProblems(fields: QuoteFields): Problem[] {
  const issues = quoteFieldsSchema.safeParse(fields).error?.issues;
  if (issues) return issues.map(({ path, message }) => ({ name: String(path[0]), message }));
  const { contract_start_date: start, contract_length: length, contract_end_date: end } = fields;
  if ((length == null) === (end == null)) {
    return [{ name: 'contract_length', message: 'Give the contract either a length or an end date.' }];
  }
  if (end && (end < start || end >= addMonths(start, MAX_MONTHS))) {
    return [{ name: 'contract_end_date', message: 'The contract must end within 60 months of its start.' }];
  }
  return [];
}

/** Devices that a contract already grants do not count towards the limits. */
export function deviceProblems(lines: Iterable<QuoteLine>, fields: QuoteFields): Problem[] {
  const years = yearsOf(fields);
  const devices = years.map(() => 0);
  for (const line of lines) {
    if (!isDeviceSku(line.sku) || line.contract_line_id !== undefined) continue;
    yearlyQuantities(line, years).forEach((quantity, index) => (devices[index] = (devices[index] ?? 0) + quantity));
  }
  const message = devices.map((count) => deviceLimitBroken(count, fields.deal_type)).find(Boolean);
  return message ? [{ message }] : [];
}

/**
 * Why a patch cannot be applied. Adding, typing, pasting and the server all ask this one function. It looks only at the
 * lines that the patch touches, unless the contract's dates or currency change.
 */
export function problemsOf(draft: Draft, patch: Patch, { products, remembered }: Knowledge): Problem[] {
  const fields = patchFields(draft.fields, patch);
  const inHeader = patch.fields.size > 0 ? fieldProblems(fields) : [];
  if (inHeader.length > 0) return inHeader;
  const changes = [...patch.lines.values()];
  const growth = changes.reduce((count, { before, after }) => count + Number(!before) - Number(!after), 0);
  if (draft.lines.size + growth > MAX_LINES) return [{ message: TOO_MANY_LINES }];

  const calendar = { term: termOf(fields), years: yearsOf(fields) };
  const formerTerm = termOf(draft.fields);
  const changesCurrency = patch.fields.has('currency_code');
  const find = (id: string): QuoteLine | undefined => lineAfter(draft, patch, id);

  function contractedProblem(line: QuoteLine, product: PricedProduct): Problem | undefined {
    if (line.baseline_unit_price === undefined) return undefined;
    if (changesCurrency)
      return { message: `Its contracted price is in ${draft.fields.currency_code}, so the currency cannot change.` };
    if (line.contracted)
      return stretchProblem(line, { ...line, quantities: undefined, ...line.contracted }, product, calendar);
    // A true-up that was drafted before lines recorded what is contracted may only shrink.
    const before = draft.lines.get(line.id) ?? line;
    const { start, end } = dateRangeOf(before, formerTerm);
    return stretchProblem(
      line,
      remembered.get(line.id) ?? { ...before, start_date: start, end_date: end },
      product,
      calendar,
    );
  }

  function problemOf(line: QuoteLine): Problem | undefined {
    const product = products.get(line.sku);
    if (!product) return { name: 'sku', message: `The catalog has no SKU ${line.sku}.` };
    const isNew = !draft.lines.has(line.id) && !remembered.has(line.id);
    if (isNew && product.is_retired)
      return { name: 'sku', message: `${line.sku} is retired, and can no longer be added.` };
    if (isNew && product.sold_as === 'IN_BUNDLE' && line.bundle_id === undefined)
      return { name: 'sku', message: onlyInBundle(line.sku) };
    const misplaced = placeProblem(line, find);
    if (misplaced) return misplaced;
    if (product.percent_of_parent) return malformed(line) ?? supportProblem(line, find(line.parent_id ?? ''));
    if (product.list_price === undefined)
      return { name: 'sku', message: `There is no ${fields.currency_code} price for ${line.sku}.` };
    return (
      malformed(line) ??
      productLineProblem(line, calendar) ??
      amountProblem(line, product.list_price) ??
      contractedProblem(line, product)
    );
  }

  const concernsAll = changesTerm(patch) || changesCurrency;
  const lines = concernsAll ? [...linesAfter(draft, patch)] : changes.flatMap(({ after }) => after ?? []);
  const inLines = lines.flatMap((line) => {
    const problem = problemOf(line);
    return problem ? [{ ...problem, line_id: line.id }] : [];
  });
  if (inLines.length > 0) return inLines;
  const concernsDevices =
    concernsAll ||
    patch.fields.has('deal_type') ||
    changes.some(({ before, after }) => isDeviceSku((before ?? after)?.sku ?? ''));
  return concernsDevices ? deviceProblems(linesAfter(draft, patch), fields) : [];
}

const MAX_TOLD = 3;
const MAX_MARKED = 50;

/** Throws a `VALIDATION` error. Its fields are named as the header's, or `lines.ID.VALUE`. */
export function checkPatch(draft: Draft, patch: Patch, knowledge: Knowledge): void {
  if (draft.change) {
    const lines = [...patch.lines.values()].flatMap(({ after }) => after ?? []);
    checkKeepsChange(draft.change, [draft.fields, patchFields(draft.fields, patch)], lines);
    for (const { before, after } of patch.lines.values()) checkKeepsBundles(draft.change, before, after);
    const added = lines.filter(({ id }) => !draft.lines.has(id) && !knowledge.remembered.has(id));
    checkKeepsContractedPrices(draft.change, added);
  }
  checkAccessPointQuantity(draft, patch);
  const problems = problemsOf(draft, patch, knowledge);
  if (problems.length === 0) return;
  const sentences = problems.map(({ line_id = '', message }) => {
    const sku = (patch.lines.get(line_id)?.after ?? draft.lines.get(line_id))?.sku;
    return sku && !message.includes(sku) ? `${sku}: ${message}` : message;
  });
  const marked = problems
    .slice(0, MAX_MARKED)
    .flatMap(({ line_id, name, message }) => (name ? [[line_id ? `lines.${line_id}.${name}` : name, message]] : []));
  throw new AppError('VALIDATION', [...new Set(sentences)].slice(0, MAX_TOLD).join(' '), Object.fromEntries(marked));
}

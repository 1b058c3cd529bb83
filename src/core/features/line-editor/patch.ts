import { AppError } from '../../foundation/api/errors.ts';
import { isSame } from '../../foundation/collections/is-same.ts';
import type { ContractChange } from '../../quote/changes/contract-change.ts';
import { holderOf, linesAbove } from '../../quote/line-tree.ts';
import type { QuoteLine } from '../../quote/line.ts';
import type { PriceBasis } from '../../quote/price-basis.ts';
import type { FieldValue, FieldValues, QuoteFields } from '../../reference/quote-fields/fields.ts';
import { type Command, LINE_VALUES, type LineChanges, type LineValue } from './commands.ts';

/** What commands act on. */
export interface Draft {
  fields: QuoteFields;
  lines: ReadonlyMap<string, QuoteLine>;
  /** The change of a contract that the quote makes. */
  change?: ContractChange;
}

/** A value before and after an edit. Null means that the value is absent. */
export interface Change<Value> {
  before: Value | null;
  after: Value | null;
}

/** The effect of some commands. It holds only what they changed, so its size is the edit's and not the quote's. */
export interface Patch {
  fields: ReadonlyMap<string, Change<FieldValue>>;
  lines: ReadonlyMap<string, Change<QuoteLine>>;
}

export const EMPTY_PATCH: Patch = { fields: new Map(), lines: new Map() };

export function draftOf(content: {
  fields: QuoteFields;
  lines: readonly QuoteLine[];
  basis?: Pick<PriceBasis, 'change'>;
}): Draft {
  const { fields, lines, basis } = content;
  return { fields, lines: new Map(lines.map((line) => [line.id, line])), change: basis?.change };
}

export function isEmpty(patch: Patch): boolean {
  return patch.fields.size === 0 && patch.lines.size === 0;
}

function withoutNulls<Value>(values: object): Value {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value != null)) as Value;
}

export function changeLine(line: QuoteLine, changes: LineChanges): QuoteLine {
  const replaced = changes.quantity != null || changes.quantities != null ? { quantity: null, quantities: null } : {};
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return withoutNulls({ ...line, ...replaced, ...Object.fromEntries(given) });
}

export function changedValues(before: QuoteLine, after: QuoteLine): LineValue[] {
  return LINE_VALUES.filter((name) => !isSame(before[name], after[name]));
}

/** What is added in a change of a contract starts on the day of the change, unless it has a start of its own. */
function startingWithChange(line: QuoteLine, { change }: Draft): QuoteLine {
  if (change?.kind !== 'change' || holderOf(line) !== undefined) return line;
  return { start_date: change.effective_date, ...line };
}

function effective<Value>(changes: Iterable<[string, Change<Value>]>): Map<string, Change<Value>> {
  return new Map([...changes].filter(([, { before, after }]) => !isSame(before, after)));
}

/** Works out what the commands would do, and leaves the draft alone. Support and options go with the line above them. */
export function patchOf(draft: Draft, commands: readonly Command[]): Patch {
  const fields = new Map<string, Change<FieldValue>>();
  const lines = new Map<string, Change<QuoteLine>>();
  const lineNow = (id: string): QuoteLine | null => (lines.get(id) ?? { after: draft.lines.get(id) }).after ?? null;
  const put = (id: string, after: QuoteLine | null): void => {
    lines.set(id, { before: draft.lines.get(id) ?? null, after });
  };

  for (const command of commands) {
    if (command.type === 'set_fields') {
      for (const [name, after] of Object.entries(command.fields)) {
        fields.set(name, { before: fieldOf(draft.fields, name), after });
      }
    } else if (command.type === 'add_lines') {
      for (const line of command.lines) {
        if (lineNow(line.id) || draft.lines.has(line.id)) {
          throw new AppError('VALIDATION', `The quote already has a line with the id ${line.id}.`);
        }
        put(line.id, startingWithChange(withoutNulls(line), draft));
      }
    } else if (command.type === 'update_lines') {
      for (const { id, ...changes } of command.lines) {
        const line = lineNow(id);
        if (!line) throw new AppError('VALIDATION', `The quote has no line with the id ${id}.`);
        put(id, changeLine(line, changes));
      }
    } else {
      const removed = new Set(command.ids);
      const goes = (id: string): boolean =>
        removed.has(id) ||
        linesAbove(lineNow(id) ?? {}, (above) => lineNow(above) ?? undefined).some((above) => removed.has(above.id));
      for (const id of [...draft.lines.keys(), ...lines.keys()].filter(goes)) put(id, null);
    }
  }
  return { fields: effective(fields), lines: effective(lines) };
}

export function lineAfter(draft: Draft, patch: Patch, id: string): QuoteLine | undefined {
  return (patch.lines.get(id) ?? { after: draft.lines.get(id) }).after ?? undefined;
}

export function* linesAfter(draft: Draft, patch: Patch): Generator<QuoteLine> {
  for (const line of draft.lines.values()) if (!patch.lines.has(line.id)) yield line;
  for (const { after } of patch.lines.values()) if (after) yield after;
}

export function fieldOf(fields: QuoteFields, name: string): FieldValue {
  return Object.hasOwn(fields, name) ? (fields[name] ?? null) : null;
}

function newFieldValues(patch: Patch): FieldValues {
  return Object.fromEntries([...patch.fields].map(([name, { after }]) => [name, after]));
}

export function patchFields(fields: QuoteFields, patch: Patch): QuoteFields {
  return patch.fields.size === 0 ? fields : withoutNulls({ ...fields, ...newFieldValues(patch) });
}

/** Changes the map in place, for the editor, which must not copy every line on every keystroke. */
export function patchLines(lines: Map<string, QuoteLine>, patch: Patch): Map<string, QuoteLine> {
  for (const [id, { after }] of patch.lines) {
    if (after) lines.set(id, after);
    else lines.delete(id);
  }
  return lines;
}

export function applyPatch(draft: Draft, patch: Patch): Draft {
  return { ...draft, fields: patchFields(draft.fields, patch), lines: patchLines(new Map(draft.lines), patch) };
}

export function apply(draft: Draft, commands: readonly Command[]): Draft {
  return applyPatch(draft, patchOf(draft, commands));
}

function flipped<Value>(changes: ReadonlyMap<string, Change<Value>>): Map<string, Change<Value>> {
  return new Map([...changes].map(([key, { before, after }]) => [key, { before: after, after: before }]));
}

/** The patch that undoes this one. */
export function invert(patch: Patch): Patch {
  return { fields: flipped(patch.fields), lines: flipped(patch.lines) };
}

function joined<Value>(
  first: ReadonlyMap<string, Change<Value>>,
  second: ReadonlyMap<string, Change<Value>>,
): Map<string, Change<Value>> {
  const changes = new Map(first);
  for (const [key, change] of second) {
    const { before } = first.get(key) ?? change;
    if (isSame(before, change.after)) changes.delete(key);
    else changes.set(key, { before, after: change.after });
  }
  return changes;
}

/** One patch with the effect of both in turn. What was changed and changed back drops out. */
export function compose(first: Patch, second: Patch): Patch {
  return { fields: joined(first.fields, second.fields), lines: joined(first.lines, second.lines) };
}

export function valuesOf(line: QuoteLine, names: readonly LineValue[]): LineChanges {
  return Object.fromEntries(names.map((name) => [name, line[name] ?? null]));
}

/** The line without what ties it to a contract. */
export function withoutContract(line: QuoteLine): QuoteLine {
  const { baseline_unit_price: _baseline, contract_line_id: _contractLine, contracted: _contracted, ...own } = line;
  return own;
}

/** The fewest commands with the patch's effect. They never carry what the server alone may set. */
export function commandsOf(patch: Patch): Command[] {
  const changes = [...patch.lines];
  const added = changes.flatMap(([, { before, after }]) => {
    if (before || !after) return [];
    const { bundle_discount_pct: _discount, is_fixed_quantity: _isFixed, ...line } = withoutContract(after);
    return [line];
  });
  const updated = changes.flatMap(([id, { before, after }]) =>
    before && after ? [{ id, ...valuesOf(after, changedValues(before, after)) }] : [],
  );
  const removed = changes.filter(([, { after }]) => !after).map(([id]) => id);
  const commands: (Command | false)[] = [
    patch.fields.size > 0 && { type: 'set_fields', fields: newFieldValues(patch) },
    added.length > 0 && { type: 'add_lines', lines: added },
    updated.length > 0 && { type: 'update_lines', lines: updated },
    removed.length > 0 && { type: 'remove_lines', ids: removed },
  ];
  return commands.filter((command) => command !== false);
}

export function changesTerm(patch: Patch): boolean {
  return ['contract_start_date', 'contract_length', 'contract_end_date'].some((name) => patch.fields.has(name));
}

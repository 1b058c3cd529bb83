import { defineEvent } from '../../foundation/audit/event.ts';
import type { FormDefinition } from './definition.ts';

/** Ignores the order of keys, which PostgreSQL does not keep. */
function textOf(item: object): string {
  return JSON.stringify(item, (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([left], [right]) => left.localeCompare(right)))
      : value,
  );
}

function changesAmong<Item extends object>(
  noun: string,
  before: Item[],
  after: Item[],
  keyOf: (item: Item) => string,
  nameOf = keyOf,
): string[] {
  const [earlier, later] = [before, after].map((items) => new Map(items.map((item) => [keyOf(item), textOf(item)])));
  const say = (verb: string, items: Item[]): string[] => items.map((item) => `${verb} the ${noun} "${nameOf(item)}"`);
  const [stayed, kept] = [
    before.filter((item) => later?.has(keyOf(item))),
    after.filter((item) => earlier?.has(keyOf(item))),
  ];
  return [
    ...say(
      'added',
      after.filter((item) => !kept.includes(item)),
    ),
    ...say(
      'changed',
      kept.filter((item) => earlier?.get(keyOf(item)) !== textOf(item)),
    ),
    ...say(
      'removed',
      before.filter((item) => !stayed.includes(item)),
    ),
    ...(stayed.map(keyOf).join() === kept.map(keyOf).join() ? [] : [`reordered the ${noun}s`]),
  ];
}

export function formChanges(before: FormDefinition, after: FormDefinition): string[] {
  return [
    ...changesAmong(
      'field',
      before.fields,
      after.fields,
      ({ field }) => field,
      ({ label }) => label,
    ),
    ...changesAmong('rule', before.rules, after.rules, ({ name }) => name),
  ];
}

export const formPublished = defineEvent<{ before: FormDefinition; after: FormDefinition }>({
  type: 'form.published',
  subject: 'form',
  describe: ({ before, after }) => `Published the quote form: ${formChanges(before, after).join(', ') || 'no change'}`,
});

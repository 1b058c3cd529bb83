import { isSame } from '../../foundation/collections/is-same.ts';
import { type FieldLink, linksOf } from './field-links.ts';
import { type Mapping, type Setting, SETTING_LABELS, VALUE_MAP_LABELS, type ValueMapName } from './mapping.ts';

/** The links that differ, as they are afterwards. */
export function changedLinks(before: Mapping, after: Mapping): FieldLink[] {
  const same = (left: FieldLink, right: FieldLink): boolean =>
    left.direction === right.direction && left.name === right.name;
  const [old, now] = [linksOf(before), linksOf(after)];
  const removed = old
    .filter((link) => !now.some((other) => same(link, other)))
    .map((link) => ({ ...link, path: null }));
  return [
    ...now.filter(
      (link) => !old.some((other) => same(link, other) && link.path === other.path && link.kind === other.kind),
    ),
    ...removed,
  ];
}

export function changedSettings(before: Mapping, after: Mapping): Setting[] {
  return (Object.keys(SETTING_LABELS) as Setting[]).filter((name) => before[name] !== after[name]);
}

export function changedValueMaps(before: Mapping, after: Mapping): ValueMapName[] {
  const names = Object.keys(VALUE_MAP_LABELS) as ValueMapName[];
  const pairs = (mapping: Mapping, name: ValueMapName): string[] =>
    mapping.value_maps[name].flatMap(({ from, to }) => [from, to]);
  return names.filter((name) => !isSame(pairs(before, name), pairs(after, name)));
}

export function settingWords(value: Mapping[Setting]): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return value === null ? 'Not set' : String(value);
}

const PREPOSITIONS = { inbound: 'from', added: 'from', outbound: 'to', line: 'to each line’s' };

/** For the audit entry. */
export function describeChanges(before: Mapping, after: Mapping): string[] {
  return [
    ...changedLinks(before, after).map(({ label, direction, path }) =>
      path ? `${label} ${PREPOSITIONS[direction]} ${path}` : `${label} is not mapped`,
    ),
    ...changedValueMaps(before, after).map((name) => `the value map “${VALUE_MAP_LABELS[name]}”`),
    ...changedSettings(before, after).map((name) => `${SETTING_LABELS[name]}: ${settingWords(after[name])}`),
  ];
}

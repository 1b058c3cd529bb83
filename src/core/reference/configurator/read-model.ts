import { invalidField } from '../../foundation/api/errors.ts';
import { type Fields, quoted, readList, readText, refuse } from '../pricing/input/read-values.ts';
import { MAX_CONSTRAINTS, MAX_OPTION_QUANTITY, MAX_OPTIONS, MAX_RESOURCES } from './model.ts';
import { checkCount, readObject, readPart, readResources, readWhole } from './read-values.ts';

export interface Option {
  id: string;
  /** Its position in the model, counted across groups. */
  index: number;
  minQuantity: number;
  maxQuantity: number;
  uses: ReadonlyMap<string, number>;
  provides: ReadonlyMap<string, number>;
}

export interface Group {
  id: string;
  parent: Option | null;
  min: number;
  max: number;
  options: Option[];
}

export interface Constraint {
  id: string;
  whenAll: Option[];
  thenAny: Option[];
}

/** A model that has passed every check. It shares nothing with the input. */
export interface CheckedModel {
  provides: ReadonlyMap<string, number>;
  /** By id, in the model's order. */
  options: ReadonlyMap<string, Option>;
  groups: Group[];
  constraints: Constraint[];
  resources: ReadonlySet<string>;
}

type Options = Map<string, Option>;

function readId(fields: Fields, taken: { has: (id: string) => boolean }): string {
  const id = readText(fields.id, 'id');
  return taken.has(id) ? refuse('id', 'is repeated') : id;
}

export function optionNamed(options: CheckedModel['options'], id: unknown, field: string): Option {
  return (
    options.get(readText(id, field)) ?? refuse(field, `names ${quoted(id)}, which is not an option of this bundle`)
  );
}

function addOption(fields: Fields, options: Options): Option {
  const id = readId(fields, options);
  const minQuantity = Math.max(1, readWhole(fields.min_quantity ?? 1, 'min_quantity', MAX_OPTION_QUANTITY));
  const maxQuantity = readWhole(fields.max_quantity ?? 1, 'max_quantity', MAX_OPTION_QUANTITY);
  if (maxQuantity < minQuantity) refuse('max_quantity', `must be at least ${minQuantity}, the min_quantity`);
  const [uses, provides] = [readResources(fields.uses, 'uses'), readResources(fields.provides, 'provides')];
  const option = { id, index: options.size, minQuantity, maxQuantity, uses, provides };
  checkCount(options.set(id, option).size, MAX_OPTIONS, 'options');
  return option;
}

function readGroups(given: readonly unknown[], options: Options): Group[] {
  checkCount(given.length, MAX_OPTIONS, 'groups');
  const ids = new Set<string>();
  const unlinked = Array.from(given, (group, index) =>
    readPart('Group', `groups.${index}`, group, (fields) => {
      const id = readId(fields, ids);
      ids.add(id);
      const min = readWhole(fields.min ?? 0, 'min', Number.MAX_SAFE_INTEGER);
      const max = fields.max == null ? Infinity : readWhole(fields.max, 'max', Number.MAX_SAFE_INTEGER);
      if (max < min) refuse('max', `must be at least ${min}, the min`);
      const own = Array.from(readList(fields.options, 'options'), (option, position) =>
        readPart('option', `options.${position}`, option, (each) => addOption(each, options)),
      );
      return { id, min, max, options: own };
    }),
  );
  // A parent may come later in the model than its group.
  return unlinked.map((group, index) =>
    readPart('Group', `groups.${index}`, given[index], ({ parent }) => ({
      ...group,
      parent: parent == null ? null : optionNamed(options, parent, 'parent'),
    })),
  );
}

function checkNoGroupContainsItself(groups: readonly Group[]): void {
  const homes = new Map(groups.flatMap((group) => group.options.map((option) => [option, group] as const)));
  const rooted = new Set<Group>();
  for (const start of groups) {
    const path = new Set<Group>();
    let group: Group | undefined = start;
    for (; group && !rooted.has(group); group = group.parent ? homes.get(group.parent) : undefined) {
      if (path.has(group)) {
        const message = `Group ${quoted(group.id)}: parent must not be an option of this group or of one under it.`;
        throw invalidField(`groups.${groups.indexOf(group)}`, message);
      }
      path.add(group);
    }
    for (const checked of path) rooted.add(checked);
  }
}

function readConstraints(given: readonly unknown[], options: Options): Constraint[] {
  checkCount(given.length, MAX_CONSTRAINTS, 'constraints');
  const ids = new Set<string>();
  const named = (list: unknown, field: string): Option[] => [
    ...new Set(Array.from(readList(list ?? [], field), (id) => optionNamed(options, id, field))),
  ];
  return Array.from(given, (constraint, index) =>
    readPart('Constraint', `constraints.${index}`, constraint, (fields) => {
      const id = readId(fields, ids);
      ids.add(id);
      return { id, whenAll: named(fields.when_all, 'when_all'), thenAny: named(fields.then_any, 'then_any') };
    }),
  );
}

/** A malformed model throws a `VALIDATION` error that names the part, and one past the limits throws `TOO_LARGE`. */
export function readModel(input: unknown): CheckedModel {
  const model = readObject(input, 'model');
  const options: Options = new Map();
  const provides = readResources(model.provides, 'provides');
  const groups = readGroups(readList(model.groups, 'groups'), options);
  checkNoGroupContainsItself(groups);
  const constraints = readConstraints(readList(model.constraints ?? [], 'constraints'), options);
  const resources = new Set(provides.keys());
  for (const option of options.values()) {
    for (const name of [...option.provides.keys(), ...option.uses.keys()]) resources.add(name);
  }
  checkCount(resources.size, MAX_RESOURCES, 'resources');
  return { provides, options, groups, constraints, resources };
}

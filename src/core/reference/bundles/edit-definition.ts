import { searchForm } from '../../foundation/text/search.ts';
import { type BundleDefinition, type BundleOption, optionsUnder } from './definition.ts';

// The admin's changes to a definition. Removing a part also removes whatever referred to it.

/** A readable id, so that exported configuration makes sense in a diff. */
export function newPartId(name: string, taken: readonly { id: string }[]): string {
  const words = searchForm(name).match(/[\p{L}\p{N}]+/gu) ?? ['part'];
  const stem = words.join('-').slice(0, 60);
  const ids = new Set(taken.map(({ id }) => id));
  let id = stem;
  for (let count = 2; ids.has(id); count++) id = `${stem}-${count}`;
  return id;
}

/** Replaces the part that has this id, or adds it at the end. */
export function withPart<Part extends { id: string }>(parts: readonly Part[], part: Part): Part[] {
  const index = parts.findIndex(({ id }) => id === part.id);
  return index < 0 ? [...parts, part] : parts.with(index, part);
}

export function withoutPart<Part extends { id: string }>(parts: readonly Part[], removedId: string): Part[] {
  return parts.filter(({ id }) => id !== removedId);
}

export function withPartMoved<Part extends { id: string }>(
  parts: readonly Part[],
  movedId: string,
  step: -1 | 1,
): Part[] {
  const index = parts.findIndex(({ id }) => id === movedId);
  const [moved, neighbour] = [parts[index], parts[index + step]];
  return moved && neighbour ? parts.with(index, neighbour).with(index + step, moved) : [...parts];
}

/** An option that is saved into another group leaves its present one. */
export function withOption(definition: BundleDefinition, groupId: string, option: BundleOption): BundleDefinition {
  const groups = definition.groups.map((group) => ({
    ...group,
    options: group.id === groupId ? withPart(group.options, option) : withoutPart(group.options, option.id),
  }));
  return { ...definition, groups };
}

/** A constraint that required only a removed option is dropped, so that it does not become impossible to satisfy. */
export function withoutOptions(definition: BundleDefinition, ids: readonly string[]): BundleDefinition {
  const removed = optionsUnder(definition, ids);
  const stays = (id: string): boolean => !removed.has(id);
  const groups = definition.groups
    .filter(({ parent }) => parent === null || stays(parent))
    .map((group) => ({ ...group, options: group.options.filter(({ id }) => stays(id)) }));
  const constraints = definition.constraints
    .filter(({ when_all, then_any }) => when_all.every(stays) && (then_any.length === 0 || then_any.some(stays)))
    .map((constraint) => ({ ...constraint, then_any: constraint.then_any.filter(stays) }));
  return { ...definition, groups, constraints };
}

export function withoutGroup(definition: BundleDefinition, groupId: string): BundleDefinition {
  const own = definition.groups.find(({ id }) => id === groupId)?.options.map(({ id }) => id) ?? [];
  const rest = withoutOptions(definition, own);
  return { ...rest, groups: withoutPart(rest.groups, groupId) };
}

export function withoutResource(definition: BundleDefinition, resourceId: string): BundleDefinition {
  const drop = (amounts: BundleOption['uses']): BundleOption['uses'] =>
    Object.fromEntries(Object.entries(amounts).filter(([id]) => id !== resourceId));
  return {
    ...definition,
    resources: withoutPart(definition.resources, resourceId),
    questions: definition.questions.filter(({ resource }) => resource !== resourceId),
    groups: definition.groups.map((group) => ({
      ...group,
      options: group.options.map((option) => ({ ...option, uses: drop(option.uses), provides: drop(option.provides) })),
    })),
  };
}

import { isDeepStrictEqual } from 'node:util';
import { type FieldLink, linksOf } from '../../../../core/features/crm/field-links.ts';
import {
  type AddedField,
  type Mapping,
  VALUE_MAP_LABELS,
  type ValueMapName,
} from '../../../../core/features/crm/mapping.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { type FieldKind, INBOUND_FIELDS } from '../../../../core/reference/opportunities/mapped-fields.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { quoteConditionFields } from '../../../reference/forms/load-quote-form.ts';
import { checkLinks } from '../mapping/check-links.ts';
import { loadActiveEntities } from '../mapping/load-mapping.ts';
import { interactive } from '../salesforce/connection.ts';
import { forgetDescriptions } from '../salesforce/describe.ts';

/** What the mapping may map onto, beyond the fixed fields and values. */
export async function loadTargets(
  ctx: Context,
): Promise<{ entities: Option[]; slas: Option[]; form_fields: AddedField[] }> {
  const onForm = (await quoteConditionFields(ctx)).filter(({ key }) => !(key in INBOUND_FIELDS));
  return {
    entities: (await loadActiveEntities(ctx)).map(({ id, name }) => ({ value: id, label: name })),
    slas: await ctx.db
      .selectFrom('slas')
      .select(['id as value', 'name as label'])
      .where('is_active', '=', true)
      .orderBy('name')
      .execute(),
    form_fields: onForm.map(({ key, label, type }) => ({
      name: key,
      label,
      kind: (type === 'choice' ? 'text' : type) satisfies FieldKind,
    })),
  };
}

function changedLinks(before: Mapping, after: Mapping): FieldLink[] {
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

export function describeChanges(before: Mapping, after: Mapping): string[] {
  const maps = Object.keys(VALUE_MAP_LABELS) as ValueMapName[];
  return [
    ...changedLinks(before, after).map(({ label, direction, path }) =>
      path ? `${label} ${direction === 'outbound' ? 'to' : 'from'} ${path}` : `${label} is not mapped`,
    ),
    ...maps.flatMap((name) =>
      isDeepStrictEqual(before.value_maps[name], after.value_maps[name])
        ? []
        : `the value map “${VALUE_MAP_LABELS[name]}”`,
    ),
    ...(before.org_currency === after.org_currency ? [] : [`the org’s currency is ${after.org_currency ?? 'not set'}`]),
    ...(before.creates_products === after.creates_products
      ? []
      : [`missing products are ${after.creates_products ? 'created' : 'named'}`]),
  ];
}

/** Only what changes is checked, so an org that lacks a default field can still save the rest. */
export async function checkMapping(ctx: Context, before: Mapping, after: Mapping): Promise<void> {
  const { entities, slas, form_fields } = await loadTargets(ctx);
  const problems: [field: string, message: string][] = [];
  const changed = changedLinks(before, after);
  const connection = interactive(ctx);
  if (changed.length > 0) forgetDescriptions(connection);
  for (const { direction, name, label, kind, path, problem } of await checkLinks(connection, changed)) {
    const isOnForm = form_fields.some((field) => field.name === name && field.kind === kind);
    const isShared =
      direction === 'outbound' &&
      Object.values(after.outbound).filter((other) => other?.toLowerCase() === path.toLowerCase()).length > 1;
    const cause =
      problem ??
      (direction === 'added' && !isOnForm ? 'The quote form has no such field.' : null) ??
      (isShared ? 'Another value is written to it.' : null);
    if (cause) problems.push([`mapping.${direction}.${name}`, `${label} (${path}): ${cause}`]);
  }
  for (const [name, known] of [
    ['entity', entities],
    ['sla', slas],
  ] as const) {
    for (const row of after.value_maps[name]) {
      const isKept = before.value_maps[name].some((old) => isDeepStrictEqual(old, row));
      if (isKept || known.some(({ value }) => value === row.to)) continue;
      problems.push([
        `mapping.value_maps.${name}`,
        `${VALUE_MAP_LABELS[name]}: “${row.to}” does not exist, or is inactive.`,
      ]);
    }
  }
  if (problems.length === 0) return;
  throw new AppError('VALIDATION', problems.map(([, message]) => message).join(' '), Object.fromEntries(problems));
}

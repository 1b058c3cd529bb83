import { isDeepStrictEqual } from 'node:util';
import { changedLinks, changedSettings } from '../../../../core/features/crm/mapping-changes.ts';
import {
  type AddedField,
  type Mapping,
  type Setting,
  SETTING_LABELS,
  VALUE_MAP_LABELS,
} from '../../../../core/features/crm/mapping.ts';
import { renewalStagesOf } from '../../../../core/features/crm/propose-mapping.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { type FieldKind, INBOUND_FIELDS } from '../../../../core/reference/opportunities/mapped-fields.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { quoteConditionFields } from '../../../reference/forms/load-quote-form.ts';
import { checkLinks } from '../mapping/check-links.ts';
import { loadActiveEntities } from '../mapping/load-mapping.ts';
import { interactive } from '../salesforce/connection.ts';
import { forgetDescriptions } from '../salesforce/describe.ts';
import { outlineOrg } from './describe-org.ts';

function loadPartnerTypes(ctx: Context): Promise<Option[]> {
  return ctx.db
    .selectFrom('partner_tiers')
    .select(['partner_type as value', 'name as label'])
    .orderBy('name')
    .execute();
}

/** What the mapping may map onto, beyond the fixed fields and values. */
export async function loadTargets(
  ctx: Context,
): Promise<{ entities: Option[]; slas: Option[]; partner_types: Option[]; form_fields: AddedField[] }> {
  const onForm = (await quoteConditionFields(ctx)).filter(({ key }) => !(key in INBOUND_FIELDS));
  return {
    entities: (await loadActiveEntities(ctx)).map(({ id, name }) => ({ value: id, label: name })),
    slas: await ctx.db
      .selectFrom('slas')
      .select(['id as value', 'name as label'])
      .where('is_active', '=', true)
      .orderBy('name')
      .execute(),
    partner_types: await loadPartnerTypes(ctx),
    form_fields: onForm.map(({ key, label, type }) => ({
      name: key,
      label,
      kind: (type === 'choice' ? 'text' : type) satisfies FieldKind,
    })),
  };
}

type Problem = [field: string, message: string];

async function settingProblems(ctx: Context, before: Mapping, after: Mapping): Promise<Problem[]> {
  const changed = changedSettings(before, after);
  const problems: Problem[] = [];
  function requireOneOf(name: Setting, choices: { value: string }[], lack: string): void {
    const value = after[name];
    if (value === null || choices.some((choice) => choice.value === value)) return;
    problems.push([`mapping.${name}`, `${SETTING_LABELS[name]}: ${lack} “${String(value)}”.`]);
  }
  if (changed.includes('default_partner_type')) {
    requireOneOf('default_partner_type', await loadPartnerTypes(ctx), 'The partner programme has no type');
  }
  if (!changed.some((name) => name.endsWith('_stage') || name === 'renewal_record_type')) return problems;
  const org = await outlineOrg(interactive(ctx));
  const available = org.record_types.filter(({ is_available }) => is_available);
  requireOneOf('accepted_stage', org.stages, 'The org has no stage');
  requireOneOf('booked_stage', org.stages, 'The org has no stage');
  requireOneOf('renewal_record_type', available, 'The integration user has no access to a record type');
  requireOneOf('renewal_stage', renewalStagesOf(org, after), 'That record type has no open stage');
  return problems;
}

/** Only what changes is checked, so an org that lacks a default field can still save the rest. */
export async function checkMapping(ctx: Context, before: Mapping, after: Mapping): Promise<void> {
  const { entities, slas, form_fields } = await loadTargets(ctx);
  const changed = changedLinks(before, after);
  const connection = interactive(ctx);
  forgetDescriptions(connection);
  const problems = await settingProblems(ctx, before, after);
  for (const { direction, name, label, kind, path, problem } of await checkLinks(connection, changed)) {
    const isOnForm = form_fields.some((field) => field.name === name && field.kind === kind);
    const isShared =
      (direction === 'outbound' || direction === 'line') &&
      Object.values(after[direction]).filter((other) => other?.toLowerCase() === path.toLowerCase()).length > 1;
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

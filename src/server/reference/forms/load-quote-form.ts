import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import type { ConditionField } from '../../../core/reference/conditions/tree.ts';
import { conditionFieldsOf } from '../../../core/reference/forms/condition-fields.ts';
import type { Choice, Form } from '../../../core/reference/forms/definition.ts';
import type { BuiltInFamily } from '../../../core/reference/forms/lookups.ts';
import { BUILT_IN_FIELDS, SHIPPED_QUOTE_FORM } from '../../../core/reference/forms/shipped-quote-form.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS, QUOTE_TYPE_LABELS } from '../../../core/reference/quote-fields/fields.ts';
import { PRORATION_LABELS } from '../../../core/reference/settings/app-settings.ts';
import type { Context } from '../../foundation/platform/context.ts';

export const QUOTE_FORM = 'quote';

const fixed = (labels: Record<string, string>): Choice[] =>
  optionsOf(labels).map((option) => ({ ...option, is_active: option.value !== 'LEGACY' }));

async function loadLookups({ db }: Context): Promise<Form['lookups']> {
  const named = ['id as value', 'name as label', 'is_active'] as const;
  const terms = await db.selectFrom('payment_terms').selectAll().orderBy('days').execute();
  const builtIn: Record<BuiltInFamily, Choice[]> = {
    quote_type: fixed(QUOTE_TYPE_LABELS),
    deal_type: fixed(DEAL_TYPE_LABELS),
    sales_channel: fixed(CHANNEL_LABELS),
    proration: fixed(PRORATION_LABELS),
    contracting_entity: await db.selectFrom('contracting_entities').select(named).orderBy('name').execute(),
    payment_term: terms.map(({ days, name, is_active }) => ({ value: String(days), label: name, is_active })),
    sla: await db.selectFrom('slas').select(named).orderBy('name').execute(),
  };
  const lookups = await db.selectFrom('lookups').selectAll().orderBy('position').orderBy('label').execute();
  return { ...Object.fromEntries(groupBy(lookups, ({ family }) => family)), ...builtIn };
}

/** Version 0 is the shipped form, which no admin has changed. */
export async function loadQuoteForm(ctx: Context): Promise<Form & { version: number }> {
  const stored = await ctx.db.selectFrom('forms').selectAll().where('name', '=', QUOTE_FORM).executeTakeFirst();
  return {
    ...(stored?.definition ?? SHIPPED_QUOTE_FORM),
    version: stored?.version ?? 0,
    lookups: await loadLookups(ctx),
  };
}

/** The fields beyond the built-in ones, for the editors of rules. Each key is a key of the quote's `fields`. */
export async function quoteConditionFields(ctx: Context): Promise<ConditionField[]> {
  const form = await loadQuoteForm(ctx);
  const added = form.fields.filter(({ field }) => BUILT_IN_FIELDS.every((builtIn) => builtIn.field !== field));
  return conditionFieldsOf(form, added);
}

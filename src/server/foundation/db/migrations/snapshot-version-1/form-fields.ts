import { type QueryExecutorProvider, sql } from 'kysely';
import { formatPercent } from '../../../../../core/foundation/money/format.ts';
import { isIsoDate } from '../../../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../../../core/foundation/time/format.ts';

interface StoredField {
  field: string;
  label: string;
  renderer: string;
  field1?: string;
  field2?: string;
  family?: string;
  is_staff_only?: boolean;
}

interface StoredForm {
  fields: StoredField[];
  choices: { family: string; value: string; label: string }[];
}

/** Their choices are named by the program, so no admin can reword them. */
const FIXED_FAMILIES = ['quote_type', 'deal_type', 'sales_channel', 'proration'];

/** It has no fields if no admin ever changed the form, and there are then no custom fields to keep. */
export async function loadStoredForm(db: QueryExecutorProvider): Promise<StoredForm> {
  const forms = await sql<Pick<StoredForm, 'fields'>>`
    select definition -> 'fields' as fields from forms where name = 'quote'`.execute(db);
  const choices = await sql<StoredForm['choices'][number]>`
    select family, value, label from lookups
    union all select 'contracting_entity', id, name from contracting_entities
    union all select 'payment_term', days::text, name from payment_terms
    union all select 'sla', id, name from slas`.execute(db);
  return { fields: forms.rows[0]?.fields ?? [], choices: choices.rows };
}

function textOf({ choices }: StoredForm, { family, renderer }: StoredField, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  const texts = [value]
    .flat()
    .flatMap((each) => (typeof each === 'string' || typeof each === 'number' ? String(each) : []));
  return texts
    .filter((text) => text !== '')
    .map((text) => {
      if (family) return choices.find((choice) => choice.family === family && choice.value === text)?.label ?? text;
      if (renderer === 'PercentInput') return formatPercent(text);
      return isIsoDate(text) ? formatDate(text) : text;
    })
    .join(', ');
}

/** The `form_fields` of a version 2 snapshot, in the words that the form has at the upgrade. */
export function describeForm(form: StoredForm, values: Record<string, unknown>): object[] {
  return form.fields
    .filter(({ renderer, family = '' }) => renderer !== 'SecureAccess' && !FIXED_FAMILIES.includes(family))
    .flatMap((stored) => {
      const { renderer, label, field, field1 = field, field2 = field } = stored;
      if (renderer !== 'DateRange') return stored;
      return [
        { ...stored, field: field1, label: `${label}, from` },
        { ...stored, field: field2, label: `${label}, to` },
      ];
    })
    .flatMap((stored) => {
      const { field, label, is_staff_only } = stored;
      const text = textOf(form, stored, values[field]);
      return text === '' ? [] : { field, label, text, is_staff_only };
    });
}

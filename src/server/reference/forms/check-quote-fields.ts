import { applyRules } from '../../../core/reference/forms/apply-rules.ts';
import { checkEdit, checkWhole } from '../../../core/reference/forms/check-edit.ts';
import type { FormValues } from '../../../core/reference/forms/values.ts';
import type { FieldValues } from '../../../core/reference/quote-fields/fields.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadQuoteForm } from './load-quote-form.ts';

/**
 * Runs the browser's checks, and gives the values with defaults and names filled in. For an edit of a draft pass
 * `before` too, and only what the edit changes is checked.
 */
export async function checkQuoteFields(ctx: Context, fields: FormValues, before?: FormValues): Promise<FieldValues> {
  const form = await loadQuoteForm(ctx);
  for (const warning of applyRules(form, fields).warnings) ctx.log.warn(warning);
  return before ? checkEdit(form, before, fields) : checkWhole(form, fields);
}

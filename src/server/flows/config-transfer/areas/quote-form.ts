import { valuesInWords } from '../../../../core/features/config-transfer/in-words.ts';
import { isSame } from '../../../../core/foundation/collections/is-same.ts';
import {
  EFFECT_LABELS,
  type FormDefinition,
  formDefinitionSchema,
  RENDERER_LABELS,
} from '../../../../core/reference/forms/definition.ts';
import { publishQuoteForm } from '../../../../core/reference/forms/operations.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { loadQuoteForm } from '../../../reference/forms/load-quote-form.ts';
import type { Area } from './area.ts';
import { perform } from './perform.ts';

async function publish(ctx: Context, definition: FormDefinition): Promise<void> {
  const { version, fields, rules } = await loadQuoteForm(ctx);
  if (!isSame({ fields, rules }, definition)) await perform(ctx, publishQuoteForm, { ...definition, version });
}

export const quoteFormArea: Area<FormDefinition> = {
  name: 'quote-form',
  label: 'Quote form',
  needs: 'manage_settings',
  schema: formDefinitionSchema.strict(),
  load: async (ctx) => formDefinitionSchema.parse(await loadQuoteForm(ctx)),
  parts: ({ fields, rules }) => [
    ...fields.map((value) => {
      const { field, renderer, col_class_name: _width, ...rest } = value;
      const words = valuesInWords({ kind: RENDERER_LABELS[renderer], ...rest });
      return { name: `Field "${field}"`, value, words, orderedAmong: 'form’s fields' };
    }),
    ...rules.map((value) => {
      const { name, effect, ...rest } = value;
      const words = valuesInWords({ effect: EFFECT_LABELS[effect], ...rest });
      return { name: `Form rule "${name}"`, value, words, orderedAmong: 'form’s rules' };
    }),
  ],
  // New rules may test a new field while the present rules still test one that is being removed, so fields are removed
  // last.
  async apply(ctx, { fields, rules }) {
    const going = (await loadQuoteForm(ctx)).fields.filter(({ field }) => !fields.some((kept) => kept.field === field));
    await publish(ctx, { fields: [...fields, ...going], rules });
  },
  finish: publish,
};

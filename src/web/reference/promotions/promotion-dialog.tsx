import type { ReactNode } from 'react';
import type { ConditionField, ConditionGroup } from '../../../core/reference/conditions/tree.ts';
import { createPromotion, type Promotion, updatePromotion } from '../../../core/reference/promotions/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { NumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns, Muted } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { ConditionEditor } from '../conditions/condition-editor.tsx';

const EVERY_LINE: ConditionGroup = { match: 'all', conditions: [] };

interface Props {
  /** Without one, it makes a new promotion. */
  promotion?: Promotion;
  fields: readonly ConditionField[];
  onClose: () => void;
}

export function PromotionDialog({ promotion, fields, onClose }: Props): ReactNode {
  const form = useRecordForm(promotion, {
    name: promotion?.name ?? '',
    discount_pct: promotion?.discount_pct ?? '',
    starts_on: promotion?.starts_on ?? '',
    ends_on: promotion?.ends_on ?? '',
    code: promotion?.code ?? '',
    condition: promotion?.condition ?? EVERY_LINE,
  });

  async function save(): Promise<void> {
    const values = { ...form.values, code: form.values.code.trim() || null };
    if (promotion) await call(updatePromotion, { ...values, id: promotion.id, version: promotion.version });
    else await call(createPromotion, values);
  }
  return (
    <FormDialog
      wide
      title={promotion ? 'Edit the promotion' : 'New promotion'}
      submitLabel="Save"
      success="The promotion is saved."
      onSubmit={save}
      {...{ form, onClose }}
    >
      <TextField label="Name" required hint="Sellers see it in the waterfall." {...form.bind('name')} />
      <Columns>
        <NumberField label="Discount" kind="percent" required {...form.bind('discount_pct')} />
        <TextField label="Code" hint="Without a code, it applies automatically." {...form.bind('code')} />
      </Columns>
      <Columns>
        <DateField label="First day" required {...form.bind('starts_on')} />
        <DateField label="Last day" required {...form.bind('ends_on')} />
      </Columns>
      <strong>Applies to a line when</strong>
      <ConditionEditor fields={fields} {...form.bind('condition')} />
      <Muted>
        A line's term is the months for which it keeps its first year's quantity. Without a condition on the product or
        its family, hardware and services get the discount too.
      </Muted>
    </FormDialog>
  );
}

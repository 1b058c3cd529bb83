import type { ReactNode } from 'react';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { capitalize } from '../../../../core/foundation/text/words.ts';
import {
  amountOf,
  type BundleOption,
  bundleOptionSchema,
  optionsIn,
} from '../../../../core/reference/bundles/definition.ts';
import { newPartId, withOption } from '../../../../core/reference/bundles/edit-definition.ts';
import { CheckboxField, SelectField } from '../../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import { NumberField, WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { searchSkus } from '../../catalog/search-skus.ts';
import type { PartDialogProps } from './draft.ts';

const SIDES = ['uses', 'provides'] as const;

type Values = Record<'min_quantity' | 'max_quantity' | 'default_quantity', number | null> &
  Pick<BundleOption, 'multiplies' | 'promotion_pct' | 'uses' | 'provides'> & { sku: Option | null; group: string };

export function OptionDialog({
  draft,
  part,
  groupId,
  onClose,
}: PartDialogProps<BundleOption> & { groupId: string }): ReactNode {
  const { definition, words } = draft;
  const { id: _id, ...saved } = part ?? bundleOptionSchema.parse({ id: 'new', sku: 'new' });
  const sku = part ? { value: part.sku, label: `${part.sku} ${words.option(part.id)}` } : null;
  const form = useRecordForm<Values>(draft, { ...saved, sku, group: groupId });
  const { values } = form;

  function setAmount(side: (typeof SIDES)[number], resource: string, amount: number | null): void {
    const amounts = Object.entries({ ...values[side], [resource]: amount ?? 0 });
    form.set({ [side]: Object.fromEntries(amounts.filter(([, each]) => each !== 0)) });
  }

  function save(): Promise<unknown> {
    const chosen = values.sku?.value ?? '';
    const option = parseInput(bundleOptionSchema, {
      ...values,
      id: part?.id ?? newPartId(chosen, optionsIn(definition)),
      sku: chosen,
      min_quantity: values.min_quantity ?? 1,
      max_quantity: values.max_quantity ?? values.min_quantity ?? 1,
      default_quantity: values.default_quantity ?? 0,
      promotion_pct: values.promotion_pct || '0',
    });
    return draft.save(withOption(definition, values.group, option));
  }

  return (
    <FormDialog
      wide
      title={part ? 'Edit the option' : 'New option'}
      form={form}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <LookupField label="Product" required search={searchSkus} {...form.bind('sku')} />
      <Columns>
        <WholeNumberField label="Smallest quantity" hint="When it is chosen." {...form.bind('min_quantity')} />
        <WholeNumberField label="Largest quantity" {...form.bind('max_quantity')} />
        <WholeNumberField
          label="Default quantity"
          hint="0 leaves it out at first."
          {...form.bind('default_quantity')}
        />
        <NumberField
          label="Discount in this bundle"
          kind="percent"
          hint="It needs no approval. 100 makes it included."
          {...form.bind('promotion_pct')}
        />
        <SelectField
          label="Group"
          options={definition.groups.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.bind('group')}
        />
      </Columns>
      <CheckboxField label="Its quantity multiplies with the bundle’s" {...form.bind('multiplies')} />
      {SIDES.map((side) => (
        <Columns key={side}>
          {definition.resources.map(({ id, name }) => (
            <WholeNumberField
              key={id}
              label={`${capitalize(side)} ${name}`}
              value={amountOf(values[side], id) || null}
              error={form.errors[`${side}.${id}`]}
              onChange={(amount) => setAmount(side, id, amount)}
            />
          ))}
        </Columns>
      ))}
    </FormDialog>
  );
}

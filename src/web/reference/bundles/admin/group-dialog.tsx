import type { ReactNode } from 'react';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import {
  type BundleGroup,
  bundleGroupSchema,
  optionsIn,
  optionsUnder,
} from '../../../../core/reference/bundles/definition.ts';
import { newPartId, withPart } from '../../../../core/reference/bundles/edit-definition.ts';
import { SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import type { PartDialogProps } from './draft.ts';

interface Values {
  name: string;
  parent: string;
  min: number | null;
  max: number | null;
}

export function GroupDialog({ draft, part, onClose }: PartDialogProps<BundleGroup>): ReactNode {
  const { definition, words } = draft;
  const { name = '', parent, min = 0, max = null, options = [] } = part ?? {};
  const form = useRecordForm<Values>(draft, { name, parent: parent ?? '', min, max });
  const own = optionsUnder(
    definition,
    options.map(({ id }) => id),
  );
  const parents = optionsIn(definition).filter(({ id }) => !own.has(id));

  function save(): Promise<unknown> {
    const { values } = form;
    const id = part?.id ?? newPartId(values.name, definition.groups);
    const group = parseInput(bundleGroupSchema, {
      ...values,
      id,
      options,
      min: values.min ?? 0,
      parent: values.parent || null,
    });
    return draft.save({ groups: withPart(definition.groups, group) });
  }
  return (
    <FormDialog
      title={part ? 'Edit the group' : 'New group'}
      form={form}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Name" required {...form.bind('name')} />
      <Columns>
        <WholeNumberField
          label="Fewest options"
          hint="Different options, whatever their quantities."
          {...form.bind('min')}
        />
        <WholeNumberField label="Most options" hint="Leave it empty for no limit." {...form.bind('max')} />
      </Columns>
      <SelectField
        label="Offered only with"
        placeholder="Always offered"
        options={parents.map(({ id }) => ({ value: id, label: words.option(id) }))}
        {...form.bind('parent')}
      />
    </FormDialog>
  );
}

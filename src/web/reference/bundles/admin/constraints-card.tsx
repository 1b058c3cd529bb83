import type { ReactNode } from 'react';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { type BundleConstraint, constraintSchema, optionsIn } from '../../../../core/reference/bundles/definition.ts';
import { newPartId, withoutPart, withPart } from '../../../../core/reference/bundles/edit-definition.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { CheckboxGroupField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import type { BundleDraft, PartDialogProps } from './draft.ts';
import { PartsCard } from './parts-card.tsx';

function ConstraintDialog({ draft, part, onClose }: PartDialogProps<BundleConstraint>): ReactNode {
  const { definition, words } = draft;
  const { when_all = [], then_any = [], message = '' } = part ?? {};
  const form = useRecordForm(draft, { when_all, then_any, message });
  const { values } = form;
  const named = [...values.when_all, ...values.then_any];
  const options = optionsIn(definition).map(({ id }) => ({ value: id, label: words.option(id) }));
  const constraint = { ...values, id: part?.id ?? newPartId(named.join(' '), definition.constraints) };
  const save = (): Promise<unknown> =>
    draft.save({ constraints: withPart(definition.constraints, parseInput(constraintSchema, constraint)) });
  return (
    <FormDialog
      wide
      title={part ? 'Edit the constraint' : 'New constraint'}
      form={form}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <CheckboxGroupField
        label="When all of these are chosen"
        hint="Tick none to mean always."
        options={options}
        {...form.bind('when_all')}
      />
      <CheckboxGroupField
        label="At least one of these is needed"
        hint="Tick none to mean that the options above never go together."
        options={options}
        {...form.bind('then_any')}
      />
      {named.length > 0 && <Banner intent="info">{words.constraint(constraint)}</Banner>}
      <TextField
        label="Why, for the seller"
        hint="Without this, the seller sees the constraint in words."
        {...form.bind('message')}
      />
    </FormDialog>
  );
}

export function ConstraintsCard({ draft }: { draft: BundleDraft }): ReactNode {
  const { definition, words } = draft;
  const cell = (constraint: BundleConstraint): ReactNode => (
    <Stack gap="xs">
      {words.constraint(constraint)}
      <Muted>{constraint.message}</Muted>
    </Stack>
  );
  return (
    <PartsCard
      title="Constraints"
      description="Options that need each other, or that never go together."
      noun="constraint"
      draft={draft}
      parts={definition.constraints}
      columns={[{ id: 'constraint', header: 'Constraint', cell }]}
      nameOf={words.constraint}
      dialog={(props) => <ConstraintDialog {...props} />}
      without={({ id }) => ({ constraints: withoutPart(definition.constraints, id) })}
    />
  );
}

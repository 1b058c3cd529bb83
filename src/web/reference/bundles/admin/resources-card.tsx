import type { ReactNode } from 'react';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { capitalize, formatCount } from '../../../../core/foundation/text/words.ts';
import { type BundleResource, resourceSchema } from '../../../../core/reference/bundles/definition.ts';
import { newPartId, withoutResource, withPart } from '../../../../core/reference/bundles/edit-definition.ts';
import type { Column } from '../../../foundation/controls/data-table/data-table.tsx';
import { TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import type { BundleDraft, PartDialogProps } from './draft.ts';
import { PartsCard } from './parts-card.tsx';

const COLUMNS: Column<BundleResource>[] = [
  { id: 'name', header: 'Resource', cell: ({ name }) => capitalize(name) },
  { id: 'provided', header: 'Built in', kind: 'numeric', cell: ({ provided }) => formatCount(provided) },
];

function ResourceDialog({ draft, part, onClose }: PartDialogProps<BundleResource>): ReactNode {
  const { resources } = draft.definition;
  const { name = '', singular = '', provided = 0 } = part ?? {};
  const form = useRecordForm(draft, { name, singular, provided: provided as number | null });
  function save(): Promise<unknown> {
    const { values } = form;
    const id = part?.id ?? newPartId(values.name, resources);
    const resource = parseInput(resourceSchema, { ...values, id, provided: values.provided ?? 0 });
    return draft.save({ resources: withPart(resources, resource) });
  }
  return (
    <FormDialog
      title={part ? 'Edit the resource' : 'New resource'}
      form={form}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <Columns>
        <TextField label="Name" required hint="As in “2 slots”." placeholder="slots" {...form.bind('name')} />
        <TextField label="Name for one" hint="As in “1 slot”." placeholder="slot" {...form.bind('singular')} />
      </Columns>
      <WholeNumberField
        label="Built in"
        hint="How much there is before any option is chosen."
        {...form.bind('provided')}
      />
    </FormDialog>
  );
}

export function ResourcesCard({ draft }: { draft: BundleDraft }): ReactNode {
  return (
    <PartsCard
      title="Resources"
      description="Options use and provide these. A configuration never uses more than it has."
      noun="resource"
      draft={draft}
      parts={draft.definition.resources}
      columns={COLUMNS}
      nameOf={({ name }) => name}
      dialog={(props) => <ResourceDialog {...props} />}
      without={({ id }) => withoutResource(draft.definition, id)}
      removalNote="Options no longer use or provide it, and the questions about it are removed too."
    />
  );
}

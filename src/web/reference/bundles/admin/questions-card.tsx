import type { ReactNode } from 'react';
import { invalidField } from '../../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { optionsOf } from '../../../../core/foundation/api/schemas.ts';
import { capitalize } from '../../../../core/foundation/text/words.ts';
import {
  type BundleQuestion,
  QUESTION_KIND_LABELS,
  questionSchema,
} from '../../../../core/reference/bundles/definition.ts';
import { newPartId, withoutPart, withPart } from '../../../../core/reference/bundles/edit-definition.ts';
import type { Column } from '../../../foundation/controls/data-table/data-table.tsx';
import { SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import type { BundleDraft, PartDialogProps } from './draft.ts';
import { PartsCard } from './parts-card.tsx';

function QuestionDialog({ draft, part, onClose }: PartDialogProps<BundleQuestion>): ReactNode {
  const { questions, resources } = draft.definition;
  const { label = '', kind = 'AMOUNT', resource = '', amount = 1 } = part ?? {};
  const form = useRecordForm(draft, { label, kind, resource, amount: amount as number | null });
  const { values } = form;
  function save(): Promise<unknown> {
    if (!values.resource) throw invalidField('resource', 'Choose a resource. Add one under Rules if there is none.');
    const id = part?.id ?? newPartId(values.resource, questions);
    const question = parseInput(questionSchema, { ...values, id, amount: values.amount ?? 1 });
    return draft.save({ questions: withPart(questions, question) });
  }
  return (
    <FormDialog
      title={part ? 'Edit the question' : 'New question'}
      form={form}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label="Question"
        required
        hint="Use the same words in every bundle of the family."
        {...form.bind('label')}
      />
      <SelectField label="The answer is" options={optionsOf(QUESTION_KIND_LABELS)} {...form.bind('kind')} />
      <Columns>
        <WholeNumberField label={values.kind === 'YES_NO' ? 'A yes needs' : 'Each 1 needs'} {...form.bind('amount')} />
        <SelectField
          label="Of the resource"
          required
          placeholder="Choose"
          options={resources.map(({ id, name }) => ({ value: id, label: capitalize(name) }))}
          {...form.bind('resource')}
        />
      </Columns>
    </FormDialog>
  );
}

export function QuestionsCard({ draft }: { draft: BundleDraft }): ReactNode {
  const { definition, words } = draft;
  const columns: Column<BundleQuestion>[] = [
    { id: 'label', header: 'Question', cell: ({ label }) => label },
    {
      id: 'needs',
      header: 'Needs',
      cell: ({ kind, resource, amount }) =>
        `${words.amount(resource, amount)} for ${kind === 'YES_NO' ? 'a yes' : 'each'}`,
    },
  ];
  return (
    <PartsCard
      title="Sizing questions"
      description="“Size it” asks the seller these questions, and proposes the cheapest bundle of the family that meets the answers."
      noun="question"
      draft={draft}
      parts={definition.questions}
      columns={columns}
      nameOf={({ label }) => label}
      dialog={(props) => <QuestionDialog {...props} />}
      without={({ id }) => ({ questions: withoutPart(definition.questions, id) })}
    />
  );
}

import type { ReactNode } from 'react';
import type { BusinessCaseForm } from '../../../../core/features/approvals/business-case.ts';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { type GivenCase, givenCaseSchema } from '../../../../core/quote/operations.ts';
import { LongTextField, SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { useCan } from '../../../foundation/session/session.ts';

const STAFF_WORDS = {
  title: 'Why does this deal need approval?',
  readers: 'The approvers read this beside the figures. Partners and the customer never see it.',
  note: 'What the approvers should know',
  submit: 'Submit for approval',
};
/** A partner's user is not told whether the quote needs approval. */
const PARTNER_WORDS = {
  title: 'Why does this deal need this price or these terms?',
  readers: 'We read this if the quote needs a review. The customer and other partners never see it.',
  note: 'What we should know',
  submit: 'Submit the quote',
};

interface Props {
  asked: BusinessCaseForm;
  onSubmit: (given: GivenCase | undefined) => Promise<void>;
  onClose: () => void;
}

export default function BusinessCaseDialog({ asked, onSubmit, onClose }: Props): ReactNode {
  const { is_required, reasons, earlier } = asked;
  const words = useCan('see_internal_details') ? STAFF_WORDS : PARTNER_WORDS;
  const form = useForm({
    reason: reasons.find(({ value }) => value === earlier?.reason)?.value ?? '',
    competitor: earlier?.competitor ?? '',
    note: earlier?.note ?? '',
  });
  const isBlank = Object.values(form.values).every((value) => value.trim() === '');
  return (
    <FormDialog
      title={words.title}
      submitLabel={words.submit}
      refreshes={false}
      form={form}
      onSubmit={() => onSubmit(isBlank && !is_required ? undefined : parseInput(givenCaseSchema, form.values))}
      onClose={onClose}
    >
      <p>{words.readers}</p>
      <SelectField
        label="Reason"
        required={is_required}
        placeholder="Choose a reason"
        options={reasons}
        {...form.bind('reason')}
      />
      <TextField label="Competitor" {...form.bind('competitor')} />
      <LongTextField label={words.note} {...form.bind('note')} />
    </FormDialog>
  );
}

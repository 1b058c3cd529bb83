import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { describeTiming } from '../../../../core/features/approvals/describe-policy.ts';
import { policySchema } from '../../../../core/features/approvals/policy.ts';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import type { PolicyEditor } from './policy-page.tsx';

const timingSchema = policySchema.pick({ reminder_hours: true, escalation_hours: true });

function TimingDialog({ editor, onClose }: { editor: PolicyEditor; onClose: () => void }): ReactNode {
  const form = useRecordForm<Record<'reminder_hours' | 'escalation_hours', number | null>>(
    editor.policy,
    timingSchema.parse(editor.policy),
  );
  return (
    <FormDialog
      title="Reminders and escalation"
      submitLabel="Save to draft"
      form={form}
      onClose={onClose}
      onSubmit={() => editor.save(parseInput(timingSchema, form.values))}
    >
      <WholeNumberField label="Remind every" required contentAfter="hours" {...form.bind('reminder_hours')} />
      <WholeNumberField
        label="Escalate after"
        required
        contentAfter="hours"
        hint="The group's backup is asked too. Without one, deal desk is told."
        {...form.bind('escalation_hours')}
      />
    </FormDialog>
  );
}

export function TimingCard({ editor }: { editor: PolicyEditor }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  return (
    <Card title="Timing">
      <p>{describeTiming(editor.policy)}</p>
      <div>
        <Button onClick={() => setEditing(true)}>Change timing</Button>
      </div>
      {isEditing && <TimingDialog editor={editor} onClose={() => setEditing(false)} />}
    </Card>
  );
}

import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { parseInput } from '../../../core/api/parse-input.ts';
import { describeTiming } from '../../../core/approvals/describe-policy.ts';
import { policySchema } from '../../../core/approvals/policy.ts';
import { FormDialog } from '../../controls/dialogs.tsx';
import { WholeNumberField } from '../../controls/fields.tsx';
import { Card } from '../../controls/page.tsx';
import { useForm } from '../../controls/use-form.ts';
import type { PolicyEditor } from './policy-page.tsx';

const timingSchema = policySchema.pick({ reminder_hours: true, escalation_hours: true });

function TimingDialog({ editor, onClose }: { editor: PolicyEditor; onClose: () => void }): ReactNode {
  const form = useForm<Record<'reminder_hours' | 'escalation_hours', number | null>>(timingSchema.parse(editor.policy));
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

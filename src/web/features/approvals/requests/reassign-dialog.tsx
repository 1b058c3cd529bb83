import type { ReactNode } from 'react';
import { quoteApproval } from '../../../../core/features/approvals/operations.ts';
import type { ApprovalView } from '../../../../core/features/approvals/view.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { call } from '../../../foundation/api/client.ts';
import { LongTextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { ApproverField } from '../flow/approver-field.tsx';

interface Props {
  view: ApprovalView;
  task: { task_id: string; group_name: string };
  onClose: () => void;
}

export function ReassignDialog({ view: { quote_id, version }, task, onClose }: Props): ReactNode {
  const form = useForm<{ user_id: Option | null; reason: string }>({ user_id: null, reason: '' });
  const { user_id, reason } = form.values;
  return (
    <FormDialog
      title={`Reassign ${task.group_name}`}
      submitLabel="Reassign"
      success="The approval is reassigned."
      form={form}
      onClose={onClose}
      onSubmit={() =>
        call(quoteApproval, {
          action: 'reassign',
          quote_id,
          version,
          task_id: task.task_id,
          user_id: user_id?.value ?? '',
          reason,
        })
      }
    >
      <ApproverField label="Who decides instead" required {...form.bind('user_id')} />
      <LongTextField label="Reason" required {...form.bind('reason')} />
    </FormDialog>
  );
}

import { type ReactNode, useState } from 'react';
import { STANDARD_WORKFLOW } from '../../../../core/features/approvals/policy.ts';
import type { ApprovalView, RequestView } from '../../../../core/features/approvals/view.ts';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { Muted } from '../../../foundation/controls/layout/layout.tsx';
import { FlowDiagram } from '../flow/flow-diagram.tsx';
import type { Reassigning } from '../flow/flow-node.tsx';
import { ReassignDialog } from './reassign-dialog.tsx';

/** One submission's diagram, in which deal desk can reassign. */
export function RequestFlow({ view, request }: { view: ApprovalView; request: RequestView }): ReactNode {
  const [task, setTask] = useState<Parameters<Reassigning['start']>[0]>();
  const { flow, status, submitted_by, submitted_at, policy_version, workflow_name } = request;
  return (
    <>
      {flow.length === 0 ? (
        <p>No rule applied, so it was approved at once.</p>
      ) : (
        <FlowDiagram flow={flow} reassigning={{ taskIds: view.reassignable, start: setTask }} />
      )}
      <Muted>
        Submitted by {submitted_by} <TimeAgo instant={submitted_at} />, under version {policy_version} of the approval
        rules
        {workflow_name !== STANDARD_WORKFLOW && ` (${workflow_name})`}.{status === 'withdrawn' && ' It was recalled.'}
      </Muted>
      {task && <ReassignDialog view={view} task={task} onClose={() => setTask(undefined)} />}
    </>
  );
}

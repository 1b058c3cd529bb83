import type { Generated, Selectable } from 'kysely';
import type { BacktestResult, BacktestSetup } from '../../../core/features/approvals/backtest.ts';
import type { BusinessCase } from '../../../core/features/approvals/business-case.ts';
import type { Commitment } from '../../../core/features/approvals/commitment.ts';
import type { Backtest } from '../../../core/features/approvals/policy-operations.ts';
import type { Group, Policy } from '../../../core/features/approvals/policy.ts';
import type { Reason } from '../../../core/features/approvals/reasons.ts';
import type { NodeStatus, RequestView } from '../../../core/features/approvals/view.ts';
import type { Predicate } from '../../../core/reference/conditions/tree.ts';
import type { Role } from '../../../core/reference/identity/roles.ts';
import type { Json, OptionalJson } from '../../foundation/db/columns.ts';

export interface ApprovalsTables {
  approval_policies: {
    version: number;
    policy: Json<Policy>;
    approver_ids: string[];
    approver_roles: Role[];
    note: string;
    published_by: string | null;
    published_at: string;
  };
  approval_draft: {
    version: number;
    policy: OptionalJson<Policy>;
    /** The rules shipped by upgrades that `policy` has been given. An admin may have removed them from it since. */
    drafted_rule_ids: string[];
    /** Those that an admin has published or discarded. */
    reviewed_rule_ids: string[];
    updated_by: string | null;
    updated_at: string | null;
  };
  approval_requests: {
    id: string;
    quote_id: string;
    revision: number;
    status: RequestView['status'];
    policy_version: number;
    workflow_name: string;
    reminder_hours: number;
    escalation_hours: number;
    commitment: Json<Commitment>;
    business_case: OptionalJson<BusinessCase>;
    submitted_by: string;
    /** The admin who submitted it while acting as that user. */
    impersonator_id: string | null;
    submitted_at: string;
    closed_at: string | null;
  };
  approval_tasks: {
    id: string;
    request_id: string;
    quote_id: string;
    step: number;
    position: number;
    approval_group: Json<Group>;
    /** How many earlier steps the same group sits in. */
    turn: number;
    /** The one member whose decision this is, in a group that needs them all. */
    member_id: string | null;
    reasons: Json<Reason[]>;
    tests: Json<Predicate[]>;
    status: NodeStatus;
    /** Why the group's approval of an earlier revision does not stand for this one. */
    lapse: OptionalJson<{ revision: number; cause: string; counter_pct?: string | null }>;
    /** The latest time that deal desk handed it to someone. */
    reassignment: OptionalJson<{ user_id: string; by: string; reason: string }>;
    /** Nobody can decide it until deal desk reassigns it. */
    is_unassigned: Generated<boolean>;
    asked_at: string | null;
    remind_at: string | null;
    escalate_at: string | null;
    decided_at: string | null;
    decided_by: string | null;
    /** The person asked, who differs from `decided_by` under a delegation. */
    decided_for: string | null;
    impersonator_id: string | null;
    comment: string | null;
    /** On a rejection that is a counter-offer, and on the approval that it becomes: the largest discount allowed. */
    counter_pct: string | null;
    valid_until: string | null;
    /** The revision whose approval stands for this one. */
    carried_from: number | null;
  };
  approval_assignments: { task_id: string; user_id: string; kind: 'member' | 'backup' | 'reassigned' };
  approval_messages: {
    id: Generated<number>;
    request_id: string;
    author_id: string;
    impersonator_id: string | null;
    is_question: boolean;
    /** The question that it answers. */
    question_id: number | null;
    text: string;
    at: string;
  };
  approval_backtests: {
    id: string;
    created_by: string;
    created_at: string;
    job_id: number;
    setup: Json<BacktestSetup & Pick<Backtest, 'from' | 'to' | 'version' | 'omits_margin'>>;
    result: OptionalJson<BacktestResult>;
  };
}

export type Task = Selectable<ApprovalsTables['approval_tasks']>;
export type Assignment = ApprovalsTables['approval_assignments'];
export type Request = Omit<Selectable<ApprovalsTables['approval_requests']>, 'commitment'>;

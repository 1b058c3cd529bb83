import * as z from 'zod';
import { keysOf } from '../../foundation/api/schemas.ts';
import { quoteClauseSchema } from '../../reference/clause-library/clause.ts';
import { BILLING_FREQUENCIES } from '../../reference/pricing/model/types.ts';
import { businessCaseSchema } from './business-case.ts';
import { reasonSchema } from './reasons.ts';

/** `pending` is being asked now, and `awaited` has not been asked. */
export const NODE_STATUS_LABELS = {
  pending: 'Pending',
  approved: 'Approved',
  rejected: 'Rejected',
  awaited: 'Awaited',
} as const;
const nodeStatusSchema = keysOf(NODE_STATUS_LABELS);
export type NodeStatus = z.infer<typeof nodeStatusSchema>;

/** One decision that a group owes. A group that needs every member has a seat for each. */
const seatSchema = z.object({
  /** Null in a forecast. */
  task_id: z.string().nullable(),
  status: nodeStatusSchema,
  /** Who is asked, or would be. */
  people: z.array(z.string()),
  asked_at: z.string().nullable(),
  decision: z
    .object({
      /** Both names, when an admin acted as the approver. */
      by: z.string(),
      on_behalf_of: z.string().nullable(),
      at: z.string(),
      comment: z.string().nullable(),
      /** On a counter-offer, the largest discount that it allows. */
      counter_pct: z.string().nullable(),
      /** The earlier revision that it was given for, when that approval stood. */
      carried_from: z.int().nullable(),
    })
    .nullable(),
  /** Why it went to a backup, why an earlier approval stands or has lapsed, and the like. */
  notes: z.array(z.string()),
});
export type Seat = z.infer<typeof seatSchema>;

const flowNodeSchema = z.object({
  group_id: z.string(),
  group_name: z.string(),
  status: nodeStatusSchema,
  reasons: z.array(reasonSchema),
  seats: z.array(seatSchema),
});
export type FlowNode = z.infer<typeof flowNodeSchema>;

/** Steps in order, each holding the groups that decide in parallel. */
export const flowSchema = z.array(z.array(flowNodeSchema));
export type Flow = z.infer<typeof flowSchema>;

const messageSchema = z.object({
  id: z.number(),
  author: z.string(),
  is_mine: z.boolean(),
  is_question: z.boolean(),
  /** The question that it answers. */
  question_id: z.number().nullable(),
  text: z.string(),
  at: z.string(),
});
export type Message = z.infer<typeof messageSchema>;

export const requestViewSchema = z.object({
  revision: z.int(),
  status: z.enum(['pending', 'approved', 'rejected', 'withdrawn']),
  policy_version: z.int(),
  workflow_name: z.string(),
  submitted_by: z.string(),
  submitted_at: z.string(),
  figures: z.object({
    currency_code: z.string(),
    list: z.string(),
    net: z.string(),
    given_away: z.string(),
    discount_pct: z.string(),
    worst_line_pct: z.string(),
    term_months: z.number(),
    payment_term_days: z.number().nullable(),
    /** This and the billing are absent from revisions that were submitted before quotes had them. */
    free_months: z.number().optional(),
    billing_frequency: z.enum(BILLING_FREQUENCIES).optional(),
    /** Absent for a reader who may not see margin and for a change that charges nothing, and null when it is unknown. */
    margin_pct: z.string().nullable().optional(),
  }),
  business_case: businessCaseSchema.nullable(),
  flow: flowSchema,
  messages: z.array(messageSchema),
});
export type RequestView = z.infer<typeof requestViewSchema>;

export const approvalViewSchema = z.object({
  quote_id: z.string(),
  /** The quote's version, which a decision must name. */
  version: z.int(),
  /** One for each submission, newest first. */
  requests: z.array(requestViewSchema),
  /** Those of the latest submission that are not standard. */
  clauses: z.array(quoteClauseSchema),
  /** What the reader may decide now, in their own right or for someone who has delegated to them. */
  my_tasks: z.array(z.object({ task_id: z.string(), group_name: z.string(), on_behalf_of: z.string().nullable() })),
  /** Why the reader may not decide something that they would otherwise be asked. */
  conflict: z.string().nullable(),
  may_answer: z.boolean(),
  /** The ids of the tasks that the reader may reassign. */
  reassignable: z.array(z.string()),
});
export type ApprovalView = z.infer<typeof approvalViewSchema>;

export function statusOfAll(parts: readonly { status: NodeStatus }[]): NodeStatus {
  const some = (status: NodeStatus): boolean => parts.some((part) => part.status === status);
  return some('rejected') ? 'rejected' : some('pending') ? 'pending' : some('awaited') ? 'awaited' : 'approved';
}

/** The counter-offer that ended a submission, if one did. */
export function counterOfferIn(flow: Flow): { by: string; percent: string } | undefined {
  const { decision } =
    flow
      .flat()
      .flatMap(({ seats }) => seats)
      .find(({ status }) => status === 'rejected') ?? {};
  return decision?.counter_pct ? { by: decision.by, percent: decision.counter_pct } : undefined;
}

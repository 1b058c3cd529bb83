import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, dateSchema, idSchema, noteSchema } from '../../foundation/api/schemas.ts';
import { conditionFieldSchema, factSchema } from '../../reference/conditions/tree.ts';
import { backtestResultSchema } from './backtest.ts';
import { policySchema } from './policy.ts';
import { traceSchema } from './trace.ts';
import { flowSchema } from './view.ts';

const changesSchema = z.array(
  z.object({ part: z.string(), before: z.string().nullable(), after: z.string().nullable() }),
);
/** The `version` of the policy's state that the user has seen. */
const seenSchema = z.object({ version: z.int() });

const policyStateSchema = seenSchema.extend({
  published_version: z.int(),
  /** The draft or, when there is none, the published policy. */
  policy: policySchema,
  draft: z.object({ updated_by: z.string(), updated_at: z.string() }).nullable(),
  /** The names of the rules that an upgrade has put in the draft, until it is published or discarded. */
  new_rules: z.array(z.string()),
  changes: changesSchema,
  problems: z.array(z.string()),
  warnings: z.array(z.string()),
  fields: z.array(conditionFieldSchema),
  /** The keys of those that the published policy or the draft tests. */
  tested_fields: z.array(z.string()),
  /** The names of the users whom the policy names, by id. */
  people: z.record(z.string(), z.string()),
});
export type PolicyState = z.infer<typeof policyStateSchema>;

export const getApprovalPolicy = defineOperation({
  gateway: 'admin',
  name: 'get-approval-policy',
  summary: 'The approval rules as drafted, with what differs from the published ones and what is wrong with them.',
  permission: 'simulate_approvals',
  input: noInput,
  output: policyStateSchema,
});

export const saveApprovalDraft = defineOperation({
  gateway: 'admin',
  name: 'save-approval-draft',
  summary: 'Replaces the draft. It changes no routing until it is published.',
  permission: 'manage_approvals',
  input: seenSchema.extend({ policy: policySchema }),
  output: policyStateSchema,
});

export const discardApprovalDraft = defineOperation({
  gateway: 'admin',
  name: 'discard-approval-draft',
  summary: 'Throws the draft away.',
  permission: 'manage_approvals',
  input: seenSchema,
  output: noOutput,
});

export const publishApprovalPolicy = defineOperation({
  gateway: 'admin',
  name: 'publish-approval-policy',
  summary: 'Makes the draft the next version, for quotes submitted from now on.',
  permission: 'manage_approvals',
  input: seenSchema.extend({ note: noteSchema.min(1, 'Please say why the rules change.') }),
  output: z.object({ published_version: z.int() }),
});

export const rollBackApprovalPolicy = defineOperation({
  gateway: 'admin',
  name: 'roll-back-approval-policy',
  summary: 'Publishes an earlier version again, as the next one. It is refused while there is a draft.',
  permission: 'manage_approvals',
  input: seenSchema.extend({ to_version: z.int().min(1).max(1_000_000) }),
  output: z.object({ published_version: z.int() }),
});

export const listApprovalVersions = defineOperation({
  gateway: 'admin',
  name: 'list-approval-versions',
  summary: 'The latest 50 versions of the approval rules, with what each changed.',
  permission: 'simulate_approvals',
  input: noInput,
  output: z.array(
    z.object({
      version: z.int(),
      note: z.string(),
      published_by: z.string().nullable(),
      published_at: z.string(),
      changes: changesSchema,
    }),
  ),
});

const simulationSchema = z.object({
  workflow_name: z.string(),
  flow: flowSchema,
  traces: z.array(traceSchema),
  /** True when margin rules were left out, for a user who may not see margin. */
  omits_margin: z.boolean(),
});
export type Simulation = z.infer<typeof simulationSchema>;

export const simulateApproval = defineOperation({
  gateway: 'admin',
  name: 'simulate-approval',
  summary: "Routes a quote, or made-up facts, without asking anyone. Given facts replace the quote's own.",
  permission: 'simulate_approvals',
  input: z.object({
    rules: z.enum(['published', 'draft']).default('published'),
    quote_id: idSchema.optional(),
    facts: z.record(z.string().max(100), factSchema).default({}),
  }),
  output: simulationSchema,
});

export const startBacktest = defineOperation({
  gateway: 'admin',
  name: 'start-approval-backtest',
  summary: "Replays a period's submitted revisions under the published and the draft rules, in the background.",
  permission: 'simulate_approvals',
  input: z
    .object({ from: dateSchema, to: dateSchema })
    .refine(({ from, to }) => from <= to, { path: ['to'], message: 'The period cannot end before it starts.' }),
  output: byId,
});

const backtestSchema = z.object({
  job_id: z.number(),
  from: z.string(),
  to: z.string(),
  /** The version of the policy's state when the backtest started. */
  version: z.int(),
  omits_margin: z.boolean(),
  /** Null until it has finished. */
  result: backtestResultSchema.nullable(),
});
export type Backtest = z.infer<typeof backtestSchema>;

export const getBacktest = defineOperation({
  gateway: 'admin',
  name: 'get-approval-backtest',
  summary: 'A backtest that you started. Follow its progress with `get-job`.',
  permission: 'simulate_approvals',
  input: byId,
  output: backtestSchema,
});

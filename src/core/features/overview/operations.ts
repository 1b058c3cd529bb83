import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { keysOf } from '../../foundation/api/schemas.ts';

export const EXPIRING_WITHIN_DAYS = 14;
export const MAX_LISTED = 60;

export const NEXT_STEP_LABELS = {
  decide: 'Decide on it',
  answer: 'Answer an approver’s question',
  counter: 'Answer the counter-offer',
  revise: 'Revise it, as it was rejected',
  send: 'Send it, as it is approved',
  send_for_reseller: 'Send it to the distributor, as the reseller cannot',
} as const;
export type NextStep = keyof typeof NEXT_STEP_LABELS;

const itemSchema = z.object({
  id: z.string(),
  number: z.string(),
  name: z.string(),
  net: z.string(),
  currency_code: z.string(),
  /** The day that matters to its list: when it began to wait, its last valid day, when it was opened or accepted. */
  date: z.string(),
  next_step: keysOf(NEXT_STEP_LABELS).nullable(),
});
export type OverviewItem = z.infer<typeof itemSchema>;

/** The first few of `count` quotes. */
const listSchema = z.object({ count: z.int(), items: z.array(itemSchema) });
export type OverviewList = z.infer<typeof listSchema>;

const figureSchema = z.object({ count: z.int(), net_usd: z.string() });
export type OverviewFigure = z.infer<typeof figureSchema>;

export const getOverview = defineOperation({
  name: 'get-overview',
  summary: "This calendar quarter's figures and the quotes that need attention: the user's own, or all that they see.",
  permission: 'see_internal_details',
  input: z.object({ is_mine: z.boolean().default(true) }),
  output: z.object({
    quarter: z.object({ from: z.string(), to: z.string() }),
    won: figureSchema,
    closing: figureSchema,
    pending: figureSchema,
    waiting: listSchema,
    expiring: listSchema,
    opened: listSchema,
    unbooked: listSchema,
  }),
});

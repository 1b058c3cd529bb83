import * as z from 'zod';
import { defineOperation, noInput } from '../../foundation/api/operation.ts';
import { idSchema } from '../../foundation/api/schemas.ts';
import { createQuotePath, quotesPath } from '../../quote/paths.ts';
import { crmIdSchema } from './operations.ts';
import { toLongId } from './record-id.ts';

/** What the host page may tell the frame: what to show, but never who the user is. */
export interface FrameContext {
  opportunityId?: unknown;
  /** `create` opens a new quote. */
  action?: unknown;
  /** Opens this quote at its present step. */
  quoteId?: unknown;
}

const OPPORTUNITY_PREFIX = '006';

/** Leads to whichever screen suits the quote's state at the time, so it can be stored. */
export function lastingQuotePath(quoteId: string): string {
  return `/cpq/open-quote/${quoteId}/ref`;
}

/** Anything that is not an opportunity's or a quote's id is ignored. */
export function startOf(context: FrameContext): { opportunityId: string | null; startPath: string } {
  const recordId = toLongId(context.opportunityId);
  const opportunityId = recordId?.startsWith(OPPORTUNITY_PREFIX) ? recordId : null;
  const quoteId = idSchema.safeParse(context.quoteId).data;
  if (quoteId) return { opportunityId, startPath: lastingQuotePath(quoteId) };
  return { opportunityId, startPath: (context.action === 'create' ? createQuotePath : quotesPath)(opportunityId) };
}

export const FRAME_SIGN_IN_PATH = '/embed/sign-in';
export const FRAME_TOKEN_MESSAGE = 'headroom.token';
/** The page that carries on a frame's work in a browser tab of its own. */
export const FRAME_TAB_PATH = '/embed/tab';

export const renewCanvasSession = defineOperation({
  name: 'renew-canvas-session',
  summary: 'Trades a Canvas signed request for a bearer token, so that a frame outlives its session.',
  gateway: 'sfdc',
  permission: 'public',
  input: z.object({ signed_request: z.string().max(100_000) }),
  output: z.object({ token: z.string() }),
});

export const startFrameSession = defineOperation({
  name: 'start-frame-session',
  summary: 'Gives the user who is signed in to the site a bearer token, which its pop-up hands to a frame.',
  gateway: 'sfdc',
  permission: 'signed_in',
  input: noInput,
  output: z.object({ token: z.string() }),
});

export const getOpportunityWrites = defineOperation({
  name: 'get-opportunity-writes',
  summary: 'When Headroom last wrote to an opportunity, so that a frame can have the page around it refresh.',
  gateway: 'sfdc',
  permission: 'see_quotes',
  input: z.object({ opportunity_id: crmIdSchema }),
  output: z.object({
    /** The latest write-back that succeeded. */
    last_sync_id: z.number().nullable(),
    /** That write-back finished within the last minute, so a page that has just loaded may have missed it. */
    is_recent: z.boolean(),
    is_writing: z.boolean(),
  }),
});

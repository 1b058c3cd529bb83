import * as z from 'zod';
import { defineOperation, noInput } from '../../foundation/api/operation.ts';
import { keysOf } from '../../foundation/api/schemas.ts';

export const LAUNCH_REFUSAL_DAYS = 30;

/** Why a frame was not opened, and what an admin can do about it. */
export const LAUNCH_REFUSALS = {
  not_set_up: {
    label: 'Not connected to Salesforce',
    remedy: 'Run the connection test, which names the missing settings.',
  },
  approval_required: {
    label: 'The app is not pre-authorised',
    remedy:
      'In Salesforce, set the app’s permitted users to “Admin approved users are pre-authorized”, and assign the Headroom User permission set.',
  },
  forged: {
    label: 'Wrong signature',
    remedy: 'Check that CANVAS_CONSUMER_SECRET is the app’s present consumer secret.',
  },
  unreadable: {
    label: 'Unreadable request',
    remedy: 'The request was correctly signed, but lacks the user, the org or the token.',
  },
  other_org: {
    label: 'Another org',
    remedy: 'Check SALESFORCE_ORG_ID. A refreshed sandbox has a new id.',
  },
  dead_token: {
    label: 'The Salesforce session had ended',
    remedy:
      'Reloading the page usually fixes this. If it happens at every launch, check whether the org locks sessions to the IP address from which they began.',
  },
  ip_restricted: {
    label: 'IP restriction',
    remedy:
      'Add the address that Headroom’s server calls from to the login IP ranges of the user’s profile, or relax IP restrictions in the app’s OAuth policies.',
  },
  no_answer: {
    label: 'Salesforce did not answer',
    remedy: 'Check SALESFORCE_URL, and that Headroom’s server can reach it.',
  },
  unknown_user: {
    label: 'The user is not linked',
    remedy: 'Link them to an active account under User links.',
  },
  origin_not_allowed: {
    label: 'The site may not embed Headroom',
    remedy: 'If the site is yours, add it to EMBED_ORIGINS.',
  },
} as const;
export type LaunchRefusal = keyof typeof LAUNCH_REFUSALS;

const refusedLaunchSchema = z.object({
  reason: keysOf(LAUNCH_REFUSALS),
  /** Empty when the request did not prove who sent it. */
  crm_user_id: z.string(),
  crm_user_name: z.string().nullable(),
  /** Of the latest refusal, such as Salesforce's own answer. */
  detail: z.string().nullable(),
  times: z.number(),
  last_at: z.string(),
});
export type RefusedLaunch = z.infer<typeof refusedLaunchSchema>;

export const listLaunchRefusals = defineOperation({
  name: 'list-launch-refusals',
  summary: 'The launches of the frame that were refused lately, counted by reason and user. The latest come first.',
  gateway: 'sfdc',
  permission: 'manage_settings',
  input: noInput,
  output: z.array(refusedLaunchSchema),
});

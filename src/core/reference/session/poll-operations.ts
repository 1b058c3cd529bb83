import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';

export const myPendingApprovalCount = defineOperation({
  name: 'my-pending-approval-count',
  summary: "How many quotes wait for the user's decision.",
  permission: 'signed_in',
  input: noInput,
  output: z.object({ pending_approval_count: z.number() }),
});

export const getMyBroadcastCount = defineOperation({
  name: 'get-my-broadcast-count',
  summary: 'How many broadcasts the user has not read, and how many of those are urgent, as a list of one item.',
  permission: 'signed_in',
  input: noInput,
  output: z.array(z.object({ unread_count: z.number(), urgent_count: z.number() })),
});

export const getIsReloadRequired = defineOperation({
  name: 'get-is-reload-required',
  summary: "Whether the user's roles, delegations or the settings have changed since the session last took them in.",
  permission: 'signed_in',
  // Tabs share a session, so each names the version that it holds.
  input: z.object({ access_version: z.string().max(100).optional() }),
  output: z.object({ reload_required: z.boolean() }),
});

export const resetUserReload = defineOperation({
  name: 'reset-user-reload',
  summary: 'Notes that the session has taken in the present roles and settings.',
  permission: 'signed_in',
  input: noInput,
  output: noOutput,
});

export const getIsDisabled = defineOperation({
  name: 'get-is-disabled',
  summary: "Whether the session's user is disabled. It answers for a session that was ended for that reason too.",
  permission: 'public',
  input: noInput,
  output: z.object({ is_disabled: z.boolean() }),
});

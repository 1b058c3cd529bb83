import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, idSchema, instantSchema, nameSchema, noteSchema } from '../../foundation/api/schemas.ts';
import { roleSchema } from '../../reference/identity/roles.ts';

const contentSchema = z.object({
  title: nameSchema,
  message: noteSchema.min(1, 'Please enter a message.'),
  /** Shown above every screen until it is read. */
  is_urgent: z.boolean(),
  starts_at: instantSchema,
});

const broadcastFieldsSchema = contentSchema.extend({
  ends_at: instantSchema.nullable(),
  /** None means every role. */
  roles: z.array(roleSchema).max(32),
  includes_partners: z.boolean(),
});
export type BroadcastFields = z.infer<typeof broadcastFieldsSchema>;

const broadcastSchema = broadcastFieldsSchema.extend({
  id: idSchema,
  version: z.int(),
  status: z.enum(['Scheduled', 'Active', 'Expired']),
  read_count: z.number(),
});
export type Broadcast = z.infer<typeof broadcastSchema>;

export const listBroadcasts = defineOperation({
  name: 'list-broadcasts',
  summary: 'Every broadcast, latest start first.',
  gateway: 'admin',
  permission: 'manage_broadcasts',
  input: noInput,
  output: z.array(broadcastSchema),
});

export const createBroadcast = defineOperation({
  name: 'create-broadcast',
  summary: 'Publishes a broadcast, or schedules it.',
  gateway: 'admin',
  permission: 'manage_broadcasts',
  input: broadcastFieldsSchema.extend({ starts_at: instantSchema.nullable() }),
  output: byId,
});

export const updateBroadcast = defineOperation({
  name: 'update-broadcast',
  summary: 'Changes a broadcast. New wording makes it unread again.',
  gateway: 'admin',
  permission: 'manage_broadcasts',
  input: broadcastFieldsSchema.extend({ id: idSchema, version: z.int32(), starts_at: instantSchema.nullable() }),
  output: noOutput,
});

export const deleteBroadcast = defineOperation({
  name: 'delete-broadcast',
  summary: 'Deletes a broadcast.',
  gateway: 'admin',
  permission: 'manage_broadcasts',
  input: byId,
  output: noOutput,
});

export const listMyBroadcasts = defineOperation({
  name: 'list-my-broadcasts',
  summary: 'The running broadcasts that are aimed at the user, newest first.',
  permission: 'signed_in',
  input: noInput,
  output: z.array(contentSchema.extend({ id: idSchema, is_read: z.boolean() })),
});

export const markBroadcastsRead = defineOperation({
  name: 'mark-broadcasts-read',
  summary: 'Marks broadcasts as read by the user.',
  permission: 'signed_in',
  input: z.object({ ids: z.array(idSchema).max(1000) }),
  output: noOutput,
});

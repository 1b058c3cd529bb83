import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../api/operation.ts';

export const JOBS_PER_PAGE = 50;

/** "send-mail" reads as "Send mail". */
export function jobTitle(kind: string): string {
  return kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('-', ' ');
}

const queuedJobSchema = z.object({
  id: z.number(),
  kind: z.string(),
  description: z.string().nullable(),
  status: z.enum(['waiting', 'running', 'done', 'failed']),
  attempts: z.int(),
  /** Why the last attempt failed. */
  error: z.string().nullable(),
  created_at: z.string(),
  due_at: z.string(),
});
export type QueuedJob = z.infer<typeof queuedJobSchema>;

const forItAdmins = { gateway: 'admin', permission: 'manage_settings' } as const;

export const listJobs = defineOperation({
  ...forItAdmins,
  name: 'list-jobs',
  summary: 'A page of the background work that is waiting or running, oldest first, or that failed, newest first.',
  input: z.object({
    status: z.enum(['waiting', 'failed']).default('waiting'),
    page: z.int().min(0).max(100_000).default(0),
  }),
  output: z.object({
    jobs: z.array(queuedJobSchema),
    has_more: z.boolean(),
    counts: z.object({ waiting: z.int(), failed: z.int() }),
    is_mail_set_up: z.boolean(),
  }),
});

export const retryJob = defineOperation({
  ...forItAdmins,
  name: 'retry-job',
  summary: 'Runs a failed or waiting job again as soon as its turn comes.',
  input: z.object({ id: z.int() }),
  output: noOutput,
});

export const retryFailedJobs = defineOperation({
  ...forItAdmins,
  name: 'retry-failed-jobs',
  summary: 'Queues every failed job again, and counts them.',
  input: noInput,
  output: z.object({ count: z.int() }),
});

import * as z from 'zod';
import { defineOperation } from '../api/operation.ts';

const jobStateSchema = z.object({
  id: z.number(),
  status: z.enum(['waiting', 'running', 'done', 'failed']),
  /** From 0 to 100. */
  progress: z.number(),
  error: z.string().nullable(),
});
export type JobState = z.infer<typeof jobStateSchema>;

export const getJob = defineOperation({
  name: 'get-job',
  summary: 'The progress of background work that you started.',
  permission: 'signed_in',
  input: z.object({ id: z.int() }),
  output: jobStateSchema,
});

import * as z from 'zod';
import { defineOperation, fileSchema, noInput } from '../../foundation/api/operation.ts';

const setupStepSchema = z.object({
  title: z.string(),
  is_done: z.boolean(),
  /** What has been set up, or else what to do. */
  detail: z.string(),
  /** The screen on which to do it. Null when it is not done on a screen of the admin's. */
  link: z.string().nullable(),
});
export type SetupStep = z.infer<typeof setupStepSchema>;

export const getSetupChecklist = defineOperation({
  name: 'get-setup-checklist',
  summary: 'What remains between an empty database and a first quote.',
  gateway: 'admin',
  permission: 'manage_settings',
  input: noInput,
  output: z.array(setupStepSchema),
});

export const getMetrics = defineOperation({
  name: 'get-metrics',
  summary: "This instance's metrics, in the Prometheus text format.",
  method: 'GET',
  path: '/metrics',
  permission: 'manage_settings',
  input: noInput,
  output: fileSchema,
});

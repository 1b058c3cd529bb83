import * as z from 'zod';
import { defineOperation } from '../api/operation.ts';

export const MAILS_PER_PAGE = 50;

export const mailStateSchema = z.object({
  /** `sent` means that the mail server has taken it. */
  status: z.enum(['queued', 'sent', 'failed']),
  /** Why it failed, or why it is still queued. */
  cause: z.string().nullable(),
});
export type MailState = z.infer<typeof mailStateSchema>;

const sentMailSchema = mailStateSchema.extend({
  id: z.number(),
  to: z.string(),
  subject: z.string(),
  queued_at: z.string(),
});
export type SentMail = z.infer<typeof sentMailSchema>;

export const listMyMail = defineOperation({
  name: 'list-my-mail',
  summary: 'A page of the mail that your actions sent in the last 30 days, newest first, and what became of each.',
  permission: 'signed_in',
  input: z.object({ page: z.int().min(0).max(100_000).default(0) }),
  output: z.object({ mails: z.array(sentMailSchema), has_more: z.boolean() }),
});

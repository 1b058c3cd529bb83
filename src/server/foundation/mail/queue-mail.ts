import { defineJob, enqueue } from '../jobs/job.ts';
import type { Context } from '../platform/context.ts';
import { seal } from '../platform/secrets.ts';

/** Every part is plain text. */
export interface Mail {
  to: string;
  replyTo?: string;
  subject: string;
  paragraphs: string[];
  /** A button, leading to a path of this site. */
  action?: { label: string; path: string };
}

// Sealed, because a mail may hold a link that signs someone in.
export const sendMailJob = defineJob<{ sealed: string }>('send-mail');

/** The mail goes once the transaction has committed. */
export async function queueMail(ctx: Context, mail: Mail): Promise<void> {
  await enqueue(ctx, sendMailJob, { sealed: seal(ctx.env, JSON.stringify(mail)) });
}

import { ATTEMPTS_FOR_A_DAY, defineJob, dropUnfinishedJobs, enqueue } from '../jobs/job.ts';
import type { Context } from '../platform/context.ts';
import type { Environment } from '../platform/environment.ts';
import { seal, unseal } from '../platform/secrets.ts';

/** Every part is plain text. */
export interface Mail {
  to: string;
  replyTo?: string;
  subject: string;
  paragraphs: string[];
  /** A button, leading to a path of this site. */
  action?: { label: string; path: string };
  /** The id of a stored file. */
  attachmentId?: string;
  /** Names the record that the mail is for, so that `mailStates` finds it. It replaces unsent mail on that topic. */
  topic?: string;
  /** When its link stops working. A mail that has not gone by then fails. */
  expiresAt?: string;
}

// Sealed, because a mail may hold a link that signs someone in.
export const sendMailJob = defineJob<{ sealed: string }>('send-mail', ATTEMPTS_FOR_A_DAY, 'mail');

/** The mail goes once the transaction has committed. Without a mail server, it waits until one is set up. */
export async function queueMail(ctx: Context, mail: Mail): Promise<void> {
  const { topic, to } = mail;
  if (topic) await dropUnfinishedJobs(ctx, topic);
  await enqueue(ctx, sendMailJob, { sealed: seal(ctx.env, JSON.stringify(mail)) }, { topic, description: `To ${to}` });
}

export function unsealMail(env: Environment, sealed: string): Mail {
  return JSON.parse(unseal(env, sealed)) as Mail;
}

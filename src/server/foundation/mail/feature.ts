import { createTransport } from 'nodemailer';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { html } from '../../../core/foundation/text/html.ts';
import { handleJob } from '../jobs/job.ts';
import type { Feature } from '../platform/feature.ts';
import { unseal } from '../platform/secrets.ts';
import { type Mail, sendMailJob } from './queue-mail.ts';

function bodiesOf({ paragraphs, action }: Mail, siteUrl: string): { text: string; html: string } {
  const link = action && { label: action.label, url: siteUrl + action.path };
  const buttonStyle = 'display:inline-block;padding:10px 18px;border-radius:4px;background:#0f6cbd;color:#fff';
  return {
    text: [...paragraphs, ...(link ? [`${link.label}: ${link.url}`] : [])].join('\n\n'),
    html: html`<div style="max-width:560px;font:15px/1.5 system-ui,sans-serif;color:#242424">
      ${paragraphs.map((paragraph) => html`<p style="white-space:pre-line">${paragraph}</p>`)}
      ${link && html`<p><a href="${link.url}" style="${buttonStyle};text-decoration:none">${link.label}</a></p>`}
    </div>`.text,
  };
}

const sendMail = handleJob(sendMailJob, async ({ env }, { sealed }, job) => {
  if (!env.SMTP_URL) throw new AppError('REFUSED', 'Mail cannot be sent, because SMTP_URL is not set.');
  const message = JSON.parse(unseal(env, sealed)) as Mail;
  await createTransport(env.SMTP_URL).sendMail({
    from: env.MAIL_FROM,
    to: { name: '', address: message.to },
    replyTo: message.replyTo,
    subject: message.subject,
    // The same on every attempt, so that a mailbox can drop a repeat.
    messageId: `<${job.id}.${sealed.slice(0, 16).replace(/\W/g, '')}@${new URL(env.PUBLIC_URL).hostname}>`,
    ...bodiesOf(message, env.PUBLIC_URL),
  });
});

export const mail: Feature = { handlers: [], jobs: [sendMail] };

import { AppError } from '../../../core/foundation/api/errors.ts';
import { html } from '../../../core/foundation/text/html.ts';
import { loadFile } from '../files/store.ts';
import { handleJob } from '../jobs/job.ts';
import { type Mail, sendMailJob, unsealMail } from './queue-mail.ts';
import { sendBySmtp } from './smtp.ts';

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

export const sendMail = handleJob(sendMailJob, async (ctx, { sealed }, job) => {
  const { env } = ctx;
  const mail = unsealMail(env, sealed);
  if (mail.expiresAt && mail.expiresAt <= ctx.now()) {
    throw new AppError('GONE', 'Its link expired before the mail could be sent. Send a new one.');
  }
  const file = mail.attachmentId && (await loadFile(ctx, mail.attachmentId));
  const message = {
    from: env.MAIL_FROM,
    to: { name: '', address: mail.to },
    replyTo: mail.replyTo,
    subject: mail.subject,
    // The same on every attempt, so that a mailbox can drop a repeat.
    messageId: `<${job.id}.${sealed.slice(0, 16).replace(/\W/g, '')}@${new URL(env.PUBLIC_URL).hostname}>`,
    attachments: file
      ? [{ filename: file.name, contentType: file.content_type, content: Buffer.from(file.bytes) }]
      : [],
    ...bodiesOf(mail, env.PUBLIC_URL),
  };
  await sendBySmtp(ctx, message, job.signal);
});

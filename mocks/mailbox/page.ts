import { type Html, html } from '../../src/core/foundation/text/html.ts';
import { formatInstant } from '../../src/core/foundation/time/format.ts';
import type { ReceivedMail } from './start-mailbox.ts';

const MAX_SHOWN = 100;

function article({ to, subject, text, attachments = [], received_at }: ReceivedMail): Html {
  const body = text
    .split(/(https?:\/\/\S+)/)
    .map((part, index) => (index % 2 ? html`<a href="${part}">${part}</a>` : part));
  return html`<article>
    <h2>${subject}</h2>
    <small>To ${to.join(', ')} · ${formatInstant(received_at)}</small>
    <p>${body}</p>
    ${attachments.map(({ name, base64 }) => html`<a download="${name}" href="data:application/octet-stream;base64,${base64}">${name}</a>`)}
  </article>`;
}

export function mailboxPage(messages: readonly ReceivedMail[]): Html {
  return html`<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <link rel="icon" href="data:," />
      <title>Demo mailbox</title>
      <style>
        body {
          max-width: 760px;
          margin: 32px auto;
          padding: 0 16px;
          font:
            15px/1.5 system-ui,
            sans-serif;
          background: #f5f5f5;
        }
        article {
          margin: 16px 0;
          padding: 16px;
          border: 1px solid #ddd;
          border-radius: 8px;
          background: #fff;
        }
        h2 {
          margin: 0;
          font-size: 17px;
        }
        p {
          white-space: pre-wrap;
          overflow-wrap: anywhere;
        }
      </style>
      <h1>Demo mailbox</h1>
      <p>The demo's mail and webhooks arrive here, newest first. Reload to see more.</p>
      ${messages.slice(-MAX_SHOWN).reverse().map(article)}
    </html>`;
}

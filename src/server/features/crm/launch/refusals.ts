import type { FastifyReply } from 'fastify';
import type { LaunchRefusal } from '../../../../core/features/crm/launch-refusals.ts';
import { html } from '../../../../core/foundation/text/html.ts';
import { newToken } from '../../../foundation/platform/secrets.ts';

export type Refusal = LaunchRefusal | 'not_launched';

/** What the person who launched is told. */
export const REFUSALS = {
  not_set_up: [
    409,
    'Headroom is not connected to Salesforce',
    'Ask your Headroom administrator to run the connection test under Administration, Salesforce.',
  ],
  not_launched: [
    400,
    'Open Headroom from Salesforce',
    'This address is for Salesforce to call. Open an opportunity there, or sign in on Headroom’s own site.',
  ],
  approval_required: [
    403,
    'A Salesforce admin has to pre-authorise Headroom',
    'Ask them to set the app’s permitted users to “Admin approved users are pre-authorized”, and to give you the Headroom User permission set.',
  ],
  forged: [
    401,
    'The request’s signature is wrong',
    'It was not signed with the consumer secret that Headroom knows. If the secret has been changed in Salesforce, your Headroom administrator has to change it too.',
  ],
  unreadable: [
    400,
    'The request from Salesforce cannot be read',
    'Reload the page. If this keeps happening, tell your Headroom administrator.',
  ],
  other_org: [
    403,
    'This is another Salesforce org',
    'This Headroom serves one org, and the request came from a different one, such as a sandbox.',
  ],
  dead_token: [
    401,
    'Your Salesforce session has ended',
    'Reload the page, and sign in to Salesforce again if it asks.',
  ],
  ip_restricted: [
    403,
    'Salesforce does not accept calls from Headroom’s address',
    'Your session is fine, but the org’s login IP ranges leave out Headroom’s server. Ask a Salesforce admin to add it, or to relax IP restrictions for the Headroom app.',
  ],
  no_answer: [
    424,
    'Salesforce could not confirm who you are',
    'It did not answer. Reload the page in a moment, or carry on with your quotes on Headroom’s own site.',
  ],
  unknown_user: [
    403,
    'Headroom does not know you yet',
    'Your Salesforce user is not linked to an active Headroom account. Ask your Headroom administrator to link it under Administration, Salesforce, User links.',
  ],
  origin_not_allowed: [
    403,
    'This site may not show Headroom',
    'Ask your Headroom administrator to add its address to the sites that may embed it.',
  ],
} satisfies Record<Refusal, [status: number, title: string, advice: string]>;

/** A page without the bundle and without a session. */
export function sendRefusal(reply: FastifyReply, refusal: Refusal, framedBy: readonly string[]): FastifyReply {
  const [status, title, advice] = REFUSALS[refusal];
  const nonce = newToken();
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Headroom</title>
        <style nonce="${nonce}">
          :root {
            color-scheme: light dark;
            font:
              14px/1.5 'Segoe UI',
              system-ui,
              sans-serif;
          }
          main {
            max-width: 460px;
            margin: 80px auto;
            padding: 0 16px;
            text-align: center;
          }
          h1 {
            font-size: 20px;
            font-weight: 600;
          }
        </style>
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          <p>${advice}</p>
        </main>
      </body>
    </html>`;
  const ancestors = framedBy.join(' ') || `'none'`;
  reply.raw.removeHeader('x-frame-options');
  return reply
    .status(status)
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .header('content-security-policy', `default-src 'none'; style-src 'nonce-${nonce}'; frame-ancestors ${ancestors}`)
    .send(page.text);
}

import { readFile } from 'node:fs/promises';
import type { FastifyReply } from 'fastify';
import type { Boot } from '../../../core/foundation/host/boot.ts';
import { escapeHtml, html } from '../../../core/foundation/text/html.ts';
import { packagePath } from '../platform/package-root.ts';
import { newToken } from '../platform/secrets.ts';
import { unknownHostPage } from './deployments.ts';

type WithoutNonce<Variant> = Variant extends unknown ? Omit<Variant, 'nonce'> : never;

function securityPolicy(nonce: string, endpoint: string, framedBy: readonly string[]): string {
  return [
    `default-src 'none'`,
    `script-src 'self'`,
    `style-src 'self' 'nonce-${nonce}'`,
    `img-src 'self' data: blob:`,
    `font-src 'self'`,
    `connect-src 'self' ${endpoint}`.trim(),
    `frame-src 'self'`,
    `form-action 'self'`,
    `base-uri 'none'`,
    `frame-ancestors ${framedBy.join(' ') || `'none'`}`,
  ].join('; ');
}

/** Sends the page that loads the bundle. Only the given origins may frame it. */
export async function sendPage(
  reply: FastifyReply,
  boot: WithoutNonce<Boot>,
  framedBy: readonly string[] = [],
): Promise<FastifyReply> {
  const { deployment, host } = reply.request;
  if (!deployment) return reply.status(421).type('text/html; charset=utf-8').send(unknownHostPage(host).text);
  const nonce = newToken();
  const page = await readFile(packagePath('dist/web', boot.host === 'standalone' ? 'site.html' : 'frame.html'), 'utf8');
  if (framedBy.length > 0) reply.raw.removeHeader('x-frame-options');
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .header('content-security-policy', securityPolicy(nonce, deployment.endpoint, framedBy))
    .send(
      page
        .replace(
          '</head>',
          () => `${html`<meta name="deployment" content="${JSON.stringify(deployment)}" />`.text}</head>`,
        )
        .replace('data-boot=""', () => `data-boot="${escapeHtml(JSON.stringify({ ...boot, nonce }))}"`),
    );
}

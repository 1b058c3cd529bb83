import { readFile } from 'node:fs/promises';
import formbody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { FRAME_TAB_PATH, startOf } from '../../../../core/features/crm/frame.ts';
import { sendPage } from '../../../foundation/http/send-page.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { packagePath } from '../../../foundation/platform/package-root.ts';
import { pullOpportunity } from '../opportunities/pull-opportunities.ts';
import { admit } from './admit.ts';
import { canvasOrigins } from './frame-origins.ts';
import { logRefusal } from './refusal-log.ts';
import { sendRefusal } from './refusals.ts';

type Fields = Record<string, unknown>;

function registerCanvas(app: FastifyInstance, base: Context): void {
  void app.register(formbody);
  app.get<{ Querystring: Fields }>('/canvas', async ({ query, log }, reply) => {
    const framedBy = canvasOrigins(base.env);
    if (query._sfdc_canvas_auth !== 'user_approval_required') return sendRefusal(reply, 'not_launched', framedBy);
    await logRefusal({ ...base, log }, { reason: 'approval_required' });
    return sendRefusal(reply, 'approval_required', framedBy);
  });

  app.post<{ Body?: Fields }>('/canvas', async ({ body, log }, reply) => {
    const ctx = { ...base, log };
    const framedBy = canvasOrigins(ctx.env);
    const admitted = typeof body?.signed_request === 'string' ? await admit(ctx, body.signed_request) : 'not_launched';
    if (typeof admitted === 'string') return sendRefusal(reply, admitted, framedBy);

    const { client, context } = admitted.request;
    const { record, parameters } = context.environment ?? {};
    const start = startOf({ ...parameters, opportunityId: record?.Id ?? parameters?.recordId });
    if (start.opportunityId) {
      await pullOpportunity(ctx, start.opportunityId).catch((error: unknown) => {
        log.warn({ err: error }, 'The opportunity could not be read at launch, so its local copy is used.');
      });
    }
    const parent = { instanceId: client.instanceId, targetOrigin: client.targetOrigin };
    return sendPage(reply, { host: 'canvas', token: admitted.token, parent, ...start }, framedBy);
  });
}

function registerEmbed(app: FastifyInstance, ctx: Context): void {
  const { env } = ctx;
  // The frame must know which origin to accept messages from. The browser enforces that the page really has that
  // origin.
  app.get<{ Querystring: Fields }>('/embed', async ({ query, headers, log }, reply) => {
    const referring = env.EMBED_ORIGINS.find((origin) => `${headers.referer}/`.startsWith(`${origin}/`));
    const named = query.origin ?? referring ?? env.EMBED_ORIGINS[0];
    const parentOrigin = env.EMBED_ORIGINS.find((origin) => origin === named);
    if (!parentOrigin) {
      const detail = typeof named === 'string' ? named : headers.referer;
      await logRefusal({ ...ctx, log }, { reason: 'origin_not_allowed', detail });
      // A refusal page holds no data, so any site may frame it.
      return sendRefusal(reply, 'origin_not_allowed', ['*']);
    }
    return sendPage(reply, { host: 'rpc', parentOrigin }, env.EMBED_ORIGINS);
  });

  app.get(FRAME_TAB_PATH, (_request, reply) => sendPage(reply, { host: 'tab' }));

  app.get('/embed/connector.js', async (_request, reply) =>
    reply
      .type('text/javascript; charset=utf-8')
      .headers({ 'access-control-allow-origin': '*', 'cross-origin-resource-policy': 'cross-origin' })
      .header('cache-control', 'no-cache')
      .send(await readFile(packagePath('dist/web/connector.js'))),
  );
}

export function registerFramePages(app: FastifyInstance, ctx: Context): void {
  registerCanvas(app, ctx);
  registerEmbed(app, ctx);
}

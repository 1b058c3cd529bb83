import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Crm, DAILY_API_LIMIT, tokenFor, userOfToken } from '../org/crm.ts';
import { spendFault } from '../org/faults.ts';
import { INTEGRATION_USER_ID } from '../org/org.ts';
import { hasRight } from '../org/rights.ts';
import { type ApiAnswer, attempt, Refusal } from './refusal.ts';
import { handleResource } from './resources.ts';

function answerCall(crm: Crm, { method, url, body, headers }: FastifyRequest): ApiAnswer {
  if (spendFault(crm, 'expired_token')) crm.tokenGeneration++;
  const user = userOfToken(crm, headers.authorization);
  if (!user) throw new Refusal('INVALID_SESSION_ID', 'Session expired or invalid', { status: 401 });
  if (crm.fault === 'limit_exceeded') {
    throw new Refusal('REQUEST_LIMIT_EXCEEDED', 'TotalRequests Limit exceeded.', { status: 403 });
  }
  const session = { crm, userId: user.Id };
  if (!hasRight(session, 'ApiEnabled')) {
    throw new Refusal('API_CURRENTLY_DISABLED', 'API is disabled for this User', { status: 403 });
  }
  crm.apiCalls++;
  return handleResource(session, { method, url, body, httpHeaders: headers });
}

/** OAuth and the REST API. */
export function registerApi(app: FastifyInstance, crm: Crm): void {
  app.addHook('onRequest', async (_request, reply) => {
    if (crm.fault === 'outage') await reply.status(503).type('text/html').send('<h1>Down for maintenance</h1>');
  });
  // Salesforce accepts a JSON content type on a call that has no body.
  app.addContentTypeParser('application/json', { parseAs: 'string' }, async (_request: unknown, text: string) =>
    text ? JSON.parse(text) : undefined,
  );

  app.post<{ Body?: Record<string, string> }>('/services/oauth2/token', async ({ body, host }, reply) => {
    if (body?.grant_type !== 'client_credentials') {
      return reply.status(400).send({ error: 'unsupported_grant_type', error_description: 'grant type not supported' });
    }
    if (body.client_id !== crm.settings.clientId || body.client_secret !== crm.settings.clientSecret) {
      return reply.status(400).send({ error: 'invalid_client', error_description: 'invalid client credentials' });
    }
    return {
      access_token: tokenFor(crm, INTEGRATION_USER_ID),
      token_type: 'Bearer',
      instance_url: `http://${host}`,
      id: `http://${host}/id/${crm.settings.orgId}/${INTEGRATION_USER_ID}`,
      issued_at: String(Date.parse(crm.now())),
    };
  });

  app.get('/services/oauth2/userinfo', async ({ headers }, reply) => {
    const user = userOfToken(crm, headers.authorization);
    if (!user) return reply.status(403).type('text/plain').send('Bad_OAuth_Token');
    if (crm.fault === 'ip_restricted' && user.Id !== INTEGRATION_USER_ID) {
      return reply.status(403).type('text/plain').send('Access from current IP address is not allowed');
    }
    const { Id: user_id, Name: name, Email: email, Username: preferred_username } = user;
    return { user_id, organization_id: crm.settings.orgId, name, email, preferred_username };
  });

  app.all('/services/data/*', async (request, reply) => {
    const outcome = attempt(() => answerCall(crm, request));
    const { status, body } = outcome instanceof Refusal ? outcome.toAnswer() : outcome;
    const commitsOpportunity = request.url.endsWith('/composite') || request.method === 'PATCH';
    if (commitsOpportunity && spendFault(crm, 'timeout_after_commit')) request.socket.destroy();
    return reply.status(status).header('sforce-limit-info', `api-usage=${crm.apiCalls}/${DAILY_API_LIMIT}`).send(body);
  });
}

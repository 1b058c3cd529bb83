import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Html, html } from '../../../../src/core/foundation/text/html.ts';
import type { Crm } from '../../org/crm.ts';
import { loginOf, rowsOf } from '../../org/org.ts';
import type { ObjectName } from '../../org/schema.ts';
import { alert, layout, type Visit } from './layout.ts';

/** `?user=LOGIN` switches user, and a cookie remembers the choice. The default is the org's first user. */
export function visitOf(crm: Crm, request: FastifyRequest, reply: FastifyReply): Visit {
  const query = request.query as Visit['query'];
  const login = query.user ?? /\bcrm_user=(\w+)/.exec(request.headers.cookie ?? '')?.[1];
  const users = rowsOf(crm.org, 'User');
  const user = users.find((row) => loginOf(row) === login) ?? users[0];
  if (!user) throw new Error('The org has no users.');
  void reply.header('set-cookie', `crm_user=${loginOf(user)}; Path=/; SameSite=Lax`);
  return { crm, user, query, origin: `http://${request.host}` };
}

export const send = (reply: FastifyReply, page: Html): FastifyReply =>
  reply.type('text/html; charset=utf-8').send(page.text);

export function sendNotFound(reply: FastifyReply, visit: Visit, object: ObjectName): FastifyReply {
  return send(
    reply.status(404),
    layout(visit, 'Not found', html`${alert(`There is no such ${object.toLowerCase()}.`)}`),
  );
}

import contentDisposition from 'content-disposition';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Html, html } from '../../../src/core/foundation/text/html.ts';
import { lineItemsOf } from '../api/record-rules.ts';
import { attempt, Refusal } from '../api/refusal.ts';
import { deleteRow, savepoint, saveRow } from '../api/write.ts';
import type { Crm, Session } from '../org/crm.ts';
import { type Fault, FAULT_LABELS } from '../org/faults.ts';
import { findRow, type Row, rowsOf } from '../org/org.ts';
import { lightningScript } from './canvas/aura-component.ts';
import { actAsCanvasParent } from './canvas/canvas-parent.ts';
import { MIDDLE_FRAME_PATH, middleFramePage } from './canvas/frames.ts';
import { homePage } from './home-page.ts';
import { layout, loginOf, recordPath, type Visit } from './layout.ts';
import { portalPage } from './portal-page.ts';
import { recordPage } from './record-page.ts';
import { STYLESHEET } from './stylesheet.ts';

type Form = Record<string, string>;
type ById = { Params: { id: string }; Body?: Form };

/** `?user=LOGIN` switches user, and a cookie remembers it. Until then it is the org's first. */
function visitOf(crm: Crm, request: FastifyRequest, reply: FastifyReply): Visit {
  const query = request.query as Visit['query'];
  const login = query.user ?? /\bcrm_user=(\w+)/.exec(request.headers.cookie ?? '')?.[1];
  const users = rowsOf(crm.org, 'User');
  const user = users.find((row) => loginOf(row) === login) ?? users[0];
  if (!user) throw new Error('The org has no users.');
  void reply.header('set-cookie', `crm_user=${loginOf(user)}; Path=/; SameSite=Lax`);
  return { crm, user, query, origin: `http://${request.host}` };
}

const send = (reply: FastifyReply, page: Html): FastifyReply => reply.type('text/html; charset=utf-8').send(page.text);

function addLineByHand(session: Session, opportunity: Row): void {
  const { org } = session.crm;
  const Pricebook2Id = rowsOf(org, 'Pricebook2').find(({ IsStandard }) => IsStandard)?.Id;
  const currency = org.isMultiCurrency ? { CurrencyIsoCode: opportunity.CurrencyIsoCode } : {};
  const Product2Id = saveRow(session, 'Product2', { Name: 'Travel expenses', IsActive: true }).Id;
  const entry = saveRow(session, 'PricebookEntry', {
    Pricebook2Id,
    Product2Id,
    UnitPrice: 750,
    IsActive: true,
    ...currency,
  });
  saveRow(session, 'Opportunity', { Pricebook2Id }, opportunity);
  saveRow(session, 'OpportunityLineItem', {
    OpportunityId: opportunity.Id,
    PricebookEntryId: entry.Id,
    Quantity: 1,
    UnitPrice: 750,
  });
}

const EDITS: Record<string, (session: Session, opportunity: Row, form: Form) => unknown> = {
  '': (session, opportunity, form) => saveRow(session, 'Opportunity', form, opportunity),
  '/add-line': addLineByHand,
  '/remove-lines': (session, { Id }) =>
    lineItemsOf(session.crm.org, Id).forEach((line) => deleteRow(session, 'OpportunityLineItem', line)),
};

export function registerPages(app: FastifyInstance, crm: Crm): void {
  app.get('/crm.css', (_request, reply) => reply.type('text/css').send(STYLESHEET));
  app.get('/canvas-parent.js', (_request, reply) =>
    reply.type('text/javascript').send(`(${String(actAsCanvasParent)})();`),
  );
  app.get('/lightning.js', (_request, reply) =>
    reply.type('text/javascript').send(lightningScript(crm.settings.appUrl)),
  );
  app.get(MIDDLE_FRAME_PATH, (request, reply) => send(reply, middleFramePage(visitOf(crm, request, reply))));
  app.get('/', (request, reply) => send(reply, homePage(visitOf(crm, request, reply))));
  app.get('/portal', (request, reply) => send(reply, portalPage(visitOf(crm, request, reply))));

  app.get<ById>(recordPath(':id'), (request, reply) => {
    const visit = visitOf(crm, request, reply);
    const opportunity = findRow(crm.org, 'Opportunity', request.params.id);
    if (opportunity) return send(reply, recordPage(visit, opportunity));
    return send(
      reply.status(404),
      layout(visit, 'Not found', html`<p class="alert">There is no such opportunity.</p>`),
    );
  });

  app.get<ById>('/files/:id', ({ params }, reply) => {
    const file = findRow(crm.org, 'ContentVersion', params.id);
    if (!file) return reply.callNotFound();
    void reply.header('content-disposition', contentDisposition(String(file.PathOnClient)));
    return reply.send(Buffer.from(String(file.VersionData), 'base64'));
  });

  app.post<{ Body?: Form }>('/developer/fault', ({ body, headers }, reply) => {
    crm.fault = Object.hasOwn(FAULT_LABELS, body?.fault ?? '') ? (body?.fault as Fault) : null;
    return reply.redirect(headers.referer ?? '/', 303);
  });

  for (const [suffix, edit] of Object.entries(EDITS)) {
    app.post<ById>(`/developer/opportunity/:id${suffix}`, (request, reply) => {
      const opportunity = findRow(crm.org, 'Opportunity', request.params.id);
      if (!opportunity) return reply.callNotFound();
      const session = { crm, userId: visitOf(crm, request, reply).user.Id };
      const rollBack = savepoint(crm.org);
      const outcome = attempt(() => edit(session, opportunity, request.body ?? {}));
      if (!(outcome instanceof Refusal)) return reply.redirect(recordPath(opportunity.Id), 303);
      rollBack();
      const refused = new URLSearchParams({ refused: `${outcome.fields.join(', ')}: ${outcome.message}` });
      return reply.redirect(`${recordPath(opportunity.Id)}?${refused}`, 303);
    });
  }
}

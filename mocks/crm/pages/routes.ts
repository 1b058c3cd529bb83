import contentDisposition from 'content-disposition';
import type { FastifyInstance } from 'fastify';
import type { Crm } from '../org/crm.ts';
import { findRow } from '../org/org.ts';
import { lightningScript } from './canvas/aura-component.ts';
import { actAsCanvasParent } from './canvas/canvas-parent.ts';
import { MIDDLE_FRAME_PATH, middleFramePage } from './canvas/frames.ts';
import { homePage } from './home-page.ts';
import { recordPath } from './parts/layout.ts';
import { send, sendNotFound, visitOf } from './parts/visit.ts';
import { portalPage } from './portal-page.ts';
import { recordPage } from './record-page.ts';
import { STYLESHEET } from './stylesheet.ts';

type ById = { Params: { id: string } };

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
    return opportunity ? send(reply, recordPage(visit, opportunity)) : sendNotFound(reply, visit, 'Opportunity');
  });

  app.get<ById>('/files/:id', ({ params }, reply) => {
    const file = findRow(crm.org, 'ContentVersion', params.id);
    if (!file) return reply.callNotFound();
    void reply.header('content-disposition', contentDisposition(String(file.PathOnClient)));
    return reply.send(Buffer.from(String(file.VersionData), 'base64'));
  });
}

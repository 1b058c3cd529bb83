import type { FastifyInstance } from 'fastify';
import { lineItemsOf } from '../../api/record-rules.ts';
import { Refusal } from '../../api/refusal.ts';
import { deleteRow, saveRow } from '../../api/write.ts';
import { loadContext } from '../../context/launch-context.ts';
import { allOrNothing, describeRefusal, saveRecord } from '../../context/records.ts';
import { addEntry, entriesOf, relatedListsOf, removeEntries } from '../../context/related-lists.ts';
import type { Crm, Session } from '../../org/crm.ts';
import { type Fault, FAULT_LABELS } from '../../org/faults.ts';
import { findRow, type Row, rowsOf } from '../../org/org.ts';
import { LAUNCH_LABELS } from '../canvas/signed-request.ts';
import { recordPath } from '../parts/layout.ts';
import { CONTEXT_PATH, CONTEXT_SCRIPT_PATH, editPath, inspectPath, NEW, withQuery } from '../parts/paths.ts';
import { send, sendNotFound, visitOf } from '../parts/visit.ts';
import { contextPage, exampleContext, fillContextForm } from './context-page.ts';
import { type EditedObject, editPage, returnPath, startingValues } from './edit-page.ts';
import { launchPage } from './launch-page.ts';
import { type FilledList, readListForm } from './list-form.ts';
import { type Form, readRecordForm } from './record-form.ts';

type ById = { Params: { id: string }; Body?: Form };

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

const PANEL_EDITS: Record<string, (session: Session, opportunity: Row) => void> = {
  'add-line': addLineByHand,
  'remove-lines': (session, { Id }) =>
    lineItemsOf(session.crm.org, Id).forEach((line) => deleteRow(session, 'OpportunityLineItem', line)),
  'stop-sync': (session, opportunity) => void saveRow(session, 'Opportunity', { SyncedQuoteId: null }, opportunity),
};

function registerPanelEdits(app: FastifyInstance, crm: Crm): void {
  for (const [name, edit] of Object.entries(PANEL_EDITS)) {
    app.post<ById>(`${editPath('Opportunity', ':id')}/${name}`, (request, reply) => {
      const visit = visitOf(crm, request, reply);
      const opportunity = findRow(crm.org, 'Opportunity', request.params.id);
      if (!opportunity) return sendNotFound(reply, visit, 'Opportunity');
      const outcome = allOrNothing(crm.org, () => edit({ crm, userId: visit.user.Id }, opportunity));
      const refused = outcome instanceof Refusal ? describeRefusal(outcome) : undefined;
      return reply.redirect(withQuery(recordPath(opportunity.Id), { refused }), 303);
    });
  }
}

function saveLists(session: Session, opportunity: Row, lists: FilledList[]): Row {
  for (const { list, entries } of lists) {
    removeEntries(session.crm.org, list, opportunity);
    for (const entry of entries) addEntry(session, list, opportunity, entry);
  }
  return opportunity;
}

function registerEditor(app: FastifyInstance, crm: Crm, object: EditedObject): void {
  app.route<ById>({
    method: ['GET', 'POST'],
    url: editPath(object, ':id'),
    handler(request, reply) {
      const visit = visitOf(crm, request, reply);
      const { id } = request.params;
      const before = findRow(crm.org, object, id);
      if (!before && id !== NEW) return sendNotFound(reply, visit, object);
      const form = request.body;
      const related = object === 'Opportunity' ? relatedListsOf(crm.org) : [];
      if (!form) {
        const lists = related.map((list) => ({ list, entries: before ? entriesOf(crm.org, list, before) : [] }));
        return send(reply, editPage(visit, object, { id, values: before ?? startingValues(visit, object), lists }));
      }

      const session = { crm, userId: visit.user.Id };
      const values = readRecordForm(crm.org, object, form);
      const lists = related.map((list) => readListForm(crm.org, list, form));
      const saved = allOrNothing(crm.org, () => saveLists(session, saveRecord(session, object, values, before), lists));
      if (!(saved instanceof Refusal)) return reply.redirect(returnPath(visit, object, saved.Id), 303);
      return send(reply.status(400), editPage(visit, object, { id, values, lists, fault: describeRefusal(saved) }));
    },
  });
}

function registerContexts(app: FastifyInstance, crm: Crm): void {
  app.get(CONTEXT_SCRIPT_PATH, (_request, reply) =>
    reply.type('text/javascript').send(`(${String(fillContextForm)})();`),
  );
  app.get(CONTEXT_PATH, (request, reply) => {
    const visit = visitOf(crm, request, reply);
    return send(reply, contextPage(visit, exampleContext(visit)));
  });
  app.post<{ Body?: Form }>(CONTEXT_PATH, (request, reply) => {
    const visit = visitOf(crm, request, reply);
    const text = request.body?.context ?? '';
    const known = { visitor: visit.user, shapes: Object.keys(LAUNCH_LABELS) };
    const loaded = allOrNothing(crm.org, () => loadContext(crm, text, known));
    if (loaded instanceof Refusal) return send(reply.status(400), contextPage(visit, text, describeRefusal(loaded)));
    return reply.redirect(withQuery(recordPath(loaded.opportunity.Id), loaded.choices), 303);
  });
  app.get<ById>(inspectPath(':id'), async (request, reply) => {
    const visit = visitOf(crm, request, reply);
    const opportunity = findRow(crm.org, 'Opportunity', request.params.id);
    return opportunity ? send(reply, await launchPage(visit, opportunity)) : sendNotFound(reply, visit, 'Opportunity');
  });
}

/** The pages that Salesforce does not have, with which a developer sets up what Headroom is launched with. */
export function registerDeveloperPages(app: FastifyInstance, crm: Crm): void {
  registerEditor(app, crm, 'Opportunity');
  registerEditor(app, crm, 'Account');
  registerEditor(app, crm, 'Contact');
  registerPanelEdits(app, crm);
  registerContexts(app, crm);
  app.post<{ Body?: Form }>('/developer/fault', ({ body, headers }, reply) => {
    crm.fault = Object.hasOwn(FAULT_LABELS, body?.fault ?? '') ? (body?.fault as Fault) : null;
    return reply.redirect(headers.referer ?? '/', 303);
  });
}

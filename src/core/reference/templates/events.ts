import { defineEvent, type EventType } from '../../foundation/audit/event.ts';

function templateEvent(name: string, verb: string): EventType<{ name: string }> {
  return defineEvent({
    type: `document_template.${name}`,
    subject: 'document_template',
    describe: (template) => `${verb} the document template "${template.name}"`,
  });
}

export const templateCreated = templateEvent('created', 'Created');
export const templateChanged = templateEvent('changed', 'Changed');
export const templateDeleted = templateEvent('deleted', 'Deleted');

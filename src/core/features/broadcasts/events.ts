import { defineEvent, type EventType } from '../../foundation/audit/event.ts';

function broadcastEvent(name: string, verb: string): EventType<{ title: string }> {
  return defineEvent({
    type: `broadcast.${name}`,
    subject: 'broadcast',
    describe: ({ title }) => `${verb} "${title}"`,
  });
}

export const broadcastCreated = broadcastEvent('created', 'Created the broadcast');
export const broadcastEdited = broadcastEvent('edited', 'Edited the broadcast');
export const broadcastDeleted = broadcastEvent('deleted', 'Deleted the broadcast');

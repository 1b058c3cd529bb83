import { defineEvent, type EventType } from '../../foundation/audit/event.ts';

function promotionEvent(name: string, verb: string): EventType<{ name: string; terms: string }> {
  return defineEvent({
    type: `promotion.${name}`,
    subject: 'promotion',
    describe: ({ name, terms }) => `${verb} the promotion "${name}": ${terms}`,
  });
}

export const promotionCreated = promotionEvent('created', 'Created');
export const promotionEdited = promotionEvent('edited', 'Changed');
export const promotionDeleted = promotionEvent('deleted', 'Deleted');

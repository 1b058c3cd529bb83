import { defineEvent, type EventType } from '../../foundation/audit/event.ts';

/** Only the host is recorded, since an address's path or query may hold a key. */
function webhookEvent(name: string, verb: string): EventType<{ name: string; host: string }> {
  return defineEvent({
    type: `webhook.${name}`,
    subject: 'webhook',
    describe: (webhook) => `${verb} the webhook "${webhook.name}" to ${webhook.host}`,
  });
}

export const webhookCreated = webhookEvent('created', 'Added');
export const webhookEdited = webhookEvent('edited', 'Edited');
export const webhookDeleted = webhookEvent('deleted', 'Deleted');
export const webhookSecretRotated = webhookEvent('secret_rotated', 'Replaced the secret of');
export const webhookResent = webhookEvent('resent', 'Sent a delivery again through');

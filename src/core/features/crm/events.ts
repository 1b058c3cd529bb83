import { defineEvent } from '../../foundation/audit/event.ts';

export const userLinked = defineEvent<{ crm_user: string; crm_user_id: string; by: 'email' | 'admin' }>({
  type: 'crm.user_linked',
  subject: 'user',
  describe: ({ crm_user, by }) => `Linked to ${crm_user} in Salesforce${by === 'email' ? ', by email address' : ''}`,
});

export const userUnlinked = defineEvent<{ crm_user: string; crm_user_id: string }>({
  type: 'crm.user_unlinked',
  subject: 'user',
  describe: ({ crm_user }) => `Unlinked from ${crm_user} in Salesforce`,
});

export const mappingSaved = defineEvent<{ changes: string[] }>({
  type: 'crm.mapping_saved',
  subject: 'crm',
  describe: ({ changes }) => `Changed the Salesforce mapping: ${changes.join('; ')}`,
});

export const syncRequested = defineEvent<{ replaced_lines: number }>({
  type: 'crm.sync_requested',
  subject: 'quote',
  describe: ({ replaced_lines }) =>
    `Asked for a sync with Salesforce${replaced_lines > 0 ? ', replacing the lines entered there by hand' : ''}`,
});

export const syncRetried = defineEvent<{ opportunity: string }>({
  type: 'crm.sync_retried',
  subject: 'crm',
  describe: ({ opportunity }) => `Retried the sync of ${opportunity}`,
});

export const regionChosen = defineEvent<{ opportunity: string; region: string }>({
  type: 'crm.region_chosen',
  subject: 'crm',
  describe: ({ opportunity, region }) => `Chose the region ${region} for ${opportunity}`,
});

import { defineEvent, type EventType } from '../../../foundation/audit/event.ts';
import { listOf } from '../../../foundation/text/words.ts';

function providerEvent<More = unknown>(
  action: string,
  describe: (details: { name: string } & More) => string,
): EventType<{ name: string } & More> {
  return defineEvent({ type: `sign_in_provider.${action}`, subject: 'sign_in_provider', describe });
}

export const providerAdded = providerEvent<{ issuer: string; domains: string[] }>(
  'added',
  ({ name, issuer, domains }) => `Added the provider ${name} at ${issuer}, for ${listOf(domains)}`,
);
export const providerEdited = providerEvent<{ changes: string[] }>(
  'edited',
  ({ name, changes }) => `Changed ${listOf(changes)} for the provider ${name}`,
);
export const providerDeleted = providerEvent('deleted', ({ name }) => `Deleted the provider ${name}`);
export const scimTokenCreated = providerEvent('token_created', ({ name }) => `Made a SCIM token for ${name}`);
export const scimTokenRevoked = providerEvent('token_revoked', ({ name }) => `Revoked the SCIM token of ${name}`);

export const groupMapped = providerEvent<{ group: string; roles: string[] }>(
  'group_mapped',
  ({ name, group, roles }) => `Mapped the group "${group}" of ${name} to ${listOf(roles)}`,
);
export const groupUnmapped = providerEvent<{ group: string }>(
  'group_unmapped',
  ({ name, group }) => `Removed the roles of the group "${group}" of ${name}`,
);
export const groupProvisioned = providerEvent<{ group: string; action: 'added' | 'changed' | 'deleted' }>(
  'group_provisioned',
  ({ name, group, action }) => `${name} ${action} the group "${group}"`,
);

export const userProvisioned = defineEvent<{ provider: string; changes: string[] }>({
  type: 'user.provisioned',
  subject: 'user',
  audience: 'everyone',
  describe: ({ provider, changes }) => `${provider} ${listOf(changes)}`,
});

import { defineEvent, type EventType } from '../../foundation/audit/event.ts';
import { listOf } from '../../foundation/text/words.ts';
import { formatDate } from '../../foundation/time/format.ts';

// The subject of each is the user whom it concerns.

function userEvent<Details = void>(name: string, describe: (details: Details) => string): EventType<Details> {
  return defineEvent({ type: `user.${name}`, subject: 'user', audience: 'everyone', describe });
}

interface RoleChange {
  granted: string[];
  removed: string[];
}

function describeRoleChange({ granted, removed }: RoleChange): string {
  const parts = [
    granted.length > 0 && `granted ${listOf(granted)}`,
    removed.length > 0 && `removed ${listOf(removed)}`,
  ];
  return `Changed roles: ${parts.filter(Boolean).join('; ')}`;
}

export const userInvited = userEvent('invited', () => 'Invited the user');
export const userAddedByConfig = userEvent(
  'added_by_config',
  () => 'Added the user, disabled, because applied configuration names them',
);
export const invitationLinkShown = userEvent('invitation_link_shown', () => 'Took a copy of the invitation link');
export const userEdited = userEvent<{ changes: string[] }>('edited', ({ changes }) => `Changed ${listOf(changes)}`);
export const userActivated = userEvent('activated', () => 'Signed in for the first time');
export const userRolesChanged = userEvent('roles_changed', describeRoleChange);
export const userDisabled = userEvent('disabled', () => 'Disabled the user');
export const userEnabled = userEvent('enabled', () => 'Enabled the user');
export const usersDownloaded = userEvent('downloaded_users', () => 'Downloaded the list of users');

export const signedIn = userEvent<{ means: string }>('signed_in', ({ means }) => `Signed in with ${means}`);
export const passwordLinkSent = userEvent('password_link_sent', () => 'Sent a link to sign in with');
export const passwordSet = userEvent('password_set', () => 'Set a new password');
export const passcodeEnabled = userEvent('passcode_enabled', () => 'Turned passcodes on');
export const passcodeDisabled = userEvent('passcode_disabled', () => 'Turned passcodes off');
export const recoveryCodesRenewed = userEvent('recovery_codes_renewed', () => 'Made new recovery codes');
export const tokenCreated = userEvent<{ name: string }>('token_created', ({ name }) => `Made the API token "${name}"`);
export const tokenRevoked = userEvent<{ name: string }>(
  'token_revoked',
  ({ name }) => `Revoked the API token "${name}"`,
);

export const impersonationStarted = userEvent<{ name: string }>(
  'impersonated',
  ({ name }) => `Began acting as ${name}`,
);
export const impersonationEnded = userEvent<{ name: string }>(
  'impersonation_ended',
  ({ name }) => `Stopped acting as ${name}`,
);

export const delegationCreated = userEvent<{ delegate_id: string; name: string; starts_on: string; ends_on: string }>(
  'delegated',
  ({ name, starts_on, ends_on }) => `Delegated to ${name} from ${formatDate(starts_on)} to ${formatDate(ends_on)}`,
);
export const delegationEnded = userEvent<{ delegate_id: string; name: string }>(
  'delegation_ended',
  ({ name }) => `Ended the delegation to ${name}`,
);

import { type AccessTable, USER_ADMINS, EVERYONE, PARTNERS, SIGNED_IN } from './callers.ts';

const STAFF = SIGNED_IN.filter((caller) => !PARTNERS.includes(caller));

export default {
  login: EVERYONE,
  'verify-passcode': EVERYONE,
  forgot_password: EVERYONE,
  'check-password-link': EVERYONE,
  reset_password: EVERYONE,
  // These two need a session or the challenge of a sign-in, which their handlers check.
  gen_qr: EVERYONE,
  update_mfa_enabled: EVERYONE,
  'end-session': EVERYONE,
  logout: EVERYONE,
  'get-is-disabled': EVERYONE,

  introspect: SIGNED_IN,
  'get-me': SIGNED_IN,
  'get-my-profile': SIGNED_IN,
  'get-is-reload-required': SIGNED_IN,
  'reset-user-reload': SIGNED_IN,
  'change-password': SIGNED_IN,
  'list-api-tokens': SIGNED_IN,
  'create-api-token': SIGNED_IN,
  'revoke-api-token': SIGNED_IN,
  'stop-impersonating': SIGNED_IN,

  'search-users': STAFF,
  'list-my-delegations': STAFF,
  'create-delegation': STAFF,
  'end-delegation': STAFF,

  'list-users': USER_ADMINS,
  'get-user': USER_ADMINS,
  'find-assignable-accounts': USER_ADMINS,
  'invite-user': USER_ADMINS,
  'update-user': USER_ADMINS,
  'set-user-disabled': USER_ADMINS,
  'get-sign-in-mail': USER_ADMINS,
  'create-invitation-link': USER_ADMINS,
  send_password: USER_ADMINS,
  'reset-user-passcode': USER_ADMINS,
  'download-users': USER_ADMINS,
  impersonate_user: ['admin'],
} satisfies AccessTable;

import { type AccessTable, EVERYONE, IT_ADMINS, USER_ADMINS } from './callers.ts';

export default {
  'list-sign-in-options': EVERYONE,
  'list-sign-in-providers': IT_ADMINS,
  'create-sign-in-provider': IT_ADMINS,
  'update-sign-in-provider': IT_ADMINS,
  'check-sign-in-provider': IT_ADMINS,
  'delete-sign-in-provider': IT_ADMINS,
  'create-scim-token': IT_ADMINS,
  'revoke-scim-token': IT_ADMINS,
  'list-group-mappings': USER_ADMINS,
  'create-group-mapping': USER_ADMINS,
  'update-group-mapping': USER_ADMINS,
  'delete-group-mapping': USER_ADMINS,
} satisfies AccessTable;

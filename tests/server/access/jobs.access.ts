import { type AccessTable, IT_ADMINS, SIGNED_IN } from './callers.ts';

export default {
  'get-job': SIGNED_IN,
  'list-my-mail': SIGNED_IN,
  'list-jobs': IT_ADMINS,
  'retry-job': IT_ADMINS,
  'retry-failed-jobs': IT_ADMINS,
} satisfies AccessTable;

import { type AccessTable, EVERYONE, SIGNED_IN } from './callers.ts';

export default {
  login: EVERYONE,
  introspect: SIGNED_IN,
  'end-session': EVERYONE,
} satisfies AccessTable;

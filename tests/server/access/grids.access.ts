import { type AccessTable, SIGNED_IN } from './callers.ts';

export default {
  'list-saved-views': SIGNED_IN,
  'save-view': SIGNED_IN,
  'delete-view': SIGNED_IN,
} satisfies AccessTable;

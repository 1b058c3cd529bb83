import { type AccessTable, SIGNED_IN } from './callers.ts';

const BROADCASTERS = ['dealdesk', 'ops', 'admin'];

export default {
  'list-broadcasts': BROADCASTERS,
  'create-broadcast': BROADCASTERS,
  'update-broadcast': BROADCASTERS,
  'delete-broadcast': BROADCASTERS,
  'list-my-broadcasts': SIGNED_IN,
  'get-my-broadcast-count': SIGNED_IN,
  'mark-broadcasts-read': SIGNED_IN,
} satisfies AccessTable;

import type { AccessTable } from './callers.ts';

const PROMOTERS = ['dealdesk', 'ops', 'admin'];

export default {
  'list-promotions': PROMOTERS,
  'create-promotion': PROMOTERS,
  'update-promotion': PROMOTERS,
  'delete-promotion': PROMOTERS,
} satisfies AccessTable;

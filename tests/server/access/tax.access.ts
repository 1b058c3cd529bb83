import type { AccessTable } from './callers.ts';

const RATE_KEEPERS = ['finance', 'cfo', 'admin'];

export default {
  'list-entity-choices': RATE_KEEPERS,
  'list-tax-rates': RATE_KEEPERS,
  'save-tax-rate': RATE_KEEPERS,
  'delete-tax-rate': RATE_KEEPERS,
} satisfies AccessTable;

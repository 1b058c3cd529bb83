import { type AccessTable, DEAL_DESK, QUOTE_STAFF, SIGNED_IN } from './callers.ts';

const SIMULATORS = [...DEAL_DESK, 'admin'];

export default {
  'quote-approval': QUOTE_STAFF,
  'my-pending-approval-count': SIGNED_IN,
  'find-approvers': SIMULATORS,
} satisfies AccessTable;

import { type AccessTable, DEAL_DESK, QUOTE_STAFF, SIGNED_IN } from './callers.ts';

const SIMULATORS = [...DEAL_DESK, 'admin'];

export default {
  'quote-approval': QUOTE_STAFF,
  'my-pending-approval-count': SIGNED_IN,
  'list-quote-approvals': QUOTE_STAFF,
  'count-quote-approvals': QUOTE_STAFF,
  'export-quote-approvals': QUOTE_STAFF,
  'get-headroom-context': QUOTE_STAFF,
  'find-approvers': SIMULATORS,
} satisfies AccessTable;

import { type AccessTable, DEAL_DESK, QUOTE_READERS, QUOTE_STAFF, SIGNED_IN } from './callers.ts';

const SIMULATORS = [...DEAL_DESK, 'admin'];
const RULE_ADMINS = ['dealdesk', 'admin'];

export default {
  'quote-approval': QUOTE_STAFF,
  'my-pending-approval-count': SIGNED_IN,
  'list-quote-approvals': QUOTE_STAFF,
  'count-quote-approvals': QUOTE_STAFF,
  'export-quote-approvals': QUOTE_STAFF,
  'get-headroom-context': QUOTE_STAFF,
  'get-business-case-form': QUOTE_READERS,
  'get-deal-background': QUOTE_STAFF,
  'apply-counter-offer': QUOTE_STAFF,
  'get-comparable-deals': QUOTE_STAFF,
  'get-trades': QUOTE_STAFF,
  'get-approval-policy': SIMULATORS,
  'list-approval-versions': SIMULATORS,
  'simulate-approval': SIMULATORS,
  'start-approval-backtest': SIMULATORS,
  'get-approval-backtest': SIMULATORS,
  'save-approval-draft': RULE_ADMINS,
  'discard-approval-draft': RULE_ADMINS,
  'publish-approval-policy': RULE_ADMINS,
  'roll-back-approval-policy': RULE_ADMINS,
  'find-approvers': SIMULATORS,
} satisfies AccessTable;

import { type AccessTable, DEAL_DESK, MARGIN_READERS } from './callers.ts';

const RATE_KEEPERS = ['finance', 'cfo', 'admin'];

export default {
  'look-up-costs': MARGIN_READERS,
  'get-quote-margin': MARGIN_READERS,
  'override-cost': DEAL_DESK,
  'list-unit-costs': MARGIN_READERS,
  'save-unit-cost': DEAL_DESK,
  'delete-unit-cost': DEAL_DESK,
  'list-hardware-costs': MARGIN_READERS,
  'save-hardware-cost': DEAL_DESK,
  'delete-hardware-cost': DEAL_DESK,
  'list-support-costs': MARGIN_READERS,
  'save-support-cost': DEAL_DESK,
  'delete-support-cost': DEAL_DESK,
  'list-markups': MARGIN_READERS,
  'save-markup': DEAL_DESK,
  'delete-markup': DEAL_DESK,
  'list-depreciation-shares': MARGIN_READERS,
  'save-depreciation-share': DEAL_DESK,
  'delete-depreciation-share': DEAL_DESK,
  'list-exchange-rates': RATE_KEEPERS,
  'save-exchange-rate': RATE_KEEPERS,
  'delete-exchange-rate': RATE_KEEPERS,
  'list-entity-choices': RATE_KEEPERS,
  'list-tax-rates': RATE_KEEPERS,
  'save-tax-rate': RATE_KEEPERS,
  'delete-tax-rate': RATE_KEEPERS,
} satisfies AccessTable;

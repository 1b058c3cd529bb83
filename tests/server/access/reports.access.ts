import { type AccessTable, DEAL_DESK } from './callers.ts';

export default {
  'run-report': DEAL_DESK,
  'get-report-headlines': DEAL_DESK,
  'list-report-rows': DEAL_DESK,
  'export-report': DEAL_DESK,
  'list-report-regions': DEAL_DESK,
} satisfies AccessTable;

import type { Feature } from '../../foundation/platform/feature.ts';
import { tableHandlers } from '../../foundation/spreadsheets/handlers.ts';
import { applyJobHandler } from './apply-job.ts';
import { previewJobHandler } from './preview-job.ts';
import { priceListActionHandlers } from './price-list-actions.ts';
import { priceListQueryHandlers } from './price-list-queries.ts';

export const priceLists: Feature = {
  handlers: [...priceListActionHandlers, ...priceListQueryHandlers, ...tableHandlers],
  jobs: [previewJobHandler, applyJobHandler],
};

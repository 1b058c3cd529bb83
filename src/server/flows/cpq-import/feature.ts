import type { Feature } from '../../foundation/platform/feature.ts';
import { applyJobHandler } from './apply-job.ts';
import { importActionHandlers } from './import-actions.ts';
import { importQueryHandlers } from './import-queries.ts';
import { previewJobHandler } from './preview-job.ts';
import { readOrgJobHandler } from './read-org-job.ts';

export const cpqImport: Feature = {
  handlers: [...importActionHandlers, ...importQueryHandlers],
  jobs: [readOrgJobHandler, previewJobHandler, applyJobHandler],
};

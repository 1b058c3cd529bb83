import type { Feature } from '../platform/feature.ts';
import { forgetOldReceipts } from './run-once.ts';

export const receipts: Feature = { handlers: [], jobs: [forgetOldReceipts] };

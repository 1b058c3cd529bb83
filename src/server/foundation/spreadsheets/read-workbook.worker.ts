import { MAX_LINES } from '../../../core/reference/pricing/model/types.ts';
import { defineTask } from '../platform/task.ts';
import { readWorkbook } from './read-workbook.ts';

export default defineTask((bytes: Uint8Array) => readWorkbook(bytes, MAX_LINES));

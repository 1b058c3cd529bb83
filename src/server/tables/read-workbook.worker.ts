import { MOST_LINES } from '../../core/pricing/types.ts';
import { defineTask } from '../platform/task.ts';
import { readWorkbook } from './read-workbook.ts';

export default defineTask((bytes: Uint8Array) => readWorkbook(bytes, MOST_LINES));

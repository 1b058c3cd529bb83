import { defineTask } from '../platform/task.ts';
import { tableFile } from './table-file.ts';

export default defineTask(tableFile);

import { readWorkbookCells } from '../../../core/foundation/spreadsheets/operations.ts';
import { type Handler, implement } from '../http/handler.ts';
import type readWorkbookTask from './read-workbook.worker.ts';

export const tableHandlers: Handler[] = [
  implement(readWorkbookCells, (ctx, { file }) =>
    ctx.workers.run<typeof readWorkbookTask>('read-workbook', file.bytes),
  ),
];

import * as z from 'zod';
import { defineOperation, fileSchema } from '../api/operation.ts';
import { sheetSchema } from './sheet.ts';

export const readWorkbookCells = defineOperation({
  name: 'read-workbook-cells',
  summary: 'The cells of an XLSX file of up to 10,000 rows, for an import that the browser previews.',
  permission: 'signed_in',
  body: 'upload',
  input: z.object({ file: fileSchema }),
  output: z.array(sheetSchema),
});

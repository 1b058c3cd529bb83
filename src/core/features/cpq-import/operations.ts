import * as z from 'zod';
import { defineOperation, fileSchema, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, keysOf } from '../../foundation/api/schemas.ts';
import { tableChoicesSchema } from '../../foundation/spreadsheets/reading.ts';
import {
  cpqImportSchema,
  differenceSchema,
  entrySchema,
  importSummarySchema,
  OUTCOME_LABELS,
  SOURCE_LABELS,
} from './cpq-import.ts';

export const RECORDS_PER_PAGE = 50;

const permission = 'import_cpq';
const page = z.int().min(0).max(1_000_000).default(0);
const atVersion = byId.extend({ version: z.int() });

export const listCpqImports = defineOperation({
  name: 'list-cpq-imports',
  summary: "The caller's imports from Salesforce CPQ, newest first.",
  permission,
  input: noInput,
  output: z.object({ imports: z.array(importSummarySchema), is_connected: z.boolean() }),
});

export const startCpqImport = defineOperation({
  name: 'start-cpq-import',
  summary: 'Starts an import from Salesforce CPQ. The org is read at once; files are uploaded and then reviewed.',
  permission,
  input: z.object({ source: keysOf(SOURCE_LABELS) }),
  output: byId,
});

export const uploadCpqImportFile = defineOperation({
  name: 'upload-cpq-import-file',
  summary: 'Adds a CSV file that is named after its object to an import, in place of any file of that name.',
  permission,
  body: 'upload',
  input: byId.extend({ file: fileSchema }),
  output: noOutput,
});

export const reviewCpqImport = defineOperation({
  name: 'review-cpq-import',
  summary: 'Makes the preview of an import, with these answers to its questions.',
  permission,
  input: atVersion.extend({ choices: tableChoicesSchema }),
  output: noOutput,
});

export const getCpqImport = defineOperation({
  name: 'get-cpq-import',
  summary: 'An import with its progress and its preview.',
  permission,
  input: byId,
  output: cpqImportSchema,
});

export const listCpqImportRecords = defineOperation({
  name: 'list-cpq-import-records',
  summary: 'What an import does with each record of its source, and why.',
  permission,
  input: byId.extend({
    object: z.string().max(200).optional(),
    outcome: keysOf(OUTCOME_LABELS).optional(),
    page,
  }),
  output: z.array(entrySchema.extend({ position: z.int() })),
});

export const listCpqImportDifferences = defineOperation({
  name: 'list-cpq-import-differences',
  summary:
    'The quote lines of an import that Headroom prices differently, each with the first step at which the prices differ.',
  permission,
  input: byId.extend({ page }),
  output: z.array(differenceSchema.extend({ position: z.int() })),
});

export const applyCpqImport = defineOperation({
  name: 'apply-cpq-import',
  summary: 'Starts to store all that the preview shows. If any of it fails, nothing is stored.',
  permission,
  input: atVersion,
  output: noOutput,
});

export const discardCpqImport = defineOperation({
  name: 'discard-cpq-import',
  summary: 'Deletes an import that has not been applied.',
  permission,
  input: byId,
  output: noOutput,
});

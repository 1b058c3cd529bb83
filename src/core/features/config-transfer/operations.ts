import * as z from 'zod';
import { defineOperation, fileSchema, noInput } from '../../foundation/api/operation.ts';
import { byId, dateSchema } from '../../foundation/api/schemas.ts';

const ADMIN = { gateway: 'admin', permission: 'transfer_configuration' } as const;

/** A part of the configuration, in words, as it is here and in the files. It is null where it is absent. */
const changeSchema = z.object({ part: z.string(), before: z.string().nullable(), after: z.string().nullable() });
export type ConfigChange = z.infer<typeof changeSchema>;

const differenceSchema = z.object({
  /** Only the areas that differ. */
  areas: z.array(z.object({ name: z.string(), label: z.string(), changes: z.array(changeSchema) })),
  /** What the files name and this installation does not have, and what applying them does about it. */
  lacks: z.array(z.string()),
  /** Each of these stops the files from being applied. */
  problems: z.array(z.string()),
  /** A hash that identifies exactly this difference. */
  digest: z.string(),
});
export type ConfigDifference = z.infer<typeof differenceSchema>;

export const APPROVAL_RULES_AREA = 'approval-rules';

export const listConfigAreas = defineOperation({
  ...ADMIN,
  name: 'list-config-areas',
  summary: 'The areas of configuration that the user may export and apply.',
  input: noInput,
  output: z.array(z.object({ name: z.string(), label: z.string() })),
});

export const exportConfig = defineOperation({
  ...ADMIN,
  name: 'export-config',
  summary: 'A ZIP file that holds one JSON file for each area named, or for each that the user administers.',
  input: z.object({ areas: z.array(z.string().max(100)).min(1, 'Choose at least one area.').max(100).optional() }),
  output: fileSchema,
});

export const compareConfig = defineOperation({
  ...ADMIN,
  name: 'compare-config',
  summary: 'What applying an exported ZIP file, or one JSON file of it, would change. It changes nothing.',
  body: 'upload',
  input: z.object({ file: fileSchema }),
  output: differenceSchema,
});

export const applyConfig = defineOperation({
  ...ADMIN,
  name: 'apply-config',
  summary: 'Applies the files whole or not at all. Given a digest, it refuses unless the difference is still that one.',
  body: 'upload',
  input: z.object({ file: fileSchema, digest: z.string().max(100).optional() }),
  output: z.object({ change_count: z.int() }),
});

export const backtestConfig = defineOperation({
  ...ADMIN,
  name: 'backtest-config',
  summary: "Replays a period's submissions under the files' approval rules. Read it with `get-approval-backtest`.",
  body: 'upload',
  input: z.object({ file: fileSchema, from: dateSchema, to: dateSchema }),
  output: byId,
});

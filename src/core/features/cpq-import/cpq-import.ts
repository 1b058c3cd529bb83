import * as z from 'zod';
import { idSchema, keysOf } from '../../foundation/api/schemas.ts';
import {
  type TableChoices,
  tableChoicesSchema,
  type TableQuestion,
  tableQuestionSchema,
} from '../../foundation/spreadsheets/reading.ts';
import { countOf, listOf } from '../../foundation/text/words.ts';
import type { Capability } from '../../reference/identity/capabilities.ts';

export const SOURCE_LABELS = { ORG: 'The connected org', FILES: 'Exported files' } as const;
export const STATUS_LABELS = {
  UPLOADING: 'Waiting for files',
  READING: 'Reading',
  REVIEW: 'Not applied',
  APPLYING: 'Applying',
  APPLIED: 'Applied',
} as const;
export const OUTCOME_LABELS = { CARRIED: 'Carried', CHANGED: 'Changed', LEFT_OUT: 'Left out' } as const;
export type Outcome = keyof typeof OUTCOME_LABELS;

/** Starts the name of each question about a product code that several products have. */
export const REPEATED_CODE = 'code ';
export const REPEATED_CODE_OPTIONS = [
  { value: 'separate', label: 'Keep them apart, with numbered SKUs' },
  { value: 'merge', label: 'Make them one product' },
];

/** An import stores only the parts that its admin could enter by hand. */
export const PARTS = {
  catalog: {
    needs: 'manage_catalog',
    withheld: 'Products, prices and bundles are imported when a catalog admin runs the import.',
  },
  costs: { needs: 'edit_margin', withheld: 'Costs are imported when someone who may edit margins runs the import.' },
  deals: { needs: 'run_deal_desk', withheld: 'Contracts and quotes are imported when deal desk runs the import.' },
} as const satisfies Record<string, { needs: Capability; withheld: string }>;
export type Part = keyof typeof PARTS;

export const entrySchema = z.object({
  object: z.string(),
  name: z.string(),
  outcome: keysOf(OUTCOME_LABELS),
  reason: z.string(),
});
export type Entry = z.infer<typeof entrySchema>;

const tallySchema = z.object({ object: z.string(), CARRIED: z.int(), CHANGED: z.int(), LEFT_OUT: z.int() });
export type Tally = z.infer<typeof tallySchema>;

/** The amounts are for one unit and the whole term, at the first step where the two differ. */
export const differenceSchema = z.object({
  quote: z.string(),
  line: z.string(),
  product: z.string(),
  currency_code: z.string(),
  step: z.string(),
  salesforce: z.string().nullable(),
  headroom: z.string().nullable(),
  reason: z.string(),
});
export type Difference = z.infer<typeof differenceSchema>;

export interface Proof {
  lines: number;
  equal: number;
  differences: Difference[];
}

const writesSchema = z.object({
  products: z.int(),
  prices: z.int(),
  bundles: z.int(),
  costs: z.int(),
  contracts: z.int(),
  quotes: z.int(),
});
export type Writes = z.infer<typeof writesSchema>;

export const previewSchema = z.object({
  /** The first of the problems that stop the import. */
  problems: z.array(z.string()),
  problem_count: z.int(),
  questions: z.array(tableQuestionSchema),
  tallies: z.array(tallySchema),
  /** What applying adds or updates. */
  writes: writesSchema,
  /** The parts that wait for an admin with another role. */
  withheld: z.array(keysOf(PARTS)),
  /** The lines that differ are not listed for an admin who may not see the org's quotes. */
  proof: z.object({ lines: z.int(), equal: z.int(), is_listed: z.boolean() }),
});
export type Preview = z.infer<typeof previewSchema>;

export const importSummarySchema = z.object({
  id: idSchema,
  source: keysOf(SOURCE_LABELS),
  status: keysOf(STATUS_LABELS),
  created_at: z.string(),
});

export const cpqImportSchema = importSummarySchema.extend({
  version: z.int(),
  choices: tableChoicesSchema,
  files: z.array(z.string()),
  /** The objects and fields of the org that the integration user cannot read. */
  unread: z.array(z.string()),
  preview: previewSchema.nullable(),
  progress: z.int(),
  failure: z.string().nullable(),
  /** Headroom had changed by the time of applying, so nothing was stored and the preview was made again. */
  is_outdated: z.boolean(),
});
export type CpqImport = z.infer<typeof cpqImportSchema>;

/** "12 products and 3 prices", or nothing. */
export function describeWrites(writes: Writes): string {
  const kinds = (['products', 'prices', 'bundles', 'costs', 'contracts', 'quotes'] as const).filter(
    (kind) => writes[kind] > 0,
  );
  return listOf(kinds.map((kind) => countOf(writes[kind], kind.slice(0, -1))));
}

export function isAnswered({ name, options }: TableQuestion, choices: TableChoices): boolean {
  return options.some(({ value }) => value === choices[name]);
}

/** Why a preview cannot be applied, if there is a reason. */
export function obstacleTo({ preview, choices }: Pick<CpqImport, 'preview' | 'choices'>): string | undefined {
  if (!preview) return 'The import has not been read yet.';
  if (preview.problem_count > 0)
    return `Nothing can be imported while the source has ${countOf(preview.problem_count, 'problem')}.`;
  const open = preview.questions.filter((question) => !isAnswered(question, choices));
  if (open.length > 0) return `Answer ${countOf(open.length, 'question')} before applying.`;
  return describeWrites(preview.writes) ? undefined : 'There is nothing new to import.';
}

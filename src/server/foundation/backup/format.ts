import * as z from 'zod';

// A backup is gzipped lines of JSON: a header, batches of rows, and a trailer. Values are in PostgreSQL's text form,
// which both engines read and write alike.

export const headerSchema = z.object({
  format: z.literal('headroom-backup'),
  format_version: z.literal(1),
  schema_version: z.int(),
  created_at: z.string(),
});

export const batchSchema = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string().nullable())),
});

export const trailerSchema = z.object({ row_count: z.int(), sequences: z.record(z.string(), z.string()) });

export type Header = z.infer<typeof headerSchema>;
export type Batch = z.infer<typeof batchSchema>;
export type Trailer = z.infer<typeof trailerSchema>;

import type * as z from 'zod';
import { AppError, type FieldErrors } from './errors.ts';

const MAX_REPORTED = 50;

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.code === 'invalid_type' && issue.input == null ? 'Please enter a value.' : undefined;
}

/** Parses a value, or throws a `VALIDATION` error that names each field at fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value, { error: plainMessage });
  if (parsed.success) return parsed.data;
  const fields: FieldErrors = {};
  for (const issue of parsed.error.issues.slice(0, MAX_REPORTED)) fields[issue.path.join('.')] ??= issue.message;
  const causes = Object.entries(fields).map(([path, message]) => (path ? `${path}: ${message}` : message));
  throw new AppError('VALIDATION', causes.slice(0, 3).join(' '), fields);
}

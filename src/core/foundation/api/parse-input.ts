import type * as z from 'zod';
import { capitalize } from '../text/words.ts';
import { AppError, type FieldErrors } from './errors.ts';
import { plainMessage } from './plain-messages.ts';

const MAX_REPORTED = 50;

/** "fields.contract_length" reads "Contract length", and "lines.2.quantity" reads "Quantity of item 3". */
function labelOf(path: string): string {
  const steps = path.split('.');
  const name = steps.findLast((step) => !/^\d+$/.test(step)) ?? 'value';
  const index = steps.findLast((step) => /^\d+$/.test(step));
  const label = capitalize(name.replace(/_(id|pct)$/, '').replaceAll('_', ' '));
  return index === undefined ? label : `${label} of item ${Number(index) + 1}`;
}

/** Parses a value, or throws a `VALIDATION` error that names each field at fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value, { error: plainMessage });
  if (parsed.success) return parsed.data;
  const fields: FieldErrors = {};
  for (const issue of parsed.error.issues.slice(0, MAX_REPORTED)) fields[issue.path.join('.')] ??= issue.message;
  const causes = Object.entries(fields).map(([path, message]) => (path ? `${labelOf(path)}: ${message}` : message));
  throw new AppError('VALIDATION', causes.slice(0, 3).join(' '), fields);
}

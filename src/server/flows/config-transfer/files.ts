import { unzipSync } from 'fflate';
import type * as z from 'zod';
import { AppError, messageOf } from '../../../core/foundation/api/errors.ts';
import type { FileContent } from '../../../core/foundation/api/operation.ts';
import { plainMessage } from '../../../core/foundation/api/plain-messages.ts';
import { checkShape } from '../../foundation/http/check-shape.ts';

export const MAX_CONFIG_MB = 20;
const MAX_FAULTS_NAMED = 3;

/** The bytes of each file of an export, by its name. */
export type ConfigFiles = Record<string, Uint8Array>;

export const fileNameOf = (area: string): string => `${area}.json`;

/** Hidden files, and the copies that macOS puts in a ZIP file, are not among them. */
export const isConfigFile = (name: string): boolean => /^[^.].*\.json$/i.test(name);

export function checkSize(bytes: number): void {
  if (bytes > MAX_CONFIG_MB * 2 ** 20)
    throw new AppError('TOO_LARGE', `The files may hold at most ${MAX_CONFIG_MB} MB in all.`);
}

/** The schema puts the keys in one order, so that the same configuration always gives the same bytes. */
export function writeFile<Value>(schema: z.ZodType<Value>, value: Value): Uint8Array {
  return Buffer.from(`${JSON.stringify(schema.parse(value), null, 2)}\n`);
}

/** Amounts and percentages are text, so that they stay exact. Someone who edits a file may well leave the quotes out. */
function messageFor(issue: z.core.$ZodRawIssue): string {
  const isBareNumber = issue.code === 'invalid_type' && issue.expected === 'string' && typeof issue.input === 'number';
  return isBareNumber ? `Put the number in quotation marks, as "${String(issue.input)}".` : plainMessage(issue);
}

export function readFile<Value>(name: string, schema: z.ZodType<Value>, bytes: Uint8Array): Value {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw new AppError('VALIDATION', `${name} is not JSON in UTF-8. ${messageOf(error)}`);
  }
  try {
    checkShape(json);
  } catch (error) {
    throw new AppError('VALIDATION', `${name}: ${messageOf(error)}`);
  }
  const { data, error } = schema.safeParse(json, { error: messageFor });
  if (!error) return data;
  const placeOf = (path: PropertyKey[]): string =>
    path.map((step) => (typeof step === 'number' ? `item ${step + 1}` : `"${String(step)}"`)).join(', ');
  const faults = error.issues
    .slice(0, MAX_FAULTS_NAMED)
    .map(({ path, message }) => `${[name, placeOf(path)].filter(Boolean).join(', ')}: ${message}`);
  throw new AppError('VALIDATION', faults.join(' '));
}

/** An upload is a ZIP file of the export, in whatever folder, or one of its files. */
export function filesOf({ name, bytes }: FileContent): ConfigFiles {
  if (isConfigFile(name)) return { [name]: bytes };
  const baseName = (path: string): string => path.split(/[/\\]/).at(-1) ?? '';
  const names = new Set<string>();
  let size = 0;
  function filter({ name: path, originalSize }: { name: string; originalSize: number }): boolean {
    if (!isConfigFile(baseName(path))) return false;
    if (names.has(baseName(path))) throw new AppError('VALIDATION', `${name} holds ${baseName(path)} twice.`);
    names.add(baseName(path));
    checkSize((size += originalSize));
    return true;
  }
  try {
    return Object.fromEntries(
      Object.entries(unzipSync(bytes, { filter })).map(([path, file]) => [baseName(path), file]),
    );
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new AppError(
      'VALIDATION',
      `${name} is damaged, or is not a ZIP file. Choose an export, or one of its JSON files.`,
    );
  }
}

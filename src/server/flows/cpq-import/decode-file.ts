import type { SourceFile } from '../../../core/features/cpq-import/source/read-file.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import type { TextFile } from '../../../core/foundation/spreadsheets/encodings.ts';
import { openTextFile } from '../../../core/foundation/spreadsheets/open-text-file.ts';

export const isCsvName = (name: string): boolean => /^[^.].*\.csv$/i.test(name);

/** The usual refusal of another format suggests a workbook, which this import does not take. */
function openCsv(name: string, bytes: Uint8Array): TextFile {
  try {
    return openTextFile(bytes);
  } catch (error) {
    throw error instanceof AppError
      ? new AppError(error.code, `${name} is not a CSV file. Export it again as CSV.`)
      : error;
  }
}

export function decodeFile(name: string, bytes: Uint8Array, encoding?: string): SourceFile {
  const file = openCsv(name, bytes);
  return { name, text: file.decode(encoding || file.encoding) };
}

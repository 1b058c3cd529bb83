import type { SourceFile } from '../../../core/features/cpq-import/source/read-file.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { openTextFile } from '../../../core/foundation/spreadsheets/open-text-file.ts';

export const isCsvName = (name: string): boolean => /^[^.].*\.csv$/i.test(name);

export function decodeFile(name: string, bytes: Uint8Array, encoding?: string): SourceFile {
  try {
    const file = openTextFile(bytes);
    return { name, text: file.decode(encoding || file.encoding) };
  } catch (error) {
    throw error instanceof AppError ? new AppError(error.code, `${name}: ${error.message}`) : error;
  }
}

import type { FastifyRequest } from 'fastify';
import { AppError, messageOf } from '../../../core/foundation/api/errors.ts';
import {
  type Operation,
  UPLOAD_LIMIT_KB,
  uploadTooLarge,
  IDEMPOTENCY_HEADER,
  idempotencyKeySchema,
} from '../../../core/foundation/api/operation.ts';
import { parseInput } from '../../../core/foundation/api/parse-input.ts';
import { checkShape } from '../../foundation/http/check-shape.ts';

function parseInputPart(text: unknown): object {
  try {
    return JSON.parse(String(text)) as object;
  } catch {
    throw new AppError('VALIDATION', 'The part named "input" is not valid JSON.');
  }
}

/** A multipart form has the file in `file`, and may have the rest of the input as JSON in `input`. */
async function readForm(request: FastifyRequest): Promise<object> {
  if (!request.isMultipart()) throw new AppError('VALIDATION', 'Send the file as a multipart form.');
  const form = {};
  const limits = { fileSize: UPLOAD_LIMIT_KB * 1024, files: 1, fields: 5 };
  for await (const part of request.parts({ limits })) {
    if (part.type === 'file') {
      const bytes = await part.toBuffer();
      if (part.file.truncated) throw uploadTooLarge();
      Object.assign(form, { file: { name: part.filename, content_type: part.mimetype, bytes } });
    } else if (part.fieldname === 'input') Object.assign(form, parseInputPart(part.value));
  }
  return form;
}

function refuseBrokenForm(error: unknown): never {
  if (error instanceof AppError || (error instanceof Error && 'statusCode' in error)) throw error;
  throw new AppError('VALIDATION', `The multipart form cannot be read: ${messageOf(error)}.`);
}

export async function readInput(operation: Operation, request: FastifyRequest): Promise<unknown> {
  const given =
    operation.body === 'upload'
      ? await readForm(request).catch(refuseBrokenForm)
      : operation.method === 'GET'
        ? request.query
        : (request.body ?? {});
  if (typeof given !== 'object' || Array.isArray(given)) throw new AppError('VALIDATION', 'Send a JSON object.');
  const input = { ...given, ...(request.params as object) };
  checkShape(input);
  return parseInput(operation.input, input);
}

export function readIdempotencyKey({ method, headers }: FastifyRequest): string | undefined {
  const key = idempotencyKeySchema.optional().safeParse(method === 'POST' ? headers[IDEMPOTENCY_HEADER] : undefined);
  if (!key.success) throw new AppError('VALIDATION', 'The Idempotency-Key header must have 1 to 200 characters.');
  return key.data;
}

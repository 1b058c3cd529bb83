import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { explainDatabaseFailure } from '../../foundation/db/failures.ts';

function explain(error: FastifyError, request: FastifyRequest): AppError {
  if (error instanceof AppError) return error;
  const status = error.statusCode ?? 500;
  if (status === 413) return new AppError('TOO_LARGE', 'The request is larger than this operation accepts.');
  if (status === 429) return new AppError('THROTTLED', 'Too many requests. Please wait a minute and try again.');
  if (status < 500) return new AppError('VALIDATION', error.message);
  const known = explainDatabaseFailure(error);
  request.log[known ? 'warn' : 'error']({ err: error }, 'A request failed.');
  return (
    known ?? new AppError('INTERNAL', `The server could not finish this. Try again, or report request ${request.id}.`)
  );
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const explained = explain(error, request);
  return reply.status(explained.status).type('application/json').send({ error: explained.toBody() });
}

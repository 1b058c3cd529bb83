import type { FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { Operation, Permission } from '../../../core/foundation/api/operation.ts';
import type { Context, UserContext } from '../platform/context.ts';

export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Handler {
  operation: Operation;
  handle: (ctx: never, input: never, exchange: Exchange) => Promise<unknown>;
}

/** The permission has been checked and the input parsed. What it returns is cut down to the declared output. */
export function implement<Input extends z.ZodType, Output extends z.ZodType, Needs extends Permission>(
  operation: Operation<Input, Output, Needs>,
  handle: (
    ctx: Needs extends 'public' ? Context : UserContext,
    input: z.output<Input>,
    exchange: Exchange,
  ) => Promise<NoInfer<z.input<Output>>>,
): Handler {
  return { operation, handle };
}

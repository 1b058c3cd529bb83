import type { FastifyInstance } from 'fastify';
import type { Listener } from '../audit/record.ts';
import type { Handler } from '../http/handler.ts';
import type { JobHandler } from '../jobs/job.ts';
import type { Context } from './context.ts';

/** What one feature folder adds to the server. */
export interface Feature {
  handlers: Handler[];
  jobs?: JobHandler[];
  listeners?: Listener[];
  /** Pages, redirects and standard protocols. Anything else that a program would call is an operation. */
  pages?: (app: FastifyInstance, ctx: Context) => void;
}

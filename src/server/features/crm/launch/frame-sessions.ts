import { renewCanvasSession, startFrameSession } from '../../../../core/features/crm/frame.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { startSession } from '../../../reference/identity/sessions.ts';
import { admit } from './admit.ts';
import { REFUSALS } from './refusals.ts';

const renewCanvasSessionHandler = implement(renewCanvasSession, async (ctx, { signed_request }) => {
  const admitted = await admit(ctx, signed_request);
  if (typeof admitted !== 'string') return { token: admitted.token };
  const [, title, advice] = REFUSALS[admitted];
  throw new AppError(admitted === 'no_answer' ? 'UNAVAILABLE' : 'INVALID_CREDENTIALS', `${title}. ${advice}`);
});

const startFrameSessionHandler = implement(startFrameSession, async (ctx, _input, { request }) => {
  // Otherwise an API token, or a frame's own, could be traded for a session that outlives it.
  if (request.headers.authorization) throw new AppError('REFUSED', 'Sign in on the site to open a frame.');
  if (ctx.actor.impersonator) throw new AppError('REFUSED', 'Go back to your own account before you open a frame.');
  return { token: await startSession(ctx, ctx.actor.id) };
});

export const frameSessionHandlers = [renewCanvasSessionHandler, startFrameSessionHandler];

import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import type { Environment } from '../../foundation/platform/environment.ts';
import { destinationFault, lookupFor } from './destination.ts';

function explain(env: Environment, error: NodeJS.ErrnoException): AppError {
  if (error instanceof AppError) return error;
  if (error.name === 'AbortError')
    return new AppError('UNAVAILABLE', `No answer came within ${countOf(env.WEBHOOK_TIMEOUT_SECONDS, 'second')}.`);
  return new AppError('UNAVAILABLE', `The receiver could not be reached (${error.code ?? error.message}).`);
}

/** Gives the answer's status. A redirect is not followed, and the answer's body is not read. */
export function postJson(env: Environment, url: URL, headers: Record<string, string>, body: Buffer): Promise<number> {
  return new Promise((resolve, reject) => {
    const fault = destinationFault(env, url);
    if (fault) throw new AppError('REFUSED', fault);
    const options = {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json', 'user-agent': 'Headroom' },
      agent: false,
      lookup: lookupFor(env, url),
      signal: AbortSignal.timeout(Math.round(env.WEBHOOK_TIMEOUT_SECONDS * 1000)),
    };
    (url.protocol === 'https:' ? secureRequest : plainRequest)(url, options, (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    })
      .on('error', (error) => reject(explain(env, error)))
      .end(body);
  });
}

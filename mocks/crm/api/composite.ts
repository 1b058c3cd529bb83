import type { Org } from '../org/org.ts';
import { type ApiAnswer, attempt, Refusal } from './refusal.ts';
import { savepoint } from './write.ts';

const MAX_SUBREQUESTS = 25;
const MAX_QUERIES_AND_COLLECTIONS = 5;
const HALTED = new Refusal('PROCESSING_HALTED', 'Rolled back, as another subrequest failed.');

export interface ApiRequest {
  method: string;
  url: string;
  body?: unknown;
  httpHeaders?: Record<string, unknown>;
}

type Subrequest = ApiRequest & { referenceId: string };

const hasFailed = ({ status, body }: ApiAnswer): boolean =>
  status >= 400 || (Array.isArray(body) && body.some((result: { success?: boolean }) => result.success === false));

/** Replaces each `@{reference.field}` with that part of an earlier answer. */
function resolveReferences(request: Subrequest, earlier: Record<string, unknown>): Subrequest {
  const text = JSON.stringify(request).replace(/@\{(\w+[.[][\w.[\]]+)\}/g, (reference, path: string) => {
    const steps = path.match(/\w+/g) ?? [];
    const value = steps.reduce<unknown>((part, step) => (part as Record<string, unknown> | null)?.[step], earlier);
    if (typeof value !== 'string') throw new Refusal('PROCESSING_HALTED', `Invalid reference: ${reference}`);
    return JSON.stringify(value).slice(1, -1);
  });
  return JSON.parse(text) as Subrequest;
}

export function runComposite(org: Org, body: unknown, handle: (request: ApiRequest) => ApiAnswer): ApiAnswer {
  const { compositeRequest: requests, allOrNone } = (body ?? {}) as {
    compositeRequest?: Subrequest[];
    allOrNone?: true;
  };
  if (!Array.isArray(requests)) throw new Refusal('JSON_PARSER_ERROR', 'The body needs a compositeRequest.');
  const heavy = requests.filter(({ url }) => /\/(query|composite\/sobjects)/.test(url));
  if (requests.length > MAX_SUBREQUESTS || heavy.length > MAX_QUERIES_AND_COLLECTIONS) {
    throw new Refusal('LIMIT_EXCEEDED', 'At most 25 subrequests, and 5 of them queries or collections.');
  }
  const rollBack = savepoint(org);
  const bodies: Record<string, unknown> = {};
  let answers: (ApiAnswer | undefined)[] = [];
  for (const request of requests) {
    const outcome = attempt(() => handle(resolveReferences(request, bodies)));
    const answer = outcome instanceof Refusal ? outcome.toAnswer() : outcome;
    bodies[request.referenceId] = answer.body;
    if (allOrNone && hasFailed(answer)) {
      rollBack();
      answers = [...answers.map(() => undefined), answer];
      break;
    }
    answers.push(answer);
  }
  const compositeResponse = requests.map(({ referenceId }, index) => {
    const { status, body = null } = answers[index] ?? HALTED.toAnswer();
    return { referenceId, httpStatusCode: status, httpHeaders: {}, body };
  });
  return { status: 200, body: { compositeResponse } };
}

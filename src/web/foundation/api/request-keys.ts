/** One request, however often it is sent. */
export interface KeyedRequest {
  key: string;
  input: unknown;
}

interface Unanswered extends KeyedRequest {
  content: string;
}

/** The latest request to each operation, for as long as it is unknown whether the server carried it out. */
const unanswered = new Map<string, Unanswered>();

/** The version is left out: when an answer is lost, the page may load the version that the request itself made. */
function contentOf(input: unknown, file: File | undefined): string {
  return JSON.stringify([{ ...(input as object), version: undefined }, file?.name, file?.size, file?.lastModified]);
}

/** Gives the unanswered request again when the content is the same, and otherwise a new one. */
export function requestFor(operationName: string, input: unknown, file?: File): KeyedRequest {
  const content = contentOf(input, file);
  const last = unanswered.get(operationName);
  const request = last?.content === content ? last : { key: crypto.randomUUID(), input, content };
  unanswered.set(operationName, request);
  return request;
}

export function markAnswered(operationName: string, request: KeyedRequest): void {
  if (unanswered.get(operationName) === request) unanswered.delete(operationName);
}

/**
 * Call it after another change, which may have undone an unanswered request. Repeating that request then counts as a
 * new one.
 */
export function forgetUnanswered(): void {
  unanswered.clear();
}

const ANSWER_MS = 15_000;

/** Adds a time-out to a promise, since neither the Canvas SDK nor postmessage-rpc has one. */
export function within<Result>(
  answer: Promise<Result>,
  complaint: string,
  waitMs: number = ANSWER_MS,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(complaint)), waitMs);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

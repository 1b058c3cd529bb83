const ANSWER_MS = 15_000;

/** Neither the Canvas SDK nor postmessage-rpc ever gives up waiting by itself. */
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

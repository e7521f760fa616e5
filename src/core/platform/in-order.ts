let last: Promise<unknown> = Promise.resolve();

/**
 * Runs this tab's read-then-write steps one at a time, as two at once would lose one.
 * Work that waits here for other work queued here never ends.
 */
export function inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = last.then(work);
  last = result.catch(() => undefined);
  return result;
}

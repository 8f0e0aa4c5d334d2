/** A computation that can pause. It yields the steps that it has done since it last yielded. */
export type Work<Result> = Generator<number, Result, undefined>;

/** Does the work until it ends or has used `maxSteps`. Where it stops does not depend on how it is sliced. */
export function* atMost(maxSteps: number, work: Work<void>): Work<void> {
  let left = maxSteps;
  for (const steps of work) {
    yield steps;
    left -= steps;
    if (left <= 0) return;
  }
}

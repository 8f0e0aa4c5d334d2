/** Work that yields how many steps it has done since it last yielded. */
export type Work<Result> = Generator<number, Result>;

/** Does all of the work, and takes its steps from `left`. */
export function* counted<Result>(work: Work<Result>, left: { steps: number }): Work<Result> {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    left.steps -= value;
    yield value;
  }
}

/** Gives the work up once it has done more than `steps`. */
export function* limited<Result>(work: Work<Result>, steps: number): Work<Result | undefined> {
  for (let left = steps; left > 0; ) {
    const { done, value } = work.next();
    if (done) return value;
    left -= value;
    yield value;
  }
  return undefined;
}

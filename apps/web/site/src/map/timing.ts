/** A browser's clock is coarse, so a quick query is repeated for this many milliseconds, and the mean is taken. */
const SPAN = 2;
/** The browser may pause the page during any one span, so the middle of this many is taken. */
const SPANS = 3;
const WARM_UP = 25;
const MOST_REPEATS = 500;

/** Runs something until the browser has had time to compile it. */
export function warmUp(run: () => unknown): void {
  meanTimeOf(run, WARM_UP);
}

/** How many milliseconds something takes when nothing interrupts it. */
export function usualTimeOf(run: () => unknown): number {
  const means = Float64Array.from({ length: SPANS }, () => meanTimeOf(run, SPAN));
  return means.sort()[SPANS >> 1]!;
}

/** Runs something at least once, and for about `span` milliseconds. */
export function meanTimeOf(run: () => unknown, span = SPAN): number {
  const began = performance.now();
  let runs = 0;
  do run();
  while (++runs < MOST_REPEATS && performance.now() - began < span);
  return (performance.now() - began) / runs;
}

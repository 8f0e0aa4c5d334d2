import { GridquestError, show } from './error.ts';

/** Work that runs in slices, so that it never holds up a frame. */
export interface Task<Result> {
  /** Does about `steps` more steps. Returns the result once there is one, and the same result ever after. */
  advance(steps: number): Result | undefined;
  /** Gives up unfinished work and frees its memory. Advancing it then throws `cancelled`. */
  cancel(): void;
}

/** The part of an `AbortSignal` that is used, so that core needs neither the DOM's types nor Node's. */
export interface AbortSignalLike {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

export interface SliceOptions {
  /** Rejects the promise with the signal's reason. */
  readonly signal?: AbortSignalLike | undefined;
  /** How much work to do between pauses. */
  readonly stepsPerSlice?: number | undefined;
  /** Awaited between slices. The default is one turn of the event loop. */
  readonly pause?: (() => Promise<unknown>) | undefined;
}

declare function setTimeout(callback: (value: unknown) => void): unknown;

/** Drives a task to its result, and lets other work run between its slices. */
export async function runInSlices<Result>(task: Task<Result>, options: SliceOptions = {}): Promise<Result> {
  const { signal, stepsPerSlice = 20_000, pause = () => new Promise((resume) => setTimeout(resume)) } = options;
  try {
    for (;;) {
      if (signal?.aborted) throw signal.reason ?? cancelled();
      const result = task.advance(stepsPerSlice);
      if (result !== undefined) return result;
      await pause();
    }
  } finally {
    task.cancel();
  }
}

export function checkSteps(steps: number): void {
  if (steps === Infinity || (Number.isInteger(steps) && steps >= 1)) return;
  throw new GridquestError('invalid-argument', `A slice is a whole number of steps, 1 or more, not ${show(steps)}.`);
}

export function cancelled(): GridquestError {
  return new GridquestError('cancelled', 'This work was cancelled. Start it again to get a result.');
}

/** A task over a generator that yields the number of steps it has done since it last yielded. */
export function taskOf<Result>(generator: Iterator<number, Result>): Task<Result> {
  let work: Iterator<number, Result> | undefined = generator;
  let result: Result | undefined;
  return {
    advance(steps) {
      checkSteps(steps);
      for (let left = steps; result === undefined && left > 0; ) {
        const running = work;
        if (!running) throw cancelled();
        // Put back only after a clean step: a generator that has thrown has no result to give.
        work = undefined;
        const step = running.next();
        if (step.done) result = step.value;
        else {
          left -= step.value;
          work = running;
        }
      }
      return result;
    },
    cancel() {
      work?.return?.();
      work = undefined;
    },
  };
}

/** Does all of a generator's work at once. */
export function finish<Result>(work: Iterator<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

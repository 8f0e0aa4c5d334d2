/** `end` while a kernel has more to do. */
export const SEARCHING = 0;
/** `end` once a kernel has seen every cell that it can reach, and no goal among them. */
export const EXHAUSTED = -1;

/** One search for a cheapest route, which can stop after any expansion and go on later. */
export interface Kernel {
  /** The goal that was reached, `SEARCHING` or `EXHAUSTED`. */
  readonly end: number;
  /** Expands about `budget` cells at most, and returns how many. */
  run(budget: number): number;
  /** Whether the search stays exact after edits to cells that it has not seen. */
  survivesEdits(): boolean;
  /** The cells from the start to `end`. */
  trail(): number[];
}

/** A kernel's budget is capped here to stay a small integer, which keeps its loop in integer registers. */
export const LONGEST_RUN = 1 << 27;

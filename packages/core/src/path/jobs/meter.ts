import type { Cells } from '../../grid/cells.ts';
import { type Runner, SEARCHING } from './runner.ts';

/** Work that yields wherever its meter says that it must pause. */
export type Slices<Result> = Generator<void, Result>;

/** Looking at a cell is about this many times quicker than expanding it. */
export const LOOKS_PER_STEP = 4;

/** A runner's budget is capped here to stay a small integer, which keeps its loop in integer registers. */
const LONGEST_RUN = 1 << 27;

/** Whoever the steps are counted for. */
interface Account {
  readonly movement: { readonly cells: Cells };
  expansions: number;
}

/**
 * Counts every step of one query, pauses it at the end of a slice, and stops it at `maxExpansions`. A step is one cell
 * expanded, one link followed, or a few cells looked at.
 */
export class Meter {
  /** Steps left in this slice. */
  slice = Infinity;
  /** Set when the work wanted more steps than it was allowed. It is paused, and must not be resumed. */
  isSpent = false;
  /** Every step so far. */
  used = 0;
  /** The cells that the work reads. */
  cells: Cells;
  /** Looks that do not yet make up a step. */
  private looks = 0;
  private allowed: number;
  private readonly account: Account;

  constructor(account: Account, allowed = Infinity) {
    this.account = account;
    this.cells = account.movement.cells;
    this.allowed = allowed;
  }

  /** Runs a kernel to its end, or for about `most` expansions. */
  *run(runner: Runner, most = Infinity): Slices<void> {
    for (let left = most; runner.end === SEARCHING && left > 0; ) {
      this.isSpent = this.allowed <= 0;
      if (this.isSpent || this.slice <= 0) yield;
      const budget = Math.min(this.slice, this.allowed, left, LONGEST_RUN);
      const { steps } = this.cells;
      const linksBefore = steps?.linksListed ?? 0;
      const expansions = runner.run(budget);
      left -= expansions;
      this.charge(expansions + (steps?.linksListed ?? 0) - linksBefore);
      if (this.isSpent) yield;
    }
  }

  /** Counts cells that were looked at outside a kernel. */
  *look(cells: number): Slices<void> {
    this.looks += cells;
    const steps = Math.floor(this.looks / LOOKS_PER_STEP);
    this.looks -= steps * LOOKS_PER_STEP;
    this.charge(steps);
    if (this.isSpent || (steps > 0 && this.slice <= 0)) yield;
  }

  private charge(steps: number): void {
    const charged = Math.min(steps, this.allowed);
    this.isSpent = charged < steps;
    this.slice -= steps;
    this.allowed -= charged;
    this.used += charged;
    this.account.expansions += charged;
  }
}

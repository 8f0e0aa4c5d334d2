// The cost between a landmark and every cell, in whole ticks.
//
// A table is "sound" if it obeys one rule: a step towards the landmark never lowers the ticks by more than the step costs.
// The difference between two cells is then a lower bound on the route between them, which A* can use as its estimate.
//
// A step that gets dearer or is blocked cannot break the rule. One that gets cheaper can. The table is mended by lowering
// the ticks of the cells behind that step, which is also how it is filled to begin with.
import { directionsFrom } from '../../grid/moves.ts';
import type { Movement } from '../../path/movement/movement.ts';
import { CHUNK } from '../numbers.ts';
import { TickQueue } from './tick-queue.ts';

/** The ticks of a cell that is out of reach, or too far away to count. It obeys the rule like any other value. */
export const FAR = 0xffff;

/** Copying this many cells, or reading this many entries of the edit log, takes about as long as one step. */
const COPIES_PER_STEP = 256;
const ENTRIES_PER_STEP = 4;
/** What it takes to check the steps round an edited cell. */
const STEPS_PER_EDIT = 8;

export class LandmarkTable {
  ticks: Uint16Array;
  /** Whether it holds the costs from the landmark. Otherwise it holds the costs to it. */
  readonly isBackward: boolean;
  /** The version of the cells when it was filled. */
  readonly filledAt: number;
  private readonly movement: Movement;
  private readonly ticksPerCost: number;
  /** The edit log has been read up to here. */
  private version: number;
  // Once the log has been read, these three hold all the places where the rule may be broken.
  /** Cells that were made cheaper. The steps round each must be checked. */
  private cheapened: number[] = [];
  /** After too many edits to list, every cell with a number below this must be checked. */
  private unchecked = 0;
  /** Cells whose ticks have been lowered. Most tables are idle most of the time, so an empty queue is dropped. */
  private lowered: TickQueue | undefined = undefined;
  /** The least cost of any cell, which is looked up once for each run of steps. */
  private leastCost = 0;
  /** How many paused searches are reading `ticks`. */
  private readers = 0;

  /** @param ticks They must obey the rule. The default is `FAR` everywhere. */
  constructor(movement: Movement, ticksPerCost: number, isBackward: boolean, ticks?: Uint16Array) {
    this.movement = movement;
    this.ticksPerCost = ticksPerCost;
    this.isBackward = isBackward;
    this.ticks = ticks ?? new Uint16Array(movement.cells.bytes.length).fill(FAR);
    this.version = this.filledAt = movement.cells.version;
  }

  /** Makes landmarks of some open cells, and measures from them. Edits made meanwhile are left for `mend`. */
  *fill(landmarks: readonly number[]): Generator<number, void> {
    for (const landmark of landmarks) this.lower(landmark, 0, 0);
    while (this.lowered) yield this.spread(CHUNK);
  }

  /** Whether the rule holds on the cells as they are now. */
  isSound(): boolean {
    const { cells } = this.movement;
    if (cells.lastCheaper > this.version) return false;
    this.version = cells.version;
    return this.cheapened.length === 0 && this.unchecked === 0 && !this.lowered;
  }

  /** Takes it on trust that no edit so far has broken the rule. */
  skipEdits(): void {
    this.version = this.movement.cells.version;
  }

  /** Works towards being sound for about `budget` steps, and returns how many it took. */
  mend(budget: number): number {
    let steps = this.readEdits();
    this.leastCost = this.movement.cells.leastCost();
    if (this.readers > 0) {
      this.ticks = this.ticks.slice();
      this.readers = 0;
      steps += this.ticks.length / COPIES_PER_STEP;
    }
    for (; steps < budget && this.cheapened.length > 0; steps += STEPS_PER_EDIT) {
      const cell = this.cheapened.pop()!;
      this.lowerBehind(cell);
      this.movement.cells.forEachTouching(cell, (other) => this.lowerBehind(other));
    }
    for (; steps < budget && this.unchecked > 0; steps++) this.lowerBehind(--this.unchecked);
    return steps + this.spread(budget - steps);
  }

  /** Until the returned function is called, mending works on a copy of `ticks` and leaves this array alone. */
  hold(): () => void {
    const { ticks } = this;
    this.readers++;
    return () => {
      if (ticks === this.ticks) this.readers--;
    };
  }

  private readEdits(): number {
    const { cells } = this.movement;
    const { version } = this;
    if (version === cells.version) return 0;
    this.version = cells.version;
    if (cells.lastCheaper <= version) return 0;
    const isKnown = cells.forEachEditSince(version, (cell, change) => {
      if (change === 'cheaper' || change === 'opened') this.cheapened.push(cell);
    });
    if (isKnown && this.cheapened.length * STEPS_PER_EDIT < cells.bytes.length) {
      return (cells.version - version) / ENTRIES_PER_STEP;
    }
    this.cheapened = [];
    this.unchecked = cells.bytes.length;
    return 0;
  }

  private spread(budget: number): number {
    const { lowered, ticks } = this;
    if (!lowered) return 0;
    this.leastCost = this.movement.cells.leastCost();
    let steps = 0;
    for (; steps < budget && lowered.size > 0; steps++) {
      const cell = lowered.pop();
      if (lowered.key === ticks[cell]) this.lowerBehind(cell);
    }
    if (lowered.size === 0) this.lowered = undefined;
    return steps;
  }

  /** Restores the rule on the steps that lead through `cell` towards the landmark. */
  private lowerBehind(cell: number): void {
    const { movement, ticks, isBackward } = this;
    const { cells, lengths } = movement;
    const { bytes, offsets } = cells;
    const own = ticks[cell]!;
    if (bytes[cell] === 0 || own === FAR) return;
    if (cells.hex !== undefined || (cells.irregular !== undefined && cells.irregular[cell] !== 0)) {
      const steps = movement.stepsAt(cell, bytes, !isBackward);
      for (let step = 0; step < steps.count; step++) this.lower(steps.cells[step]!, own, steps.costs[step]!);
      return;
    }
    // Listing an ordinary square's steps would be slow, and most of its neighbours are low enough already.
    const stride = cells.stride | 0;
    const leastPaid = isBackward ? this.leastCost : cells.cost(cell);
    const least = own + Math.floor(leastPaid * this.ticksPerCost);
    let higher =
      isAbove(ticks[cell + 1]!, least) |
      (isAbove(ticks[cell - 1]!, least) << 1) |
      (isAbove(ticks[cell + stride]!, least) << 2) |
      (isAbove(ticks[cell - stride]!, least) << 3);
    if (movement.wallsAllowed >= 0) {
      const leastAslant = own + Math.floor(leastPaid * movement.longestStep * this.ticksPerCost);
      higher |=
        (isAbove(ticks[cell + stride + 1]!, leastAslant) << 4) |
        (isAbove(ticks[cell - stride - 1]!, leastAslant) << 5) |
        (isAbove(ticks[cell - stride + 1]!, leastAslant) << 6) |
        (isAbove(ticks[cell + stride - 1]!, leastAslant) << 7);
      if (movement.wallsAllowed < 2) higher &= directionsFrom(bytes, cell, stride, movement.wallsAllowed);
    }
    for (; higher !== 0; higher &= higher - 1) {
      const direction = 31 - Math.clz32(higher & (0 - higher));
      const behind = cell + offsets[direction]!;
      if (bytes[behind] !== 0) this.lower(behind, own, cells.cost(isBackward ? behind : cell) * lengths[direction]!);
    }
  }

  private lower(cell: number, ticksAhead: number, stepCost: number): void {
    const most = ticksAhead + Math.floor(stepCost * this.ticksPerCost);
    if (most >= this.ticks[cell]!) return;
    this.ticks[cell] = most;
    this.lowered ??= new TickQueue();
    this.lowered.push(cell, most | 0);
  }
}

/** 1 or 0, which can be gathered without a branch to mispredict. */
function isAbove(ticks: number, least: number): number {
  return +(ticks > least);
}

import type { Kind } from '../kind.ts';
import type { Shelf, Stretch } from './shelf.ts';
import type { Traffic } from './traffic.ts';

/** Added to a cell at which the traffic expects the unit. An edit may widen the passage before the unit gets there. */
const EXPECTED = 1 << 29;

/**
 * The cells that a unit means to walk, as a stack with its own cell on top and the end at the bottom. A step along it
 * is a pop. Any other step is a push, which leaves a trail that leads back to the old one.
 */
export class Trail implements Stretch {
  /** How many steps are left. */
  remaining = 0;
  /** The next cell, or 0 at the end. */
  next = 0;
  /** Where it lies on the shelf. One that has been cleared has no room there. */
  start = 0;
  capacity = 0;
  private readonly shelf: Shelf;
  end: number;
  /** Whether it begins by going back over steps aside, so that there may be a better way. */
  isBent = false;
  /** How many steps aside it has taken since it was planned. */
  drift = 0;
  /** It goes round units that will not move or are in its place, or through them because there is no way round. */
  barrier: 'none' | 'round' | 'through' = 'none';
  /** It ends where another unit had come to rest, because there was no room elsewhere. */
  isLastResort = false;
  /** Whether much of it lay in passages when it was planned. */
  hasPassages = false;
  private readonly kind: Kind;
  private readonly traffic: Traffic;
  /** What it cost when it was planned, and how many steps it had then. */
  private plannedCost = Infinity;
  private plannedSteps = 0;

  constructor(kind: Kind, traffic: Traffic, shelf: Shelf, cell: number) {
    this.kind = kind;
    this.traffic = traffic;
    this.shelf = shelf;
    this.end = cell;
  }

  /** The cell so many steps on, which must be at most `remaining`. */
  ahead(steps: number): number {
    return steps === this.remaining ? this.end : this.shelf.cells[this.start + this.remaining - steps]! & ~EXPECTED;
  }

  /** Its cells, the unit's own first. */
  list(): number[] {
    const list: number[] = [];
    for (let steps = 0; steps <= this.remaining; steps++) list.push(this.ahead(steps));
    return list;
  }

  /** What is left costs this on the grid as it now stands, or `Infinity` if a step is no longer allowed. */
  cost(): number {
    let cost = 0;
    for (let at = 0; at < this.remaining; at++) cost += this.kind.stepCost(this.ahead(at), this.ahead(at + 1));
    return cost;
  }

  setCost(cost: number): void {
    this.plannedCost = cost;
    this.plannedSteps = this.remaining;
  }

  /** What is left costs at most this, given the least that a step can cost. */
  costBound(leastPerStep: number): number {
    return this.drift > 0 ? Infinity : this.plannedCost - leastPerStep * (this.plannedSteps - this.remaining);
  }

  /** Leaves just one cell. */
  clear(cell: number): void {
    while (this.remaining > 0) this.pop();
    this.shelf.release(this);
    this.end = cell;
    this.isBent = false;
    this.drift = 0;
    this.plannedCost = Infinity;
    this.barrier = 'none';
  }

  /**
   * Puts `path` in place of the cells up to so many steps on. It must end on that cell.
   * @param tick When the unit will be at the path's first cell.
   */
  replace(steps: number, path: readonly number[], tick: number, ticksPerStep: number): void {
    for (let left = steps; left > 0; left--) this.pop();
    this.makeRoom(this.remaining + path.length);
    for (let at = path.length - 2; at >= 0; at--) this.push(path[at]!, tick + (at + 1) * ticksPerStep);
    this.isBent = false;
  }

  /** Records a step that the unit has taken. */
  follow(cell: number, tick: number): void {
    if (cell === this.next) {
      this.pop();
      if (this.remaining === 0) this.barrier = 'none';
      return;
    }
    this.makeRoom(this.remaining + 2);
    this.push(cell, tick);
    this.isBent = true;
    this.drift++;
  }

  private push(cell: number, tickAtOldTop: number): void {
    const { shelf, start, remaining } = this;
    const here = this.ahead(0);
    const isExpected = remaining > 0 && this.kind.isNarrow(here);
    if (isExpected) this.traffic.expect(cell, here, this.next, tickAtOldTop);
    shelf.cells[start + remaining] = isExpected ? here | EXPECTED : here;
    this.next = here;
    shelf.cells[start + remaining + 1] = cell;
    this.remaining++;
  }

  private pop(): void {
    const { shelf, start, next: reached } = this;
    const top = --this.remaining;
    this.next = top > 0 ? this.ahead(1) : 0;
    if (shelf.cells[start + top] !== reached) this.traffic.forget(this.ahead(-1), reached, this.next);
  }

  private makeRoom(length: number): void {
    if (length > this.capacity) this.shelf.enlarge(this, length);
  }
}

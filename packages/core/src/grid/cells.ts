import { WALL } from './cost.ts';
import { CostCensus, fitsByte } from './cost-census.ts';
import { Layout } from './layout.ts';
import type { GridShape } from './shape.ts';
import { Steps } from './steps.ts';

/** What an edit did to a cell or a step. `'opened'` is a wall removed, and `'closed'` a wall put up. */
export type Change = 'dearer' | 'closed' | 'cheaper' | 'opened';

/** Hears that the extra of a step has changed, or the cost of a cell if `from` is `to`. */
export type Watcher = (from: number, to: number, old: number, now: number) => void;

const CHANGES: readonly Change[] = ['dearer', 'closed', 'cheaper', 'opened'];
// Their places in that list, which the log packs into two bits.
const DEARER = 0;
const CLOSED = 1;
const CHEAPER = 2;
const OPENED = 3;

/** In `irregular`, the bits that count the cells at or beside this one that have an extra on a side. */
export const STEPS_NEARBY = 15;
/** The others: it lies on a wrapped edge, a step across one of its sides has an extra, and a link begins or ends on it. */
const ON_WRAPPED_EDGE = 16;
const AT_SET_SIDE = 32;
export const AT_LINK = 128;
/** Only in the cells of an `extraCost`: its neighbours may have no cost yet. */
export const NOT_FILLED = 64;

/** A grid's costs and steps as the kernels read them, and a log of the latest edits. */
export class Cells extends Layout {
  /** 0 for a wall. Otherwise the cost, where that is a whole number up to 255, or else 1. */
  readonly bytes: Uint8Array;
  /** Every cost, with 0 for a wall. It exists once any cost does not fit a byte. */
  wide: Float64Array | undefined = undefined;
  /** It exists once any step has been set. */
  steps: Steps | undefined = undefined;
  /**
   * Not 0 for a cell whose steps are more than its offsets: on a wrapped edge, at a link, or at or beside a cell with
   * an extra. It exists once there is such a cell.
   */
  irregular: Uint8Array | undefined = undefined;
  /** Counts the entries of the log. An edit to a step makes one for each of its ends. */
  version = 0;
  /** The version after the last edit that made anything cheaper or opened it. */
  lastCheaper = 0;
  /** The versions after the last edits that removed a wall, and that put one up. */
  lastOpened = 0;
  lastClosed = 0;
  readonly watchers: Set<Watcher> = new Set();
  /** A ring, so that what is derived from the cells can catch up without starting over. */
  private readonly edits: Int32Array;
  private readonly census = new CostCensus();

  constructor(width: number, height: number, shape: GridShape = {}) {
    super(width, height, shape);
    this.bytes = new Uint8Array(this.stride * (height + 2));
    this.edits = new Int32Array(64 + (this.bytes.length >> 6));
    if (this.wrap) this.irregular = this.wrappedEdges();
  }

  get openCount(): number {
    return this.census.openCount;
  }

  /** How many costs do not fit a byte. */
  get wideCount(): number {
    return this.census.wideCount;
  }

  get hasSteps(): boolean {
    return this.steps !== undefined && this.steps.sideCount + this.steps.linkCount > 0;
  }

  cost(cell: number): number {
    return (this.wide === undefined ? this.bytes[cell] : this.wide[cell]) || WALL;
  }

  /** Sets a cost that has been checked. */
  set(cell: number, cost: number): void {
    const old = this.cost(cell);
    if (cost === old) return;
    if (old !== WALL) this.census.count(old, -1);
    if (cost !== WALL) this.census.count(cost, 1);
    if (this.census.wideCount > 0) this.wide ??= new Float64Array(this.bytes);
    this.write(cell, cost);
    this.log(cell, old, cost);
    this.tell(cell, cell, old, cost);
  }

  /** Stores a cost without counting or logging it. */
  write(cell: number, cost: number): void {
    if (this.wide) this.wide[cell] = cost === WALL ? 0 : cost;
    this.bytes[cell] = cost === WALL ? 0 : fitsByte(cost) ? cost : 1;
  }

  /** The extra for leaving a cell by one of its sides. */
  side(cell: number, side: number): number {
    return this.steps === undefined ? 0 : this.steps.side(cell, side);
  }

  step(from: number, to: number): number {
    const side = this.sideTowards(from, to);
    return side >= 0 ? this.side(from, side) : (this.steps?.link(from, to) ?? WALL);
  }

  /** Sets an extra that has been checked, between two different cells of the grid. */
  setStep(from: number, to: number, extra: number): void {
    const side = this.sideTowards(from, to);
    const old = side >= 0 ? this.side(from, side) : this.step(from, to);
    if (extra === old) return;
    this.steps ??= new Steps(this);
    const { steps } = this;
    this.irregular ??= new Uint8Array(this.bytes.length);
    const hadExtras = steps.hasExtrasAt(from);
    if (side >= 0) steps.setSide(from, side, extra);
    else steps.setLink(from, to, extra);
    if (steps.hasExtrasAt(from) !== hadExtras) this.countIrregular(from, hadExtras ? -1 : 1);
    this.markSetSteps(from);
    this.markSetSteps(to);
    this.log(from, old, extra);
    this.log(to, old, extra);
    this.tell(from, to, old, extra);
  }

  /** Visits every step whose extra is not what it started as. */
  forEachStep(visit: (from: number, to: number, extra: number) => void): void {
    const { steps } = this;
    if (!steps) return;
    for (let cell = 0; cell < this.bytes.length; cell++) {
      if (!steps.isSetAt(cell)) continue;
      for (let side = 0; side < this.sides; side++) {
        if (steps.side(cell, side) > 0) visit(cell, this.neighbour(cell, side), steps.side(cell, side));
      }
      for (const link of steps.links(cell, false)) visit(cell, link.cell, link.extra);
    }
  }

  /** Visits the cells that a step could join to `cell`: those round it, and those linked to it in either direction. */
  forEachTouching(cell: number, visit: (other: number) => void): void {
    this.forEachAround(cell, visit);
    if (!this.steps) return;
    for (const link of this.steps.links(cell, false)) visit(link.cell);
    for (const link of this.steps.links(cell, true)) visit(link.cell);
  }

  /** Visits each cell edited since `version`. False, with none visited, if that was too long ago to know. */
  forEachEditSince(version: number, visit: (cell: number, change: Change) => void): boolean {
    const { edits } = this;
    if (this.version - version > edits.length) return false;
    for (let at = version; at < this.version; at++) {
      const edit = edits[at % edits.length]!;
      visit(edit >> 2, CHANGES[edit & 3]!);
    }
    return true;
  }

  /** The cells edited since `version`, each once, or only those edited in one way. Undefined if that was too long ago. */
  editedSince(version: number, only?: Change): Set<number> | undefined {
    const edited = new Set<number>();
    const isKnown = this.forEachEditSince(version, (cell, change) => (only ?? change) === change && edited.add(cell));
    return isKnown ? edited : undefined;
  }

  /** The least cost of any cell. */
  leastCost(): number {
    return this.census.least(this.wide);
  }

  /** No cell that is not a wall costs more than this. */
  costBound(): number {
    return this.census.bound();
  }

  /** How many cells have the least cost. */
  leastCount(): number {
    return this.census.countOf(this.leastCost());
  }

  /** Whether every cell that is not a wall costs the same. */
  isUniform(): boolean {
    return this.leastCount() === this.openCount;
  }

  /** The same costs and steps, with an empty log. */
  clone(): Cells {
    const copy = new Cells(this.width, this.height, this);
    copy.bytes.set(this.bytes);
    copy.wide = this.wide?.slice();
    copy.irregular = this.irregular?.slice();
    copy.census.copyFrom(this.census);
    if (this.steps) {
      copy.steps = new Steps(this);
      copy.steps.copyFrom(this.steps);
    }
    return copy;
  }

  /** Takes on another's steps and its count of costs, but not the costs: the caller writes those as they are needed. */
  standInFor(source: Cells): void {
    // Asking brings the count of the least cost up to date.
    source.leastCost();
    this.census.copyFrom(source.census);
    this.steps = source.steps;
    this.wide = undefined;
  }

  /** Counts a cost that the caller has written, so that the bounds and `wideCount` allow for it. */
  admit(cost: number): void {
    this.census.count(cost, 1);
  }

  private log(cell: number, old: number, now: number): void {
    const change = now < old ? (old === WALL ? OPENED : CHEAPER) : now === WALL ? CLOSED : DEARER;
    this.edits[this.version++ % this.edits.length] = (cell << 2) | change;
    if (now < old) this.lastCheaper = this.version;
    if (old === WALL) this.lastOpened = this.version;
    if (now === WALL) this.lastClosed = this.version;
  }

  private tell(from: number, to: number, old: number, now: number): void {
    if (this.watchers.size > 0) for (const watcher of this.watchers) watcher(from, to, old, now);
  }

  private countIrregular(cell: number, change: 1 | -1): void {
    const irregular = this.irregular!;
    irregular[cell]! += change;
    this.forEachAround(cell, (other) => {
      irregular[other]! += change;
    });
  }

  private markSetSteps(cell: number): void {
    const steps = this.steps!;
    let hasSetSide = steps.hasExtrasAt(cell);
    for (let side = 0; side < this.sides && !hasSetSide; side++)
      hasSetSide = steps.side(this.neighbour(cell, side), side ^ 1) > 0;
    const others = this.irregular![cell]! & ~(AT_SET_SIDE | AT_LINK);
    this.irregular![cell] = others | (hasSetSide ? AT_SET_SIDE : 0) | (steps.isLinked(cell) ? AT_LINK : 0);
  }

  private wrappedEdges(): Uint8Array {
    const { width, height } = this;
    const edges = new Uint8Array(this.bytes.length);
    const mark = (x: number, y: number): void => {
      edges[this.cellWrapped(x, y)] = ON_WRAPPED_EDGE;
    };
    for (const edge of [0, -1]) {
      if (this.wrapsX) for (let y = 0; y < height; y++) mark(edge, y);
      if (this.wrapsY) for (let x = 0; x < width; x++) mark(x, edge);
    }
    return edges;
  }
}

import type { Layout } from '../grid/layout.ts';
import type { Point } from '../grid/point.ts';
import { touchAtCorner } from './corners.ts';
import type { Unit } from './unit.ts';

/** Who stands where, and which steps have been claimed in this turn. The rules between units live here alone. */
export class Floor {
  readonly layout: Layout;
  tick = 0;
  /** No unit has ever had a greater `ticksPerStep`, or a greater size. */
  slowest = 1;
  largest = 1;
  /** The units that have claimed a step and not yet made it, in order. */
  readonly movers: Unit[] = [];
  /** The idle units that never move. */
  readonly holders: Set<Unit> = new Set();
  /** Cells that are kept for the units of a jam. */
  readonly reserved: Set<number> = new Set();
  /** Two numbers for each cell: the id of the unit on it, and of the unit that has claimed it. */
  private readonly slots: Int32Array;
  private readonly byId: (Unit | undefined)[] = [undefined];
  private readonly freeIds: number[] = [];

  constructor(layout: Layout) {
    this.layout = layout;
    this.slots = new Int32Array(2 * layout.stride * (layout.height + 2));
  }

  at(cell: number): Unit | undefined {
    return this.byId[this.idAt(cell)];
  }

  idAt(cell: number): number {
    return this.slots[2 * cell]!;
  }

  units(): Unit[] {
    return this.byId.filter((unit) => unit !== undefined);
  }

  add(unit: Unit): void {
    unit.id = this.freeIds.pop() ?? this.byId.length;
    this.byId[unit.id] = unit;
    this.largest = Math.max(this.largest, unit.kind.size);
    this.write(unit, unit.cell, 0, unit.id);
  }

  remove(unit: Unit): void {
    this.write(unit, unit.cell, 0, 0);
    this.byId[unit.id] = undefined;
    this.freeIds.push(unit.id);
    unit.id = 0;
  }

  /** The units other than this one that stand where it would, at `place`. A large one may be listed more than once. */
  othersAt(unit: Unit, place: number): Unit[] {
    const others: Unit[] = [];
    for (const cell of unit.kind.covered(place)) {
      const other = this.at(cell);
      if (other && other !== unit) others.push(other);
    }
    return others;
  }

  /** Whether two units would share a cell, if they stood at these places. */
  overlap(one: Unit, place: number, other: Unit, otherPlace: number): boolean {
    const { layout } = this;
    const from = layout.pointAt(place);
    const to = layout.pointAt(otherPlace);
    // Counting round the edge is harmless where the grid does not wrap, since no unit hangs over it.
    const meets = (gap: number, side: number): boolean =>
      (side + gap) % side < one.kind.size || (side - gap) % side < other.kind.size;
    return meets(to.x - from.x, layout.width) && meets(to.y - from.y, layout.height);
  }

  /** Whether a unit has made its step in this tick, or has been decided to stay. */
  isDone(unit: Unit): boolean {
    return unit.next === unit.cell || unit.movedAt === this.tick;
  }

  /** Whether a unit's routes should keep off a place, because of a unit there that will not move. */
  isBarred(unit: Unit, place: number): boolean {
    if (this.holders.size === 0 && unit.avoided === undefined) return false;
    if (unit.kind.size === 1) return this.isCellBarred(unit, place);
    return unit.kind.covered(place).some((cell) => this.isCellBarred(unit, cell));
  }

  /**
   * Whether a step clashes with no claim so far. The units that stand at its end may be undecided, and must then be
   * made to leave.
   */
  isClear(unit: Unit, to: number): boolean {
    if (unit.kind.size === 1) return this.isCellClear(unit, unit.cell, to);
    const from = unit.kind.covered(unit.cell);
    return unit.kind.covered(to).every((cell, at) => this.isCellClear(unit, from[at]!, cell));
  }

  /** Whether a cell has been claimed, or has a unit on it that is done for this tick. */
  isSpokenFor(cell: number): boolean {
    const unit = this.at(cell);
    return this.slots[2 * cell + 1] !== 0 || (unit !== undefined && this.isDone(unit));
  }

  /** The decided units that have claimed a cell at a step's end, or are staying on one. */
  rivalsFor(unit: Unit, to: number): Unit[] {
    const rivals: Unit[] = [];
    for (const cell of unit.kind.covered(to)) {
      const rival = this.byId[this.slots[2 * cell + 1]!] ?? this.at(cell);
      if (rival !== undefined && (rival.next !== 0 || this.isDone(rival))) rivals.push(rival);
    }
    return rivals;
  }

  claim(unit: Unit, to: number): void {
    unit.next = to;
    this.write(unit, to, 1, unit.id);
    this.movers.push(unit);
  }

  /** Takes back every claim but the first `count`. Those units are undecided again. */
  keepClaims(count: number): void {
    while (this.movers.length > count) {
      const unit = this.movers.pop()!;
      this.write(unit, unit.next, 1, 0);
      unit.next = 0;
    }
  }

  /** Makes a step that was claimed, to the cell at `point`. The claimed steps may be made in any order. */
  move(unit: Unit, point: Point): void {
    const { slots } = this;
    const { cell, next, id, kind } = unit;
    // Another unit may already have stepped onto a cell that this one leaves.
    if (slots[2 * cell] === id) slots[2 * cell] = 0;
    if (kind.size > 1) for (const under of kind.covered(cell)) if (slots[2 * under] === id) slots[2 * under] = 0;
    this.write(unit, next, 0, id);
    this.write(unit, next, 1, 0);
    unit.cameFrom = cell;
    unit.cell = next;
    unit.next = 0;
    unit.x = point.x;
    unit.y = point.y;
    unit.movedAt = this.tick;
  }

  private write(unit: Unit, place: number, slot: 0 | 1, value: number): void {
    if (unit.kind.size === 1) this.slots[2 * place + slot] = value;
    else for (const cell of unit.kind.covered(place)) this.slots[2 * cell + slot] = value;
  }

  private isCellBarred(unit: Unit, cell: number): boolean {
    const other = this.at(cell);
    return other !== unit && (other?.isHolding || unit.avoided?.has(cell) || false);
  }

  private isCellClear(unit: Unit, from: number, to: number): boolean {
    if (this.slots[2 * to + 1] !== 0) return false;
    if (this.reserved.size > 0 && !unit.isScripted && this.reserved.has(to)) return false;
    const other = this.at(to);
    if (other !== undefined && other !== unit && (this.isDone(other) || this.isStepped(to, from))) return false;
    return !this.crosses(from, to);
  }

  /** Whether a step is diagonal, and another has been claimed along the other diagonal of the same four cells. */
  private crosses(from: number, to: number): boolean {
    const { layout } = this;
    if (!touchAtCorner(layout, from, to)) return false;
    const across = (to % layout.stride) - (from % layout.stride);
    return this.isStepped(from + across, to - across) || this.isStepped(to - across, from + across);
  }

  /** Whether a step from one cell to another has been claimed or made in this tick, by a unit or by part of one. */
  private isStepped(from: number, to: number): boolean {
    const leaving = this.at(from);
    const come = this.at(to);
    if (leaving && leaving.next !== 0 && partAt(leaving, leaving.cell, leaving.next, from) === to) return true;
    return come?.movedAt === this.tick && partAt(come, come.cell, come.cameFrom, to) === from;
  }
}

/** Where the part of a unit that is on `cell` would be, if the unit were at `other` and not at `place`. */
function partAt({ kind }: Unit, place: number, other: number, cell: number): number {
  return kind.size === 1 ? other : kind.covered(other)[kind.covered(place).indexOf(cell)]!;
}

// Gives out the places nearest a point, and lets members trade them (as in TSWAP, Okumura and Défago, 2022). A member
// never pushes past one that is in place. It takes that place, and the other walks on to its own.
import type { Point } from '../grid/point.ts';
import type { Floor } from './floor.ts';
import { Heap, Ruler } from './from-path.ts';
import type { Kind } from './kind.ts';
import { Order } from './order.ts';
import type { Scout } from './routes/scout.ts';
import type { Unit } from './unit.ts';

/** A member that has stood in place for this many ticks arrives without waiting for stragglers. */
const TICKS_TO_SETTLE = 12;

/** One that the others have pushed out of its place more often than this makes do with where it is. */
const MOST_NUDGES = 6;

export class Gathering {
  private members: Unit[];
  private readonly floor: Floor;
  private readonly scout: Scout;
  private readonly began: number;
  private readonly point: Point;
  /** The version of its cells when each member was last given a place. */
  private readonly placedAt = new Map<Unit, number>();

  constructor(floor: Floor, scout: Scout, members: readonly Unit[], { x, y }: Point) {
    this.point = { x, y };
    this.floor = floor;
    this.scout = scout;
    this.members = [...members];
    this.began = floor.tick;
  }

  get isOver(): boolean {
    return this.members.length === 0;
  }

  /** The members whose places an edit has walled up or cut off, and those without one that an edit may have let in. */
  displaced(): Unit[] {
    return this.members.filter((unit) => {
      if (unit.gathering !== this || unit.status !== 'unreachable') return false;
      return this.placedAt.get(unit)! < Math.max(unit.kind.cells.lastOpened, unit.kind.cells.lastClosed);
    });
  }

  /** An order for each of these members. The large take the middle, and then the nearest, so that stragglers have the rim. */
  giveOutPlaces(members: readonly Unit[]): Map<Unit, Order> {
    const { point } = this;
    const { layout } = this.floor;
    const ruler = new Ruler(layout, 'euclidean');
    const [left, top] = [layout.planeX(point.x, point.y), layout.planeY(point.x, point.y)];
    const middle = { left, right: left, top, bottom: top };
    const distances = new Map(
      members.map((unit) => [unit, ruler.toBox(layout.planeX(unit.x, unit.y), layout.planeY(unit.x, unit.y), middle)]),
    );
    const isMember = new Set(members);
    const taken = new Set<number>();
    for (const unit of this.floor.units()) {
      if (isMember.has(unit) || unit.order?.isExact === false) continue;
      for (const cell of unit.kind.covered(unit.order?.goals[0] ?? (unit.home || unit.cell))) taken.add(cell);
    }
    const isFree = (cell: number): boolean => !taken.has(cell);
    const isWall = (cell: number): boolean =>
      this.floor.at(cell)?.isHolding === true && !isMember.has(this.floor.at(cell)!);
    const sources = new Map<Kind, { centre: number; places: Iterator<number, undefined> }>();
    const orders = new Map<Unit, Order>();
    const withoutPlace = new Map<Unit, Order>();
    for (const unit of members.toSorted((a, b) => b.kind.size - a.kind.size || distances.get(a)! - distances.get(b)!)) {
      const { kind } = unit;
      if (!sources.has(kind)) {
        const centre = layout.cellAt(kind.finder.nearestOpen(point) ?? point);
        sources.set(kind, { centre, places: placesRound(kind, centre, isWall) });
      }
      const { centre, places } = sources.get(kind)!;
      // One that cannot get there leaves no gap in the others.
      let place = kind.isOpen(unit.cell) && !kind.canReach(unit.cell, centre) ? undefined : places.next().value;
      while (place !== undefined && !kind.covered(place).every(isFree)) place = places.next().value;
      if (place !== undefined) for (const cell of kind.covered(place)) taken.add(cell);
      (place === undefined ? withoutPlace : orders).set(unit, new Order(kind, [place ?? centre]));
      this.placedAt.set(unit, kind.cells.version);
    }
    keepThoseInPlace(orders);
    return new Map([...orders, ...withoutPlace]);
  }

  /** Trades places wherever a member's next step is onto one that is in place, or is coming the other way. */
  trade(): void {
    for (const member of this.members) {
      if (member.gathering !== this || member.isScripted) continue;
      if (member.nudges > MOST_NUDGES && member.trail.remaining > 0) this.send(member, [member.cell]);
      else if (member.trail.isBent) this.scout.lookAhead(member);
    }
    for (const member of this.members) {
      // A trade hands the rest of the way to the next in line, and the way gets shorter each time.
      for (let unit: Unit | undefined = member; unit?.gathering === this; ) unit = this.tradeAhead(unit);
    }
  }

  /** The members that have arrived by now. They stay members until all have, in case a straggler needs to trade. */
  arrivals(): Unit[] {
    const { tick } = this.floor;
    const members = this.members.filter((unit) => unit.gathering === this);
    const isStill = (unit: Unit): boolean =>
      tick - Math.max(unit.movedAt, this.began) >= TICKS_TO_SETTLE * unit.ticksPerStep;
    const isComplete = members.every(
      (unit) => isInPlace(unit) || (unit.status === 'idle' ? isStill(unit) : unit.status !== 'moving'),
    );
    // One that holds could not trade once it had arrived.
    const hasSettled = (unit: Unit): boolean => unit.idle !== 'hold' && isStill(unit);
    // One that is shut out will need a place when the way opens.
    for (const unit of members) if (isComplete && unit.status !== 'unreachable') unit.gathering = undefined;
    this.members = members.filter((unit) => unit.gathering === this);
    return members.filter(
      (unit) => unit.order && !unit.isScripted && isInPlace(unit) && (isComplete || hasSettled(unit)),
    );
  }

  /** Returns the member that it traded with, if that one was in place. */
  private tradeAhead(unit: Unit): Unit | undefined {
    const { trail, kind } = unit;
    const other = trail.remaining > 0 ? this.floor.at(trail.next) : undefined;
    if (other?.gathering !== this || kind.size > 1 || other.kind.size > 1) return undefined;
    const isSettled = isInPlace(other);
    if (!(isSettled ? trail.remaining > 1 : other.trail.next === unit.cell) || unit.isScripted || other.isScripted)
      return undefined;
    const onward = trail.list().slice(1);
    const back = isSettled ? [unit.cell, other.cell] : other.trail.list().slice(1);
    if (other.kind !== kind && !(canWalk(other.kind, onward) && canWalk(kind, back))) return undefined;
    this.send(unit, back);
    this.send(other, onward);
    return isSettled ? other : undefined;
  }

  private send(unit: Unit, path: number[]): void {
    const end = path.at(-1)!;
    if (unit.order) unit.order = new Order(unit.kind, [end]);
    else unit.home = end;
    unit.trail.clear(end);
    unit.trail.replace(0, path, this.floor.tick, unit.ticksPerStep);
  }
}

function isInPlace({ trail, order, cell }: Unit): boolean {
  return trail.remaining === 0 && (order?.isMetAt(cell) ?? true);
}

/** A unit that already stands on a place of its kind takes it, so that gathering again does not stir the group. */
function keepThoseInPlace(orders: Map<Unit, Order>): void {
  const owners = new Map([...orders].map(([unit, { goals }]) => [goals[0]!, unit]));
  for (const [unit, order] of orders) {
    const owner = owners.get(unit.cell);
    if (owner?.kind !== unit.kind) continue;
    orders.set(unit, orders.get(owner)!).set(owner, order);
    owners.set(order.goals[0]!, owner).set(unit.cell, unit);
  }
}

function canWalk(kind: Kind, path: readonly number[]): boolean {
  return path.every((cell, at) => at === 0 || kind.allows(path[at - 1]!, cell));
}

/** Open places in order of the walk from them to `centre`. What the ground costs is left out, to keep the group round. */
function* placesRound(kind: Kind, centre: number, isWall: (cell: number) => boolean): Generator<number, undefined> {
  const { lengths, directionCount } = kind.movement;
  const heap = new Heap();
  const seen = new Set<number>();
  if (kind.isOpen(centre)) heap.push(centre, 0);
  while (heap.size > 0) {
    const distance = heap.keys[1]!;
    const place = heap.pop();
    if (seen.has(place)) continue;
    seen.add(place);
    if (place !== centre && isWall(place)) continue;
    const { cells, directions, count } = kind.stepsInto(place);
    // A link's far end is no part of the group.
    for (let at = 0; at < count; at++) {
      if (directions[at]! < directionCount) heap.push(cells[at]!, distance + lengths[directions[at]!]!);
    }
    yield place;
  }
  return undefined;
}

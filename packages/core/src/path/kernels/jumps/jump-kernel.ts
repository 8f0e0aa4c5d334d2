// Jump point search, for plain squares of one cost, with one start and one goal.
//
// It follows only routes that turn where a wall makes them (see jump-turns.ts), so the cells between turns are never
// queued. A straight run is a "scan". A "sweep" is a diagonal run that scans both ways at each step; with no diagonals
// it is a vertical run that scans east and west. Either may stop early at no loss, since the search goes on from there.
//
// Points wait in unsorted bands of estimated length, and a cell whose route improves is expanded again. So the order
// of expansions affects only speed, and the route is cheapest once no waiting point could lead to a shorter one.
//
// Here, as in `WallBits`, x and y count the border. The loops and what they call share this file because V8 folds a
// module's own constants into its code, and reloads an imported one at each use.
import { ORIGIN, STEP_X, STEP_Y } from '../../../grid/directions.ts';
import { LOOKS_PER_STEP } from '../../jobs/meter.ts';
import { EXHAUSTED, SEARCHING } from '../../jobs/runner.ts';
import { isOnePair, type Kernel, type Trip } from '../kernel.ts';
import { JumpPoints } from './jump-points.ts';
import { suitsFourWayJumps } from './jump-terrain.ts';
import { turnsAt } from './jump-turns.ts';
import { WallBits } from './wall-bits.ts';

const PRICE_AGAINST_BUCKETS = 4;
const BANDS_PER_STEP = 4;
/** The most that a scan covers, which is four reads. A sweep goes a quarter as far. */
const LONGEST_SCAN = 92;
/** Nor does a scan go more than this past the route's estimated length, so that a short search stays short. */
const SCAN_BEYOND = 4;
/** Two from each step of four sweeps, and one from each of four scans. */
const MOST_SUCCESSORS = 2 * LONGEST_SCAN + 4;
/** A point's only successor is expanded at once, as in a corridor, unless it is this many bands ahead of the queue. */
const MOST_BANDS_EARLY = 200;
/** A diagonal's length is rounded to this, so that sums are exact and equal routes tie. Costs are summed afresh. */
const GRAIN = 2 ** -38;
/**
 * Two side steps are skipped in favour of a diagonal, and a diagonal in favour of another way that ends in a side step.
 * If the first pair could tie, each route might be skipped in favour of the other. So a diagonal always saves this much,
 * which adds up to less than 1 on the longest route.
 */
const LEAST_SAVING = 2 ** -25;

const stepsX = STEP_X;
const stepsY = STEP_Y;
/** Answers of `turnsAt` by rule, entry and walls, plus 256. Each is worked out when first met, to keep start-up short. */
const knownTurns = /* @__PURE__ */ new Uint16Array((4 * 9) << 9);

export class JumpKernel implements Kernel {
  end: number = SEARCHING;
  readonly price: number;
  readonly noticesSealedEnds = false;
  readonly marksAllItReads = false;
  private readonly bits: WallBits;
  private readonly blocked: readonly number[];
  private readonly points: JumpPoints;
  private readonly wallsAllowed: number;
  private readonly stride: number;
  private readonly shift: number;
  /** What a diagonal saves on two straight steps. */
  private readonly saving: number;
  private readonly sweepLength: number;
  private readonly goalX: number;
  private readonly goalY: number;
  /** 1 if the last step is free. The search then ends beside the goal, since that step's length no longer counts. */
  private readonly margin: number;
  /** The last point of the shortest route so far, and that route's length. */
  private last = 0;
  private shortest: number;
  private route: number[] = [];
  /** The point being expanded, how many cells it has led to, and the first of those, which is not yet queued. */
  private current = 0;
  private successors = 0;
  private held = 0;
  private heldBand = 0;

  static serves(trip: Trip): boolean {
    const { movement, starts, ends } = trip;
    if (!isOnePair(trip) || trip.isLimited || movement.extraCells) return false;
    if (!movement.isPlainSquare || !movement.cells.isUniform()) return false;
    return !movement.fitsBuckets || suitsFourWayJumps(movement.cells, starts[0]!, ends[0]!);
  }

  constructor({ kept, movement, scratch, starts, ends, blocked, freeGoal, ceiling }: Trip) {
    const { cells, wallsAllowed } = movement;
    const [start, goal] = [cells.pointAt(starts[0]!), cells.pointAt(ends[0]!)];
    this.price = movement.fitsBuckets ? PRICE_AGAINST_BUCKETS : 1;
    this.bits = kept.get(WallBits).catchUp();
    this.blocked = blocked;
    this.shortest = ceiling / cells.leastCost();
    this.wallsAllowed = wallsAllowed;
    this.stride = cells.stride;
    this.points = scratch.parts.get(JumpPoints);
    this.shift = this.points.shift;
    this.saving = wallsAllowed < 0 ? 0 : Math.max(LEAST_SAVING, 2 - Math.round(movement.longestStep / GRAIN) * GRAIN);
    this.sweepLength = wallsAllowed < 0 ? 1 : 2 - this.saving;
    this.goalX = goal.x + 1;
    this.goalY = goal.y + 1;
    this.margin = freeGoal && wallsAllowed >= 0 ? 1 : 0;
    this.bits.block(blocked);
    this.points.clear(Math.floor(this.estimate(start.x + 1, start.y + 1) * BANDS_PER_STEP));
    this.offer(start.x + 1, start.y + 1, ORIGIN, 0, 0);
  }

  run(budget: number): number {
    const { points, bits } = this;
    const { view, lineBytes, origins, perX, perY } = bits;
    // `| 0` lets V8 check once that each is an integer, and not at every use.
    const wallsAllowed = this.wallsAllowed | 0;
    const shift = this.shift | 0;
    const goalX = this.goalX | 0;
    const goalY = this.goalY | 0;
    const margin = this.margin | 0;
    const rowBytes = bits.rowBytes | 0;
    const early = wallsAllowed > 0 ? 1 : 0;
    const firstSweep = wallsAllowed < 0 ? 2 : 4;
    const looksPerStep = LOOKS_PER_STEP | 0;
    bits.block(this.blocked);

    let looks = 0;
    while (looks < budget * looksPerStep) {
      let point = this.held;
      if (point !== 0 && (this.successors > 1 || this.heldBand - points.band > MOST_BANDS_EARLY)) {
        points.push(point, this.heldBand);
        point = 0;
      }
      this.held = this.successors = 0;
      point ||= points.pop();
      if (point === 0 || points.band >= this.shortest * BANDS_PER_STEP) {
        this.end = this.last === 0 ? EXHAUSTED : goalY * this.stride + goalX;
        if (this.last !== 0) this.route = this.retrace();
        points.trim();
        break;
      }
      const entry = points.fields[4 * point + 1]!;
      if (entry < 0) continue;
      const y = points.fields[4 * point]! >> shift;
      const x = points.fields[4 * point]! - (y << shift);
      if (this.last !== 0 && points.lengths[point]! + this.estimate(x, y) >= this.shortest) continue;
      this.current = point;
      points.reserve(MOST_SUCCESSORS);
      looks += looksPerStep;

      const longest = Math.min(LONGEST_SCAN, SCAN_BEYOND + ((points.band / BANDS_PER_STEP) | 0));
      let directions = turnsFor(wallsAllowed, entry, wallsAround(view, rowBytes, x, y));
      for (; directions !== 0; directions &= directions - 1) {
        const direction = 31 - Math.clz32(directions & -directions);
        if (direction >= firstSweep) {
          looks += this.sweep(x, y, direction, longest);
          continue;
        }
        const stepX = stepsX[direction]!;
        const stepY = stepsY[direction]!;
        const aside = Math.imul(goalX - x, stepY) + Math.imul(goalY - y, stepX);
        // Unsigned, so that one comparison tests both ends of the range.
        const isInLine = (aside + margin) >>> 0 <= margin << 1;
        const limit = isInLine
          ? cutShort(longest, Math.imul(goalX - x, stepX) + Math.imul(goalY - y, stepY), margin)
          : longest;
        const bit = origins[direction]! + Math.imul(x, perX[direction]!) + Math.imul(y, perY[direction]!);
        const steps = scan(view, bit, lineBytes[direction]!, early, limit);
        if (steps !== 0) this.offer(x + Math.imul(steps, stepX), y + Math.imul(steps, stepY), direction, 0, steps);
      }
    }
    return Math.floor(looks / looksPerStep);
  }

  trail(): number[] {
    return this.route;
  }

  private retrace(): number[] {
    const { stride, shift } = this;
    const { fields } = this.points;
    const hasDiagonals = this.wallsAllowed >= 0;
    let y = fields[4 * this.last]! >> shift;
    let x = fields[4 * this.last]! - (y << shift);
    const trail = this.margin > 0 ? [this.end, y * stride + x] : [this.end];
    for (let point = fields[4 * this.last + 2]!; point !== 0; point = fields[4 * point + 2]!) {
      const fromY = fields[4 * point]! >> shift;
      const fromX = fields[4 * point]! - (fromY << shift);
      // Going backwards, the scan comes first and then the sweep.
      while (x !== fromX || y !== fromY) {
        const across = Math.abs(x - fromX);
        const down = Math.abs(y - fromY);
        if (hasDiagonals ? across >= down : across > 0) x += x < fromX ? 1 : -1;
        if (hasDiagonals ? down >= across : across === 0) y += y < fromY ? 1 : -1;
        trail.push(y * stride + x);
      }
    }
    return trail.reverse();
  }

  /** Returns how many steps it took. */
  private sweep(fromX: number, fromY: number, direction: number, longest: number): number {
    const { view, lineBytes, origins, perX, perY } = this.bits;
    const wallsAllowed = this.wallsAllowed | 0;
    const margin = this.margin | 0;
    const rowBytes = this.bits.rowBytes | 0;
    const early = wallsAllowed > 0 ? 1 : 0;
    const stepX = stepsX[direction]!;
    const stepY = stepsY[direction]!;
    // The directions of the two scans, without a branch on the signs.
    const one = stepX >>> 31;
    const other = stepX === 0 ? 1 : 2 + (stepY >>> 31);
    const unforced = (1 << direction) | (1 << one) | (1 << other);
    const otherX = stepsX[other]!;
    const otherY = stepsY[other]!;
    const otherBytes = lineBytes[other]!;
    let oneBit = origins[one]! + Math.imul(fromX, stepX | 1) + Math.imul(fromY, rowBytes << 3);
    let otherBit = origins[other]! + Math.imul(fromX, perX[other]!) + Math.imul(fromY, perY[other]!);
    const oneBitStep = (stepX & 1) + Math.imul(stepY, rowBytes << 3);
    const otherBitStep = Math.imul(stepX, perX[other]!) + Math.imul(stepY, perY[other]!);
    const besideX = stepX === 0 ? -2 * margin - 1 : this.goalX - margin;
    const besideY = this.goalY - margin;

    for (let swept = 1, x = fromX + stepX, y = fromY + stepY; ; swept++, x += stepX, y += stepY) {
      oneBit += oneBitStep;
      otherBit += otherBitStep;
      const onward = turnsFor(wallsAllowed, direction, wallsAround(view, rowBytes, x, y));
      // It stops wherever it comes in line with the goal, so that its own scans need not look out for that.
      const isInLine = (x - besideX) >>> 0 <= margin << 1 || (y - besideY) >>> 0 <= margin << 1;
      if (swept === longest >> 2 || isInLine || (onward & ~unforced) !== 0) {
        this.offer(x, y, direction, swept, 0);
        return swept;
      }
      let steps = scan(view, oneBit, rowBytes, early, longest);
      if (steps !== 0) this.offer(x + Math.imul(steps, stepX | 1), y, one, swept, steps);
      steps = scan(view, otherBit, otherBytes, early, longest);
      if (steps !== 0) this.offer(x + Math.imul(steps, otherX), y + Math.imul(steps, otherY), other, swept, steps);
      if (((onward >> direction) & 1) === 0) return swept;
    }
  }

  /** Records a route from the current point, unless its cell has one as short. Whole arguments need no boxing. */
  private offer(x: number, y: number, entry: number, swept: number, scanned: number): void {
    const { points, current } = this;
    const { fields, lengths, isMet, byCell } = points;
    const successors = ++this.successors;
    const length = lengths[current]! + scanned + swept * this.sweepLength;
    const cell = Math.imul(y, this.stride) + x;
    const place = (y << this.shift) | x;
    const met = isMet[place >> 5]!;
    if ((met & (1 << place)) !== 0) {
      const old = byCell[cell]!;
      if (length >= lengths[old]!) return;
      fields[4 * old + 1] = -1;
    }
    const point = ++points.count;
    isMet[place >> 5] = met | (1 << place);
    byCell[cell] = point;
    lengths[point] = length;
    fields[4 * point] = place;
    fields[4 * point + 1] = entry;
    fields[4 * point + 2] = current;

    const estimate = this.estimate(x, y);
    if (estimate === 0 && this.endsAt(point, x, y)) return;
    const band = ((length + estimate) * BANDS_PER_STEP) | 0;
    if (successors > 1) points.push(point, band);
    else {
      this.held = point;
      this.heldBand = band;
    }
  }

  /** The length of the route to the goal on open ground. Its signs are hard to predict, so it has no branch. */
  private estimate(x: number, y: number): number {
    let across = Math.abs(x - this.goalX) - this.margin;
    let down = Math.abs(y - this.goalY) - this.margin;
    across &= ~(across >> 31);
    down &= ~(down >> 31);
    return across + down - this.saving * (down + ((across - down) & ((across - down) >> 31)));
  }

  /** Takes a point within the margin of the goal as the end of a route, unless the rule forbids its last step. */
  private endsAt(point: number, x: number, y: number): boolean {
    const { bits, goalX, goalY } = this;
    const isDiagonal = x !== goalX && y !== goalY;
    if (isDiagonal && Number(bits.isWall(goalX, y)) + Number(bits.isWall(x, goalY)) > this.wallsAllowed) return false;
    if (this.points.lengths[point]! < this.shortest) {
      this.shortest = this.points.lengths[point]!;
      this.last = point;
    }
    return true;
  }
}

/** A scan's limit, lowered so that it stops at each cell within `margin` of a goal that lies `ahead`. */
function cutShort(limit: number, ahead: number, margin: number): number {
  return ahead + margin > 0 ? Math.min(limit, Math.max(1, ahead - margin)) : limit;
}

function turnsFor(wallsAllowed: number, entry: number, walls: number): number {
  const at = ((9 * (wallsAllowed + 1) + entry) << 9) | walls;
  return (knownTurns[at]! || learnTurns(at)) & 255;
}

function learnTurns(at: number): number {
  knownTurns[at] = 256 + turnsAt(Math.floor((at >> 9) / 9) - 1, (at >> 9) % 9, at & 511);
  return knownTurns[at];
}

/** The walls among the nine cells centred on x, y: a bit each, row by row from the top left. */
function wallsAround(view: DataView, rowBytes: number, x: number, y: number): number {
  const byte = Math.imul(y, rowBytes) + ((x - 1) >> 3);
  const shift = (x - 1) & 7;
  return (
    ((view.getUint16(byte - rowBytes, true) >> shift) & 7) |
    (((view.getUint16(byte, true) >> shift) & 7) << 3) |
    (((view.getUint16(byte + rowBytes, true) >> shift) & 7) << 6)
  );
}

/**
 * How many steps it is from the cell at `bit` to the next where a route may have to turn, or `limit` if that is
 * nearer. Gives 0 if a wall comes first. A route may have to turn where a wall ends in a line beside its own.
 * @param early 1 if a diagonal may cut the wall's corner, so that the turn comes a cell sooner. Otherwise 0.
 */
function scan(view: DataView, bit: number, lineBytes: number, early: number, limit: number): number {
  // A read is sure to hold 25 cells: the one that it starts from, 23 to judge, and one more for an early turn.
  for (let passed = 0; passed < limit; passed += 23) {
    const byte = (bit + passed) >> 3;
    const shift = (bit + passed) & 7;
    const walls = view.getInt32(byte, true) >> shift;
    const left = view.getInt32(byte - lineBytes, true) >> shift;
    const right = view.getInt32(byte + lineBytes, true) >> shift;
    const wallEnds = ((left << 1) & ~left) | ((right << 1) & ~right);
    const stops = (walls | (wallEnds >> early)) & 0xff_fffe;
    if (stops !== 0) {
      const steps = 31 - Math.clz32(stops & -stops);
      return passed + steps > limit ? limit : (passed + steps) & (((walls >> steps) & 1) - 1);
    }
  }
  return limit;
}

// The rules of movement, written out plainly over points. It shares no code with the finder.
import { Grid, Pathfinder } from '../../index.ts';

export const same = (a, b) => a.x === b.x && a.y === b.y;
const range = (count) => Array.from({ length: count }, (_, at) => at);
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);
const CORNERS = AROUND.filter(([dx, dy]) => dx && dy);
const headingOf = (dx, dy) => 10 * dx + dy;
const SQUARE_SIDES = [headingOf(1, 0), headingOf(-1, 0), headingOf(0, 1), headingOf(0, -1)];
const HEX_SIDES = [...SQUARE_SIDES, headingOf(1, -1), headingOf(-1, 1)];

export class World {
  /** `unit` holds a finder's options, and `shape` a grid's. The rows are copied. */
  constructor(rows, unit = {}, shape = {}, steps = []) {
    this.rows = rows.map((row) => [...row]);
    this.width = rows[0].length;
    this.height = rows.length;
    this.unit = unit;
    this.shape = shape;
    this.size = unit.size ?? 1;
    this.diagonals = unit.diagonals ?? 'never';
    this.extras = new Map();
    this.blocked = [];
    this.extraCosts = undefined;
    this.known = new Map();
    this.knownSides = new Array(this.width * this.height);
    for (const step of steps) this.edit(step);
  }

  /** A real finder on a real grid, as this world now stands. */
  finder() {
    const grid = Grid.fromRows(this.rows, this.shape);
    for (const { from, to, extra } of this.extras.values()) grid.setStep(from, to, extra);
    return new Pathfinder(grid, this.unit);
  }

  /** Makes an edit, `{ point, cost }` or `{ from, to, extra, both }`, here and to `grid`. */
  edit({ point, cost, from, to, extra, both }, grid = undefined) {
    this.known.clear();
    if (point) {
      this.rows[point.y][point.x] = cost;
      grid?.setCost(point, cost);
    } else if (!same(from, to)) {
      this.extras.set(this.pair(from, to), { from, to, extra });
      if (both) this.extras.set(this.pair(to, from), { from: to, to: from, extra });
      grid?.setStep(from, to, extra, { both });
    }
  }

  /** A copy with an `extraCost`, in which the blocked cells are walls but for those under the unit at a start. */
  with(blocked = [], starts = [], extraCost = undefined) {
    const copy = new World(this.rows, this.unit, this.shape, this.extras.values());
    copy.knownSides = this.knownSides;
    copy.blocked = this.except([...blocked, ...this.wallsOf(extraCost)], starts);
    if (extraCost) copy.extraCosts = this.points.map((point) => this.extraAt(extraCost, point));
    return copy;
  }

  extraAt(extraCost, point) {
    return typeof extraCost === 'function' ? extraCost(point.x, point.y) : extraCost[this.id(point)];
  }

  wallsOf(extraCost) {
    return extraCost ? this.points.filter((point) => this.extraAt(extraCost, point) === Infinity) : [];
  }

  except(points, starts) {
    return points.filter((point) => !starts.some((start) => this.covers(start, point)));
  }

  get points() {
    return this.rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  }

  id({ x, y }) {
    return y * this.width + x;
  }

  pair(from, to) {
    return this.id(from) * this.width * this.height + this.id(to);
  }

  /** The point taken round wrapped edges, or undefined off the grid. */
  place(anyX, anyY) {
    const { wrap } = this.shape;
    const x = wrap === 'x' || wrap === 'both' ? (anyX + this.width) % this.width : anyX;
    const y = wrap === 'y' || wrap === 'both' ? (anyY + this.height) % this.height : anyY;
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? undefined : { x, y };
  }

  /** Axial coordinates on hexes. */
  axial({ x, y }) {
    const { hex } = this.shape;
    const half = (line) => (hex.startsWith('odd') ? Math.floor(line / 2) : Math.ceil(line / 2));
    return hex.endsWith('r') ? [x - half(y), y] : [x, y - half(x)];
  }

  /** Each cell that shares a side with a point, and the heading towards it. */
  sides(point) {
    this.knownSides[this.id(point)] ??= this.workOutSides(point);
    return this.knownSides[this.id(point)];
  }

  workOutSides(point) {
    const axial = (at) => (this.shape.hex ? this.axial(at) : [at.x, at.y]);
    const [q, r] = axial(point);
    const around = AROUND.map(([dx, dy]) => {
      const [nextQ, nextR] = axial({ x: point.x + dx, y: point.y + dy });
      return { to: this.place(point.x + dx, point.y + dy), heading: headingOf(nextQ - q, nextR - r), dx, dy };
    });
    return around.filter(({ to, heading }) => to && (this.shape.hex ? HEX_SIDES : SQUARE_SIDES).includes(heading));
  }

  extra(from, to) {
    const set = this.extras.get(this.pair(from, to));
    return set?.extra ?? (this.sides(from).some((side) => same(side.to, to)) ? 0 : Infinity);
  }

  /** The cells under the unit, with undefined for any that are off the grid. */
  under({ x, y }) {
    if (this.size === 1) return [{ x, y }];
    return range(this.size).flatMap((dy) => range(this.size).map((dx) => this.place(x + dx, y + dy)));
  }

  covers(place, point) {
    return this.under(place).some((cell) => cell && same(cell, point));
  }

  /** What the unit pays to enter a place, or Infinity if it cannot stand there. */
  cost(place) {
    const key = -1 - this.id(place);
    if (!this.known.has(key)) this.known.set(key, this.workOutCost(place));
    return this.known.get(key);
  }

  workOutCost(place) {
    const cells = this.under(place);
    if (cells.some((cell) => !cell || this.blocked.some((point) => same(point, cell)))) return Infinity;
    const isSplit = (a) =>
      this.sides(a).some(({ to }) => cells.some((b) => same(b, to)) && this.extra(a, to) === Infinity);
    if (this.size > 1 && cells.some(isSplit)) return Infinity;
    const own = ({ x, y }) => this.unit.costOf?.(this.rows[y][x]) ?? this.rows[y][x];
    // A wall among the extras is either blocked, or under the unit at its start.
    const extra = (cell) => [this.extraCosts?.[this.id(cell)], 0].find(Number.isFinite);
    return Math.max(...cells.map((cell) => own(cell) + extra(cell)));
  }

  sideExtra(place, dx, dy) {
    if (this.extras.size === 0) return 0;
    const extras = this.under(place).map((cell) => {
      const to = cell && this.place(cell.x + dx, cell.y + dy);
      return to ? (this.extras.get(this.pair(cell, to))?.extra ?? 0) : 0;
    });
    return Math.max(...extras);
  }

  /** Every allowed step from a place: `{ to, heading, entering, extra }`. A link has no heading. */
  steps(from) {
    if (!this.known.has(this.id(from))) this.known.set(this.id(from), this.workOutSteps(from));
    return this.known.get(this.id(from));
  }

  workOutSteps(from) {
    const sides = this.sides(from);
    const steps = sides.map(({ to, heading, dx, dy }) => ({
      to,
      heading,
      length: 1,
      extra: this.sideExtra(from, dx, dy),
    }));
    for (const [dx, dy] of this.diagonals === 'never' ? [] : CORNERS) {
      const to = this.place(from.x + dx, from.y + dy);
      if (!to) continue;
      const elbow = (firstX, firstY) => {
        const corner = this.place(from.x + firstX, from.y + firstY);
        if (this.diagonals !== 'always' && this.cost(corner) === Infinity) return Infinity;
        return this.sideExtra(from, firstX, firstY) + this.sideExtra(corner, dx - firstX, dy - firstY);
      };
      const usable = [elbow(dx, 0), elbow(0, dy)].filter(Number.isFinite);
      if (usable.length < (this.diagonals === 'no-walls' ? 2 : 1)) continue;
      steps.push({
        to,
        heading: headingOf(dx, dy),
        length: this.unit.diagonalCost ?? Math.SQRT2,
        extra: Math.min(...usable),
      });
    }
    for (const set of this.size > 1 ? [] : this.extras.values()) {
      if (same(set.from, from) && !sides.some(({ to }) => same(to, set.to))) steps.push({ ...set, length: 1 });
    }
    return steps
      .map(({ to, heading, length, extra }) => ({ to, heading, extra, entering: this.cost(to) * length }))
      .filter(({ entering, extra }) => entering + extra < Infinity);
  }

  stepCost(from, to, isFree = false) {
    const steps = this.steps(from).filter((step) => same(step.to, to));
    return Math.min(...steps.map(({ entering, extra }) => (isFree ? extra : entering + extra)));
  }

  distance(a, b, metric = 'manhattan') {
    const { wrap, hex } = this.shape;
    const copies = (axis, side) => (wrap === axis || wrap === 'both' ? [-side, 0, side] : [0]);
    const direct = (to) => {
      const [across, down] = [Math.abs(a.x - to.x), Math.abs(a.y - to.y)];
      if (!hex) {
        const euclidean = Math.sqrt(across ** 2 + down ** 2);
        return { manhattan: across + down, chebyshev: Math.max(across, down), euclidean }[metric];
      }
      const [dq, dr] = [0, 1].map((axis) => this.axial(a)[axis] - this.axial(to)[axis]);
      return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
    };
    if (!wrap) return direct(b);
    const images = copies('x', this.width).flatMap((dx) => copies('y', this.height).map((dy) => [dx, dy]));
    return Math.min(...images.map(([dx, dy]) => direct({ x: b.x + dx, y: b.y + dy })));
  }

  /** From a place to the nearest goal, as `within` and `closest` measure it. */
  distanceTo(goals, place, { within, metric }) {
    const cells = within > 0 ? this.under(place) : [place];
    return Math.min(...goals.flatMap((goal) => cells.map((cell) => this.distance(cell, goal, metric))));
  }

  /** The least cost of getting to each place, by relaxing until nothing changes. */
  leastCosts(starts, free = [], isStop = () => false) {
    const costs = this.rows.map((row) => row.map(() => Infinity));
    const queue = starts.filter((start) => this.cost(start) < Infinity);
    for (const { x, y } of queue) costs[y][x] = 0;
    for (const from of queue) {
      if (isStop(from)) continue;
      for (const { to, entering, extra } of this.steps(from)) {
        const cost = costs[from.y][from.x] + (free.some((point) => same(point, to)) ? extra : entering + extra);
        if (cost >= costs[to.y][to.x]) continue;
        costs[to.y][to.x] = cost;
        queue.push(to);
      }
    }
    return costs;
  }
}

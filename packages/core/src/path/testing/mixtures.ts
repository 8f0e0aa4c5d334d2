// Draws worlds that mix every shape, step and unit, with edits and questions that suit them.

import fc from 'fast-check';
import { seededRandom } from '../../base/random.ts';
import { HEX_LAYOUTS, WRAPS } from '../../grid/shape.ts';
import { METRICS } from '../movement/ruler.ts';
import { PALETTES, runs } from './arbitraries.ts';
import { RULES } from './reference.ts';
import { World } from './world.ts';

/** A bird, a boat, and a unit that finds all ground alike. */
const COSTS_OF = [
  (palette) => (cost) => (cost === Infinity ? palette[0] : cost),
  (palette) => (cost) => (cost === palette.at(-1) && palette.length > 1 ? Infinity : cost / 2),
  () => (cost) => (cost === Infinity ? cost : 2),
];

/** Both limits, lengths that only rounding tells from them, and some between. */
export const DIAGONAL_COSTS = [1, 1 + 2 ** -50, 1.1, 1.5, 2 - 2 ** -50, 2, 2];

/** Draws thin walls over `rows`: straight ones, diagonal chains, and ones that wander between the two. */
export function drawLongWalls(rows, random) {
  const [width, height] = [rows[0].length, rows.length];
  for (let walls = 1 + random(2 + ((width + height) >> 3)); walls > 0; walls--) {
    const [across, down, wanders] = [random(3) - 1, random(3) - 1, random(2)];
    let [x, y] = [random(width), random(height)];
    for (let left = random(width + height); left > 0 && rows[y]?.[x] !== undefined; left--) {
      rows[y][x] = Infinity;
      x += across || wanders * (random(3) - 1);
      y += down || wanders * (random(3) - 1);
    }
  }
}

export class Mixture {
  /** `fixed` overrides what would be drawn: `palette`, `unit`, `shape`, `hasSteps`, `minSide`, `maxSide`. */
  constructor(seed, fixed = {}) {
    const random = seededRandom(seed, 'mixture');
    this.random = random;
    this.palette = fixed.palette ?? this.pick(Object.values(PALETTES));
    const shape = fixed.shape ?? { hex: this.maybe(3, HEX_LAYOUTS), wrap: this.maybe(3, WRAPS) };
    const maxSide = fixed.maxSide ?? 11;
    const side = () => {
      const length = Math.max(1 + random(maxSide), 1 + random(maxSide), fixed.minSide ?? (shape.wrap ? 3 : 1));
      return shape.wrap && shape.hex ? length + (length % 2) : length;
    };
    const [width, height] = [side(), side()];
    const unit = fixed.unit ?? {
      diagonals: shape.hex ? 'never' : this.pick(RULES),
      diagonalCost: this.maybe(3, DIAGONAL_COSTS),
      size: shape.hex ? undefined : this.maybe(3, [2, 2, 3]),
      costOf: this.maybe(4, COSTS_OF)?.(this.palette),
    };
    const walls = this.pick(unit.size > 1 ? [0, 2, 6] : [0, 3, 10, 25, 40]);
    const cost = () => (random(100) < walls ? Infinity : this.pick(this.palette));
    const rows = Array.from({ length: height }, () => Array.from({ length: width }, cost));
    if (walls <= 3 && random(2) === 0) drawLongWalls(rows, random);
    this.world = new World(rows, unit, shape);
    this.hasSteps = fixed.hasSteps ?? random(2) === 0;
    const steps = this.hasSteps ? this.pick([0, 2, 8, Math.floor((width * height) / (unit.size ?? 1) ** 2)]) : 0;
    for (let step = 0; step < steps; step++) this.world.edit(this.stepEdit());
    this.finder = this.world.finder();
  }

  pick(choices) {
    return choices[this.random(Math.max(1, choices.length))];
  }

  /** One of the choices once in `odds` times. */
  maybe(odds, choices) {
    return this.random(odds) === 0 ? this.pick(choices) : undefined;
  }

  point() {
    return { x: this.random(this.world.width), y: this.random(this.world.height) };
  }

  points(most) {
    return Array.from({ length: this.random(most + 1) }, () => this.point());
  }

  somePoints() {
    return this.random(3) === 0 ? this.points(this.pick([3, 3, 12, 40])) : this.point();
  }

  stepEdit() {
    const old = this.maybe(4, [...this.world.extras.values()]);
    const from = old?.from ?? this.point();
    const near = this.world.place(from.x + this.random(3) - 1, from.y + this.random(3) - 1);
    const to = old?.to ?? ((this.random(8) > 0 && near) || this.point());
    const extra = this.pick([Infinity, Infinity, Infinity, 0, this.palette[0], 3 * this.palette.at(-1)]);
    return { from, to, extra, both: this.random(2) === 0 };
  }

  /** Makes up to `most` edits, to the world and to the finder's grid. */
  edit(most = 2) {
    for (let left = this.random(most + 1); left > 0; left--) {
      const costEdit = { point: this.point(), cost: this.random(2) === 0 ? Infinity : this.pick(this.palette) };
      this.world.edit(this.hasSteps && this.random(2) === 0 ? this.stepEdit() : costEdit, this.finder.grid);
    }
  }

  /** An `extraCost` that is dense or sparse, with costs of the grid's kind or of another, as an array or a function. */
  extraCost() {
    const { width, height } = this.world;
    const choices = this.pick([
      this.palette,
      [1, 2, 9],
      [1, 3, 3, 3, Infinity],
      [Infinity],
      [0.5, 4],
      [200, 1e4],
      [1e9],
    ]);
    const odds = this.pick(choices.includes(Infinity) ? [4, 12, 60] : [1, 4, 60]);
    const extras = Array.from({ length: width * height }, () => this.maybe(odds, choices) ?? 0);
    return this.pick([extras, Float64Array.from(extras), (x, y) => extras[y * width + x]]);
  }

  maybeExtraCost() {
    return this.random(3) === 0 ? this.extraCost() : undefined;
  }

  rangeOptions() {
    const metric = this.maybe(2, METRICS);
    return { metric, within: this.maybe(2, metric === 'euclidean' ? [1, 1.5, 2.3, 4] : [0, 1, 2, 3, 5]) };
  }

  /** Every option that `canReach` takes too. */
  reachOptions() {
    const few = (most) => this.maybe(2, [this.points(Math.ceil(most / this.world.size ** 2))]);
    return { blocked: few(8), noStop: few(12), ...this.rangeOptions() };
  }

  findOptions() {
    if (this.random(4) === 0) return {};
    const ties = this.random(5);
    const options = {
      ...this.reachOptions(),
      closest: this.random(2) === 0,
      fewestTurns: ties === 0,
      straight: ties === 1,
      budget: this.maybe(4, [this.random(12) * this.pick(this.palette)]),
      extraCost: this.maybeExtraCost(),
    };
    return { ...options, freeGoal: !options.within && this.random(3) === 0 };
  }
}

/** Runs a check on `count` mixtures. A failure names the seed that repeats it. */
export function forMixtures(count, check, fixed = {}) {
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  fc.assert(
    fc.property(seeds, (seed) => {
      check(new Mixture(seed, fixed));
    }),
    runs(count),
  );
}

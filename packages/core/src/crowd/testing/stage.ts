// Sets up a crowd from a drawing, with the referee watching every tick.
import { Pathfinder } from '../../index.ts';
import { World } from '../../path/testing/world.ts';
import { Crowd } from '../index.ts';
import { refereed } from './referee.ts';

const COSTS = { '#': Infinity, '~': 5 };

export const at = (x, y) => ({ x, y });
export const pointOf = ({ x, y }) => ({ x, y });
export const range = (count) => Array.from({ length: count }, (_, index) => index);
export const field = (width, height) => range(height).map(() => '.'.repeat(width));

export class Stage {
  /** In the drawing `#` is a wall, `~` costs 5 and the rest costs 1. `unit` holds the usual finder's options. */
  constructor(drawing, { seed = 1, unit = {}, shape = {}, steps = [] } = {}) {
    const rows = drawing.map((row) => (typeof row === 'string' ? [...row].map((mark) => COSTS[mark] ?? 1) : row));
    this.world = new World(rows, unit, shape, steps);
    this.finder = this.world.finder();
    this.worlds = new Map([[this.finder, this.world]]);
    this.crowd = new Crowd(this.finder, { seed });
    this.refereedTick = refereed(this.crowd, ({ finder }) => this.worlds.get(finder));
    this.ticks = 0;
    /** Every report so far, by unit. */
    this.arrived = [];
    this.stuck = [];
  }

  /** A finder for another kind of unit. */
  kind(unit) {
    const { rows, shape, extras } = this.world;
    const finder = new Pathfinder(this.finder.grid, unit);
    this.worlds.set(finder, new World(rows, unit, shape, extras.values()));
    return finder;
  }

  /** Adds a unit, and gives it an order if there is a goal. */
  add(point, goal = undefined, options = {}) {
    const unit = this.crowd.add(point, options);
    if (goal) unit.goTo(goal);
    return unit;
  }

  edit(edit) {
    for (const world of this.worlds.values()) world.edit(edit, this.finder.grid);
  }

  tick(options) {
    const result = this.refereedTick(options);
    this.ticks++;
    this.arrived.push(...result.arrived);
    this.stuck.push(...result.stuck);
    return result;
  }

  /** Ticks until no unit is `'moving'` and none has moved for `quiet` ticks. Returns the tick of the last move. */
  settle({ most = 2000, quiet = 12, ...options } = {}) {
    let lastMove = this.ticks;
    for (const end = this.ticks + most; this.ticks < end; ) {
      if (this.tick(options).moves.length > 0) lastMove = this.ticks;
      if (this.ticks - lastMove >= quiet && this.crowd.units.every((unit) => unit.status !== 'moving')) return lastMove;
    }
    throw new Error(`The crowd has not come to rest in ${most} ticks:\n${this.draw()}`);
  }

  /** Units are letters, in capitals unless they are idle. */
  draw() {
    const markAt = (cost, point) => {
      const unit = this.crowd.unitAt(point);
      if (!unit) return cost === Infinity ? '#' : '.';
      return String.fromCharCode((unit.status === 'idle' ? 97 : 65) + (this.crowd.units.indexOf(unit) % 26));
    };
    return this.world.rows.map((row, y) => row.map((cost, x) => markAt(cost, at(x, y))).join('')).join('\n');
  }
}

// A crowd in which each unit gets a new random goal as soon as it arrives.
import { type Diagonals, Pathfinder, type Point, WALL } from '@gridquest/core';
import { Crowd, type CrowdUnit, type Tick, type TickOptions } from '@gridquest/core/crowd';
import { refereed } from '@gridquest/testing/crowd-referee';
import { groundOf } from '../crowd-ground.ts';
import { now } from '../measure.ts';
import { type CostMap, gridOf, makeQueries } from '../workloads.ts';

/** A wall that an edit has put up is taken down again this many edits later. */
const WALLS_STANDING = 10;
const POINTS_DRAWN = 100_000;

export interface TrafficOptions {
  readonly diagonals?: Diagonals;
  /** The referee checks every tick, which takes far longer than the tick. */
  readonly isRefereed?: boolean;
}

export class Traffic {
  readonly finder: Pathfinder;
  ticks = 0;
  arrivals = 0;
  stuck = 0;
  private longestEnded = 0;
  private readonly map: CostMap;
  private readonly points: Point[];
  private drawn = 0;
  private readonly walls: Point[] = [];
  private readonly orderedAt = new Map<CrowdUnit, number>();
  private tickCrowd: (options: TickOptions) => Tick = () => {
    throw new Error('Call populate first.');
  };
  private readonly options: TrafficOptions;

  /** Everything but the crowd, so that the crowd's memory can be measured by itself. */
  constructor(map: CostMap, seed: number, options: TrafficOptions = {}) {
    this.map = map;
    this.options = options;
    this.finder = new Pathfinder(gridOf(map), { diagonals: options.diagonals });
    this.points = makeQueries(map, POINTS_DRAWN / 2, seed).flatMap(({ from, to }) => [from, to]);
    for (let left = 20; left > 0; left--) this.finder.find(this.draw(), this.draw());
  }

  /** The most ticks that any order has taken, those still under way included. */
  get longestOrder(): number {
    return Math.max(this.longestEnded, this.ticks - Math.min(...this.orderedAt.values()));
  }

  populate(count: number): this {
    const crowd = new Crowd(this.finder);
    while (this.orderedAt.size < count) {
      const point = this.draw();
      if (!crowd.unitAt(point)) this.order(crowd.add(point));
    }
    const ground = groundOf(this.map, this.finder.diagonals);
    this.tickCrowd = this.options.isRefereed ? refereed(crowd, () => ground) : (options) => crowd.tick(options);
    return this;
  }

  /** Puts up a wall, and takes down an earlier one. The referee's map is left as it was. */
  edit(): void {
    const { grid } = this.finder;
    this.walls.push(this.draw());
    grid.setCost(this.walls.at(-1)!, WALL);
    const old = this.walls.length > WALLS_STANDING ? this.walls.shift() : undefined;
    if (old) grid.setCost(old, this.map.costs[old.y * grid.width + old.x]!);
  }

  /** One tick and the new orders that follow it. Returns the milliseconds that they took. */
  tick(options: TickOptions = {}): number {
    const start = now();
    const { arrived, stuck } = this.tickCrowd(options);
    this.ticks++;
    for (const unit of arrived) {
      this.longestEnded = Math.max(this.longestEnded, this.ticks - this.orderedAt.get(unit)!);
      this.order(unit);
    }
    this.arrivals += arrived.length;
    this.stuck += stuck.length;
    return now() - start;
  }

  private order(unit: CrowdUnit): void {
    unit.goTo(this.draw());
    this.orderedAt.set(unit, this.ticks);
  }

  private draw(): Point {
    return this.points[this.drawn++ % POINTS_DRAWN]!;
  }
}

import { Grid, Pathfinder, type Point, WALL } from '@gridquest/core';
import { Crowd, type CrowdUnit, type UnitStatus } from '@gridquest/core/crowd';
import type { Scene } from './scenes.ts';

export const COSTS = { floor: 1, mud: 5, wall: WALL } as const;

export type Ground = keyof typeof COSTS;

/** A browser's clock is too coarse to time one tick, so the time shown is the mean of this many. */
const TICKS_TIMED = 25;

/** A scene's ground, as it has been painted, and the crowd on it. */
export class Yard {
  readonly scene: Scene;
  readonly grid: Grid;
  crowd!: Crowd;
  arrived = 0;
  /** Counts the edits, for a picture that keeps its ground. */
  edits = 0;
  /** Where they were last told to gather. */
  flag: Point | undefined;
  /** The cells that units left in the last tick. */
  cameFrom: Map<CrowdUnit, Point> = new Map();
  teams: Map<CrowdUnit, number> = new Map();
  readonly #finder: Pathfinder;
  readonly #random: () => number;
  #direct!: () => void;
  #times: number[] = [];

  constructor(scene: Scene, random: () => number = Math.random) {
    this.scene = scene;
    this.grid = Grid.from(scene.width, scene.height, (x, y) => (scene.isWall(x, y) ? WALL : 1));
    this.#finder = new Pathfinder(this.grid);
    this.#random = random;
    this.populate(scene.units.usual);
  }

  /** Undefined before the first tick. */
  get millisecondsPerTick(): number | undefined {
    return this.#times.length === 0 ? undefined : this.#times.reduce((sum, time) => sum + time) / this.#times.length;
  }

  count(status: UnitStatus): number {
    return this.crowd.units.filter((unit) => unit.status === status).length;
  }

  /** Starts again with new units. What has been painted stays. */
  populate(count: number): void {
    this.crowd = new Crowd(this.#finder, { seed: this.#random() });
    this.#direct = this.scene.cast(this.crowd, count, this.#random);
    this.teams = new Map(this.crowd.units.map((unit) => [unit, this.scene.teamAt(unit)]));
    this.cameFrom = new Map();
    this.arrived = 0;
    this.flag = undefined;
    this.#times = [];
    if (this.scene.tool === 'gather') this.gather({ x: this.grid.width >> 1, y: this.grid.height >> 1 });
  }

  paint(cell: Point, ground: Ground): void {
    this.grid.setCost(cell, COSTS[ground]);
    this.edits++;
  }

  gather(point: Point): void {
    this.flag = point;
    this.crowd.gather(this.crowd.units, point);
  }

  tick(): void {
    // The scene waits for a gathering to end, and in the gathering scene has no orders of its own.
    if (this.flag === undefined || this.count('moving') === 0) {
      if (this.scene.tool !== 'gather') this.flag = undefined;
      this.#direct();
    }
    this.#leaveWalls();
    const start = performance.now();
    const { moves, arrived } = this.crowd.tick();
    this.#times = [...this.#times.slice(1 - TICKS_TIMED), performance.now() - start];
    this.cameFrom = new Map(moves.map(({ unit, from }) => [unit, from]));
    this.arrived += arrived.length;
  }

  /** An idle unit would stay under a wall that was painted on it. */
  #leaveWalls(): void {
    for (const unit of this.crowd.units) {
      if (unit.status !== 'idle' || unit.finder.costAlong([unit]) === 0) continue;
      const refuge = unit.finder.nearestOpen(unit);
      if (refuge) unit.goTo(refuge);
    }
  }
}

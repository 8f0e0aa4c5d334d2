import { type Field, Grid, Pathfinder, type Point, WALL } from '@gridquest/core';

export const COSTS = { floor: 1, mud: 5, wall: WALL } as const;

export type Ground = keyof typeof COSTS;

export interface Unit {
  /** The cell that it is leaving, and the cell that it is entering. They are the same while it stands. */
  from: Point;
  to: Point;
  /** How much of that step is done, from 0 to 1. */
  done: number;
  /** From 0 to 1. They set its pace and its place within a cell, so that a crowd does not walk in single file. */
  readonly traits: readonly [number, number, number];
}

/** Units that all follow one field to a flag. One that arrives starts again somewhere else. */
export class Crowd {
  readonly grid: Grid;
  readonly units: Unit[] = [];
  flag: Point;
  arrived = 0;
  searches = 0;

  readonly #finder: Pathfinder;
  readonly #random: () => number;
  #field: Field | undefined;
  /** Where units may start, and the field that this was worked out from. */
  #starts: { field: Field; cells: Point[] } | undefined;

  constructor(grid: Grid, flag: Point, random: () => number = Math.random) {
    this.grid = grid;
    this.flag = flag;
    this.#finder = new Pathfinder(grid, { diagonals: 'no-walls' });
    this.#random = random;
  }

  /** A field is a snapshot, so it is searched again after edits: once, however many there were. */
  get field(): Field {
    if (!this.#field) this.searches++;
    this.#field ??= this.#finder.field(this.flag);
    return this.#field;
  }

  /** How many units have no way to the flag. */
  get stuck(): number {
    return this.units.filter((unit) => this.field.costAt(unit.to) === Infinity).length;
  }

  resize(count: number): void {
    this.units.splice(count);
    while (this.units.length < count) {
      const at = this.#somewhere();
      this.units.push({ from: at, to: at, done: 1, traits: [this.#random(), this.#random(), this.#random()] });
    }
  }

  /** The flag's own cell stays as it is. Units under a new wall start again. */
  paint(cell: Point, ground: Ground): void {
    if (isSame(cell, this.flag) || this.grid.getCost(cell) === COSTS[ground]) return;
    this.grid.setCost(cell, COSTS[ground]);
    this.#field = undefined;
    if (ground !== 'wall') return;
    for (const unit of this.units) {
      if (isSame(cell, unit.to) || isSame(cell, unit.from)) this.#restart(unit);
    }
  }

  moveFlag(cell: Point): void {
    if (isSame(cell, this.flag) || this.grid.getCost(cell) === WALL) return;
    this.flag = cell;
    this.#field = undefined;
  }

  /** Lets time pass. A unit of middling pace crosses one cell of floor in a time of 1. */
  advance(time: number): void {
    for (const unit of this.units) {
      const length = Math.hypot(unit.to.x - unit.from.x, unit.to.y - unit.from.y) || 1;
      unit.done += (time * (0.75 + unit.traits[0] / 2)) / (length * this.grid.getCost(unit.to));
      if (unit.done < 1) continue;
      if (isSame(unit.to, this.flag)) {
        this.arrived++;
        this.#restart(unit);
      } else {
        unit.from = unit.to;
        unit.to = this.field.next(unit.from) ?? unit.from;
        unit.done %= 1;
      }
    }
  }

  #restart(unit: Unit): void {
    unit.from = unit.to = this.#somewhere();
    unit.done = 0;
  }

  /** A cell with a way to the flag, or else a closed pen would collect every unit in time. */
  #somewhere(): Point {
    const { grid, field } = this;
    if (this.#starts?.field !== field) {
      const open = grid.toRows().flatMap((row, y) => row.flatMap((cost, x) => (cost === WALL ? [] : { x, y })));
      const connected = open.filter((cell) => field.next(cell));
      this.#starts = { field, cells: connected.length > 0 ? connected : open };
    }
    const { cells } = this.#starts;
    return cells[Math.floor(this.#random() * cells.length)]!;
  }
}

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

const YARD = [
  '..............................',
  '.......#......................',
  '.......#.......#######........',
  '.......#.............#........',
  '..##...#.............#...###..',
  '..##...#....~~~......#........',
  '...........~~~~~..............',
  '...........~~~~~~.............',
  '.......#...~~~~~~....#........',
  '.......#....~~~~~....#....E...',
  '.......#.....~~~.....#........',
  '...#####.............#........',
  '.......#.............######...',
  '.......#.....#................',
  '.~~..........#................',
  '.~~~.........#####.....~~~....',
  '..~~...#..............~~~~....',
  '.......#......................',
];

/** The yard that a visitor finds. On a narrow screen it stands on end. */
export function startingCrowd(upright: boolean): Crowd {
  const turned = ({ x, y }: Point): Point => (upright ? { x: y, y: x } : { x, y });
  const size = turned({ x: YARD[0]!.length, y: YARD.length });
  const grid = Grid.from(size.x, size.y, (x, y) => {
    const cell = turned({ x, y });
    return { '#': COSTS.wall, '~': COSTS.mud }[YARD[cell.y]![cell.x]!] ?? COSTS.floor;
  });
  const y = YARD.findIndex((row) => row.includes('E'));
  return new Crowd(grid, turned({ x: YARD[y]!.indexOf('E'), y }));
}

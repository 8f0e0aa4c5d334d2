// The hunt by brute force, straight from its rules. It shares no code with the solver.
import fc from 'fast-check';
import type { Point } from '../../grid/point.ts';
import type { Dig, HuntBoard } from '../index.ts';

export class Reference {
  /** Along each row from the bottom row up. The other members speak of squares by their place in this list. */
  readonly points: Point[] = [];
  readonly all: number[];
  readonly distances: number[][];
  private readonly known = new Map<string, boolean>();

  constructor({ width, height, cave }: HuntBoard) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (cave?.[height - 1 - y][x] !== '#') this.points.push({ x, y });
    }
    this.all = [...this.points.keys()];
    const distances = this.points.map((a) =>
      this.points.map((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)).map((apart) => (apart < 2 ? apart : Infinity)),
    );
    for (const via of this.all) {
      for (const row of distances)
        for (const to of this.all) row[to] = Math.min(row[to], row[via] + distances[via][to]);
    }
    this.distances = distances;
  }

  squareOf(point: Point): number {
    return this.points.findIndex(({ x, y }) => x === point.x && y === point.y);
  }

  candidates(digs: readonly Dig[]): number[] {
    return digs.reduce(
      (set, dig) => set.filter((square) => this.distances[this.squareOf(dig)][square] === dig.distance),
      this.all,
    );
  }

  /** The candidates that each answer leaves. */
  answers(set: number[], dig: number): Map<number, number[]> {
    const answers = new Map<number, number[]>();
    for (const square of set) {
      const distance = this.distances[dig][square];
      answers.set(distance, [...(answers.get(distance) ?? []), square]);
    }
    return answers;
  }

  digsNeeded(set: number[]): number {
    let digs = 1;
    while (!this.isEnough(set, digs)) digs++;
    return digs;
  }

  /** The digs needed in the worst case by a player who starts with `dig`, that one included. */
  digsStartingWith(set: number[], dig: number): number {
    return 1 + Math.max(...[...this.answers(set, dig)].map(([distance, left]) => distance && this.digsNeeded(left)));
  }

  slyAnswer(set: number[], dig: number): number {
    return [...this.answers(set, dig)]
      .map(([distance, left]) => [distance && this.digsNeeded(left), left.length, distance])
      .sort((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2])[0][2];
  }

  /** The chance that digging random candidates finds a sly treasure within `digs`. */
  chanceWithin(set: number[], digs: number): number {
    if (digs === 0) return 0;
    let total = 0;
    for (const dig of set) {
      const distance = this.slyAnswer(set, dig);
      total += distance === 0 ? 1 : this.chanceWithin(this.answers(set, dig).get(distance)!, digs - 1);
    }
    return total / set.length;
  }

  private isEnough(set: number[], digs: number): boolean {
    if (digs === 1) return set.length === 1;
    const key = `${digs}:${set}`;
    if (!this.known.has(key)) {
      const works = (dig: number): boolean =>
        [...this.answers(set, dig)].every(([distance, left]) => distance === 0 || this.isEnough(left, digs - 1));
      this.known.set(key, this.all.some(works));
    }
    return this.known.get(key)!;
  }
}

/** Random rubble, with all but its largest stretch of floor filled in. */
export function smallCaves(maxSide: number): fc.Arbitrary<HuntBoard> {
  const side = fc.integer({ min: 2, max: maxSide });
  return fc.tuple(side, side, fc.integer({ min: 10, max: 45 })).chain(([width, height, percent]) => {
    const length = width * height;
    return fc.noBias(fc.array(fc.nat(99), { minLength: length, maxLength: length })).map((draws) => {
      const rowsOf = (isOpen: (x: number, y: number) => boolean): string[] =>
        Array.from({ length: height }, (_, row) =>
          Array.from({ length: width }, (_, x) => (isOpen(x, height - 1 - row) ? '.' : '#')).join(''),
        );
      const rubble = rowsOf((x, y) => x + y === 0 || draws[y * width + x] >= percent);
      const reference = new Reference({ width, height, cave: rubble });
      const reach = (row: number[]): number => row.filter(Number.isFinite).length;
      const largest = reference.distances.reduce((a, b) => (reach(b) > reach(a) ? b : a));
      return { width, height, cave: rowsOf((x, y) => Number.isFinite(largest[reference.squareOf({ x, y })])) };
    });
  });
}

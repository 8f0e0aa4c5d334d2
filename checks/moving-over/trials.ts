// What the tests of all three libraries share: seeded maps, and a way to run the page's own code.
import { Grid, Pathfinder, type Point, WALL } from '@gridquest/core';
import { fieldOfView, smooth } from '@gridquest/core/sight';

export const WIDTH = 12;
export const HEIGHT = 9;

/** Tile 0 is floor and 1 a wall. Both ends are on floor, and differ. */
export interface Trial {
  readonly tiles: number[][];
  readonly from: Point;
  readonly to: Point;
  /** Some other cells. */
  readonly spots: Point[];
}

/** The same maps on every call, with tiles drawn evenly from `palette`. */
export function trials(palette: readonly number[] = [0, 0, 0, 0, 0, 1, 1]): Trial[] {
  let state = 1;
  const below = (count: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return Array.from({ length: 120 }, () => {
    const tiles = Array.from({ length: HEIGHT }, () =>
      Array.from({ length: WIDTH }, () => palette[below(palette.length)]!),
    );
    const cells = new Set<number>();
    while (cells.size < 14) cells.add(below(WIDTH * HEIGHT));
    const [from, to, ...spots] = Array.from(cells, (cell) => ({ x: cell % WIDTH, y: Math.floor(cell / WIDTH) }));
    for (const { x, y } of [from!, to!]) tiles[y]![x] = 0;
    return { tiles, from: from!, to: to!, spots };
  });
}

/** Runs code from the page, with Gridquest's names and those in `scope` at hand. Gives its last statement's value. */
export function run(code: string, scope: Record<string, unknown> = {}): unknown {
  const names = { Grid, Pathfinder, WALL, fieldOfView, smooth, width: WIDTH, height: HEIGHT, ...scope };
  return new Function(...Object.keys(names), 'code', 'return eval(code)')(...Object.values(names), code);
}

/** A finder over a matrix of 0 and 1, with options as the page writes them. */
export function finderOver(tiles: number[][], options = ''): Pathfinder {
  return run(`new Pathfinder(Grid.fromMatrix(tiles, { wall: 1 }), { ${options} })`, { tiles }) as Pathfinder;
}

/** What another library's path costs by our rules, and what ours does. Either is `Infinity` where there is none. */
export function costs(finder: Pathfinder, { from, to }: Trial, path: readonly Point[] | null): [number, number] {
  const theirs = path?.length ? finder.costAlong(path) : Infinity;
  if (path?.length && theirs === Infinity) throw new Error(`We forbid a step of ${JSON.stringify(path)}.`);
  const rounded = (cost: number): number => Math.round(cost * 1e6) / 1e6;
  return [rounded(theirs), rounded(finder.find(from, to).cost ?? Infinity)];
}

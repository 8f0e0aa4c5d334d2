// A teacher's version of the maze. Inside `check` a maze keeps the usual symbols, with its floors from the cheapest up as
// . R and D, and no border. It takes the variant's form only where a program or a person sees it.
import { Grid, Pathfinder, type PathResult } from '@gridquest/core';
import { type Notation, USUAL_NOTATION } from '@gridquest/core/internal';
import { type Maze, SQUARE_NAMES, type Square, squareAt } from '@gridquest/core/maze';
import { CommandError } from '../../failure.ts';

export const FLOORS: readonly Square[] = ['.', 'R', 'D'];

const SEPARATORS = { space: ' ', tab: '\t', comma: ',', none: '' } as const;

export interface Variant extends Notation {
  readonly names: Readonly<Record<Square, string>>;
  /** The kinds of floor that it has. */
  readonly floors: readonly Square[];
  readonly hasBorder: boolean;
  /** A route need not be a cheapest one. */
  readonly takesAnyRoute: boolean;
}

export const USUAL_VARIANT: Variant = {
  ...USUAL_NOTATION,
  names: SQUARE_NAMES,
  floors: FLOORS,
  hasBorder: false,
  takesAnyRoute: false,
};

export interface PricedMaze extends Maze {
  readonly costs: Variant['costs'];
}

/** How a maze is written for the program. */
export interface MazeLayout {
  readonly separator?: keyof typeof SEPARATORS | undefined;
  readonly sizeLine?: boolean | undefined;
}

export function hasUsualCosts({ costs }: Variant): boolean {
  return FLOORS.every((floor) => costs[floor] === USUAL_VARIANT.costs[floor]);
}

/** Symbols with each floor that the variant lacks replaced by its dearest one. */
export function fitted(symbols: string, { floors }: Variant): string {
  return symbols.replace(/[RD]/g, (floor) => (floors.includes(floor as Square) ? floor : floors.at(-1)!));
}

export function cheapestRoute(maze: PricedMaze): PathResult {
  const grid = Grid.from(maze.width, maze.height, (x, y) => maze.costs[squareAt(maze, { x, y })] || 1);
  return new Pathfinder(grid).find(maze.start, maze.ends, { freeGoal: true });
}

/** The maze as a program is given it: inside a ring of stone, if the variant has one and the maze does not already. */
export function asGiven(maze: PricedMaze, { hasBorder }: Variant): PricedMaze {
  const { rows, width, height, start, ends } = maze;
  const edges = [rows[0], rows.at(-1), ...rows.map((row) => row[0]! + row.at(-1))].join('');
  if (!hasBorder || /^#+$/.test(edges)) return maze;
  const stone = '#'.repeat(width + 2);
  const [movedStart, ...movedEnds] = [start, ...ends].map(({ x, y }) => ({ x: x + 1, y: y + 1 }));
  const ringed = [stone, ...rows.map((row) => `#${row}#`), stone];
  return { ...maze, rows: ringed, width: width + 2, height: height + 2, start: movedStart!, ends: movedEnds };
}

export function mazeWriter({ symbols }: Variant, { separator, sizeLine }: MazeLayout): (maze: Maze) => string {
  const used = Object.values(symbols);
  const between = SEPARATORS[separator ?? (used.includes(' ') ? 'none' : 'space')];
  if (used.includes(between)) {
    throw new CommandError(
      'usage',
      `A ${separator} is one of the variant's squares, so it cannot also go between them.`,
    );
  }
  return ({ rows, width, height }) =>
    (sizeLine ? `${height} ${width}\n` : '') +
    rows.map((row) => `${Array.from(row, (square) => symbols[square as Square]).join(between)}\n`).join('');
}

/** The legend that reads a file in the variant's symbols as a maze in the usual ones. */
export function legendOf({ symbols, floors }: Variant): string {
  const named = (square: Square): string =>
    ({ ' ': 'space', ',': 'comma', '=': 'equals' })[symbols[square]] ?? symbols[square];
  const costs = floors.map((floor) => `${named(floor)}=${USUAL_VARIANT.costs[floor]}`);
  return [`${named('S')}=start`, `${named('E')}=end`, `${named('#')}=wall`, ...costs].join(',');
}

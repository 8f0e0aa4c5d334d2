import type { Point } from '@gridquest/core';
import { formatMoves, type Grade, type Maze, type Square } from '@gridquest/core/maze';
import { cheapestRoute, type PricedMaze, type Variant } from './variant.ts';

const ARROWS: Readonly<Record<string, string>> = { U: '↑', D: '↓', L: '←', R: '→' };
const CELL_WIDTH = 3;
const GAP = 4;
const PAGE_WIDTH = 100;
const LONGEST_SIDE_DRAWN = 32;

/** The maze under a title and its column numbers, with an arrow on each square of a route towards the next. */
function panel(title: string, { rows, width }: Maze, route: readonly Point[], { symbols }: Variant): string[] {
  const moves = formatMoves(route);
  const arrows = new Map([...moves].map((move, at) => [route[at]!.y * width + route[at]!.x, ARROWS[move]!]));
  const line = (cells: readonly (string | number)[]): string =>
    cells.map((cell) => String(cell).padEnd(CELL_WIDTH)).join('');
  const cell = (square: string, arrow = ''): string =>
    square === '.' && arrow ? arrow : symbols[square as Square] + arrow;
  return [
    title,
    line(['', ...Array(width).keys()]),
    ...rows.map((row, y) => line([y, ...[...row].map((square, x) => cell(square, arrows.get(y * width + x)))])),
  ];
}

/** The program's route beside a cheapest one, or above it where the two would not fit. */
export function routesPicture(maze: PricedMaze, grade: Grade | undefined, variant: Variant): string[] {
  if (Math.max(maze.width, maze.height) > LONGEST_SIDE_DRAWN) {
    return [`It is too large to draw, at ${maze.height} × ${maze.width}. --json gives its text.`];
  }
  const { path = [], cost } = cheapestRoute(maze);
  const best = panel(cost === undefined ? 'There is no path' : `A cheapest route: ${cost}`, maze, path, variant);
  if (!grade || grade.cheapest || grade.path.length < 2) return best.map((line) => line.trimEnd());
  const own = panel(grade.legal ? `Its route: ${grade.cost}` : 'Its legal steps', maze, grade.path, variant);
  const columns = Math.max(...own.map((line) => line.length)) + GAP;
  const lines =
    2 * columns > PAGE_WIDTH ? [...own, '', ...best] : own.map((line, at) => line.padEnd(columns) + best[at]);
  return lines.map((line) => line.trimEnd());
}

import { type Point, WALL } from '@gridquest/core';
import { type Square, squareAt } from '@gridquest/core/maze';
import type { GridMap } from '@gridquest/formats';
import { paint } from '../io/style.ts';
import { costText, counted } from '../io/wording.ts';
import { type Cell, cellLine, ROUTE_STYLE, ruler, SQUARE_STYLES } from '../terminal/cell.ts';

/** A larger board is summed up, unless the person asks for all of it. */
const MOST_ROWS = 100;
const MOST_COLUMNS = 100;

/** By the step's `y + 1`, then its `x + 1`. */
const ARROWS = ['↖↑↗', '← →', '↙↓↘'];

/** Formats in which people wrote the costs, and so expect to see even the 1s. */
const NUMBER_FORMATS = ['csv', 'digits', 'json'];

/** What to draw over a cell: a `text` in place of its own, or a one-character `mark` after it. */
export interface Overlay extends Partial<Cell> {
  readonly mark?: string;
}

export type Overlays = readonly (readonly [Point, Overlay])[];

function squareCell(square: Square): Cell {
  return { text: square, styles: SQUARE_STYLES[square] };
}

function groundAt({ format, grid, maze }: GridMap, point: Point): Cell {
  if (maze) return squareCell(squareAt(maze, point));
  const cost = grid.getCost(point);
  if (cost === WALL) return squareCell('#');
  if (NUMBER_FORMATS.includes(format)) return { text: costText(cost), styles: [] };
  return cost === 1 ? squareCell('.') : { text: costText(cost), styles: ['yellow'] };
}

/** An end whose own cost counts keeps its number, with the letter after it. */
function endOverlays(map: GridMap): Overlays {
  const overlay = (point: Point, letter: 'S' | 'E', free: boolean): readonly [Point, Overlay] => {
    const bare = free || groundAt(map, point).text === '.';
    return [point, bare ? squareCell(letter) : { mark: letter, styles: SQUARE_STYLES[letter] }];
  };
  const start = map.start ? [overlay(map.start, 'S', map.freeStart)] : [];
  return [...start, ...map.ends.map((end) => overlay(end, 'E', map.freeGoal))];
}

/** An arrow on each cell of a route, pointing at the next, and a star on the last if that is short of an end. */
export function routeOverlays({ ends }: GridMap, path: readonly Point[]): Overlays {
  return path.flatMap((point, at): Overlays => {
    const next = path[at + 1];
    if (next) return [[point, { mark: ARROWS[next.y - point.y + 1]![next.x - point.x + 1]! }]];
    return ends.some(({ x, y }) => x === point.x && y === point.y) ? [] : [[point, { mark: '*' }]];
  });
}

export function blockedOverlays(blocked: readonly Point[] = []): Overlays {
  return blocked.map((point) => [point, { text: 'X', styles: ['bold', 'magenta'] }]);
}

/**
 * A map with row and column numbers, or one line in its place where it would flood the terminal.
 * @param overlays Called only for a map that is drawn. Later ones win.
 */
export function drawMap(map: GridMap, overlays: () => Overlays, full = false): string[] {
  const { width, height } = map.grid;
  const size = `${counted(height, 'row')} by ${counted(width, 'column')}`;
  const summary = [`The board, ${size}, is too large to draw here. --full prints it all.`];
  if (!full && (height > MOST_ROWS || width > MOST_COLUMNS)) return summary;

  const over = new Map<number, Overlay>();
  for (const [{ x, y }, overlay] of [...endOverlays(map), ...overlays()]) {
    over.set(y * width + x, { ...over.get(y * width + x), ...overlay });
  }
  const cellAt = (x: number, y: number): Cell & Overlay => {
    const cell = { ...groundAt(map, { x, y }), ...over.get(y * width + x) };
    if (!cell.mark) return { ...cell, mark: ' ' };
    if (cell.text === '.') return { text: cell.mark, mark: ' ', styles: ROUTE_STYLE };
    return cell.styles.length > 0 ? cell : { ...cell, styles: ROUTE_STYLE };
  };

  let textWidth = 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) textWidth = Math.max(textWidth, cellAt(x, y).text.length);
  }
  const margin = String(height - 1).length + 1;
  const room = ((process.stdout.isTTY && process.stdout.columns) || Infinity) - margin;
  const roomy = width <= 25 && width * (textWidth + 2) <= room;
  const cellWidth = textWidth + (roomy ? 2 : 1);
  if (!full && width * cellWidth > room) return summary;

  const rows = Array.from({ length: height }, (_, y) => {
    const cells = Array.from({ length: width }, (_, x) => {
      const { text, mark, styles } = cellAt(x, y);
      return { text: `${text}${mark}`.padStart(cellWidth), styles };
    });
    return paint(`${y} `.padStart(margin), 'grey') + cellLine(cells).trimEnd();
  });
  return [' '.repeat(margin) + ruler(0, width, cellWidth), ...rows];
}

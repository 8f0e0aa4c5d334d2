import { type Point, WALL } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import { type Square, squareAt } from '@gridquest/core/maze';
import type { GridMap } from '@gridquest/formats';
import { Geometry } from '@gridquest/formats/geometry';
import { paint } from '../io/style.ts';
import { costText } from '../io/wording.ts';
import { type Cell, cellLine, ROUTE_STYLE, ruler, SQUARE_STYLES } from '../terminal/cell.ts';
import { ARROWS, arrowOf, LINK } from './step-arrow.ts';

/** A board with a longer side is summed up, unless the person asks for all of it. */
const LONGEST_SIDE = 100;
/** A wider board has no space between its cells. */
const WIDEST_ROOMY = 25;

/** Formats in which people wrote the costs, and so expect to see even the 1s. */
const NUMBER_FORMATS = ['csv', 'digits', 'json'];

/** What may follow a cell's text: nothing, an end's letter, or where the route goes next. */
const MARKS = ` SE${ARROWS}${LINK}`;

/** What to draw over a map. */
export interface Drawing {
  readonly route?: readonly Point[] | undefined;
  readonly blocked?: readonly Point[] | undefined;
  /** Cells to show with the cost of getting there. */
  readonly reached?: readonly (Point & { readonly cost: number })[];
  /** Draw the board however large it is. */
  readonly full?: boolean | undefined;
}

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

/** Gives each cell as its text and then one character of {@link MARKS}. */
function cellReader(map: GridMap, { route = [], blocked = [], reached = [] }: Drawing): (point: Point) => Cell {
  const { width, height } = map.grid;
  const keyOf = ({ x, y }: Point) => y * width + x;
  const geometry = new Geometry(map.grid);
  const covers = new Map<number, Cell>();
  // A byte a cell, because a route may have millions.
  const marks = new Uint8Array(width * height);

  const last = route.at(-1);
  if (last) marks[keyOf(last)] = MARKS.indexOf('*');
  for (const point of blocked) covers.set(keyOf(point), { text: 'X', styles: ['bold', 'magenta'] });
  const placeEnd = (point: Point, letter: 'S' | 'E', free: boolean) => {
    const { text } = groundAt(map, point);
    // An end whose own cost counts keeps its number, with the letter after it.
    const bare = text === '.' || (free && text !== '#');
    covers.set(keyOf(point), { text: bare ? letter : text, styles: SQUARE_STYLES[letter] });
    marks[keyOf(point)] = bare ? 0 : MARKS.indexOf(letter);
  };
  if (map.start) placeEnd(map.start, 'S', map.freeStart);
  for (const end of map.ends) placeEnd(end, 'E', map.freeGoal);
  const costs = new Float64Array(reached.length > 0 ? width * height : 0).fill(Number.NaN);
  for (const cell of reached) costs[keyOf(cell)] = cell.cost;
  const reachedCell = (cost = Number.NaN): Cell | undefined =>
    Number.isNaN(cost) ? undefined : { text: `[${Number(cost.toFixed(2))}]`, styles: ROUTE_STYLE };
  for (let at = 1; at < route.length; at++) {
    const [from, to] = [route[at - 1]!, route[at]!];
    marks[keyOf(from)] = MARKS.indexOf(arrowOf(geometry, from, to));
  }

  return (point) => {
    const { text, styles } = reachedCell(costs[keyOf(point)]) ?? covers.get(keyOf(point)) ?? groundAt(map, point);
    const mark = MARKS[marks[keyOf(point)]!]!;
    if (mark !== ' ' && text === '.') return { text: `${mark} `, styles: ROUTE_STYLE };
    return { text: text + mark, styles: mark !== ' ' && styles.length === 0 ? ROUTE_STYLE : styles };
  };
}

/** The lines of a map with row and column numbers, or one line in their place where they would flood the terminal. */
export function* drawMap(map: GridMap, drawing: Drawing): Generator<string> {
  const { grid } = map;
  const { width, height } = grid;
  const size = `${counted(height, 'row')} by ${counted(width, 'column')}`;
  const summary = `The board, ${size}, is too large to draw here. --full prints it all.`;
  if (!drawing.full && Math.max(width, height) > LONGEST_SIDE) return yield summary;

  const cellAt = cellReader(map, drawing);
  let cellWidth = 2;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cellWidth = Math.max(cellWidth, cellAt({ x, y }).text.length);
  }
  const margin = String(height - 1).length + 1;
  const room = (process.stdout.columns || Infinity) - margin;
  // Rows of hexes are shifted by half a cell, which must be a whole number of characters.
  const hasShiftedRows = grid.hex?.endsWith('r') ?? false;
  const cellsAcross = hasShiftedRows ? width + 0.5 : width;
  const widen = (characters: number): number => (hasShiftedRows ? characters + (characters % 2) : characters);
  cellWidth = widen(cellWidth);
  if (!drawing.full && cellsAcross * cellWidth > room) return yield summary;
  if (width <= WIDEST_ROOMY && cellsAcross * widen(cellWidth + 1) <= room) cellWidth = widen(cellWidth + 1);

  const geometry = new Geometry(grid);
  const lineOf = (y: number, isShown: (x: number) => boolean): string => {
    const cells = Array.from({ length: width }, (_, x) => {
      const { text, styles } = isShown(x) ? cellAt({ x, y }) : { text: '', styles: [] };
      return { text: text.padStart(cellWidth), styles };
    });
    return cellLine(cells).trimEnd();
  };
  yield ' '.repeat(margin) + ruler(0, width, cellWidth);
  for (let y = 0; y < height; y++) {
    const label = paint(`${y} `.padStart(margin), 'grey');
    if (grid.hex?.endsWith('q')) {
      // Columns that sit half a cell lower get a line of their own.
      yield label + lineOf(y, (x) => !geometry.isShifted(x));
      yield ' '.repeat(margin) + lineOf(y, (x) => geometry.isShifted(x));
    } else yield label + ' '.repeat(geometry.isShifted(y) ? cellWidth / 2 : 0) + lineOf(y, () => true);
  }
  if (grid.steps().length > 0) {
    yield paint(`Thin walls, one-way steps and links show only in a picture (--out). ${LINK} takes a link.`, 'grey');
  }
}

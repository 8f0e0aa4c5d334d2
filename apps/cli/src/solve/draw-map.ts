import { type Point, WALL } from '@gridquest/core';
import { type Square, squareAt } from '@gridquest/core/maze';
import type { GridMap } from '@gridquest/formats';
import { paint } from '../io/style.ts';
import { costText, counted } from '../io/wording.ts';
import { type Cell, cellLine, ROUTE_STYLE, ruler, SQUARE_STYLES } from '../terminal/cell.ts';

/** A board with a longer side is summed up, unless the person asks for all of it. */
const LONGEST_SIDE = 100;
/** A wider board has no space between its cells. */
const WIDEST_ROOMY = 25;

/** Formats in which people wrote the costs, and so expect to see even the 1s. */
const NUMBER_FORMATS = ['csv', 'digits', 'json'];

/** What may follow a cell's text: nothing, an end's letter, or an arrow by a step's y and x, with a star for no step. */
const MARKS = ' SE↖↑↗←*→↙↓↘';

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
  for (const cell of reached)
    covers.set(keyOf(cell), { text: `[${Number(cell.cost.toFixed(2))}]`, styles: ROUTE_STYLE });
  for (let at = 1; at < route.length; at++) {
    const [from, to] = [route[at - 1]!, route[at]!];
    marks[keyOf(from)] = MARKS.indexOf('*') + 3 * (to.y - from.y) + to.x - from.x;
  }

  return (point) => {
    const { text, styles } = covers.get(keyOf(point)) ?? groundAt(map, point);
    const mark = MARKS[marks[keyOf(point)]!]!;
    if (mark !== ' ' && text === '.') return { text: `${mark} `, styles: ROUTE_STYLE };
    return { text: text + mark, styles: mark !== ' ' && styles.length === 0 ? ROUTE_STYLE : styles };
  };
}

/** The lines of a map with row and column numbers, or one line in their place where they would flood the terminal. */
export function* drawMap(map: GridMap, drawing: Drawing): Generator<string> {
  const { width, height } = map.grid;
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
  if (!drawing.full && width * cellWidth > room) return yield summary;
  if (width <= WIDEST_ROOMY && width * (cellWidth + 1) <= room) cellWidth++;

  yield ' '.repeat(margin) + ruler(0, width, cellWidth);
  for (let y = 0; y < height; y++) {
    const cells = Array.from({ length: width }, (_, x) => {
      const { text, styles } = cellAt({ x, y });
      return { text: text.padStart(cellWidth), styles };
    });
    yield paint(`${y} `.padStart(margin), 'grey') + cellLine(cells).trimEnd();
  }
}

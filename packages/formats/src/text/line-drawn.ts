import { type Grid, type GridquestError, type Point, WALL } from '@gridquest/core';
import type { DefaultEnds, Reading } from '../map/ends.ts';
import { withDefaults } from '../options/legend.ts';
import { checkArea, MAX_ITEMS, tooLarge } from '../options/limits.ts';
import type { Settings } from '../options/settings.ts';
import { errorAt, quote, type TextPlace } from '../read/messages.ts';
import { readCells } from './cells.ts';
import { commonSymbols } from './letters.ts';
import { type Line, skippedNote } from './lines.ts';
import { gcd, withPosts } from './postless.ts';
import type { Table } from './table.ts';

/** Room for the widest grid, drawn at four characters a cell. */
const LONGEST_LINE = 4 * MAX_ITEMS;

function inAscii(text: string): string {
  if (text.length > LONGEST_LINE)
    throw tooLarge(`A line of the drawing is past the limit of ${LONGEST_LINE} characters.`);
  return text
    .replace(/[─━═]/g, '-')
    .replace(/[│┃║]/g, '|')
    .replace(/[\u2500-\u257f]/g, '+');
}

/** Whether a line could be the top or bottom edge of a line-drawn maze. */
export function isEdge({ text }: Line): boolean {
  return (
    text.length <= LONGEST_LINE &&
    /^\s*[+o\u2500-\u257f]/.test(text) &&
    /^[+o][-+o SEGFAB]*[+o]$/.test(inAscii(text.trim())) &&
    /[-─━═]/.test(text)
  );
}

const MAX_ROOM_LINES = 12;

/** A maze of posts and thin walls, as a block grid: rooms at odd rows and columns, with walls or doors between. */
export function readLineDrawn(all: readonly Line[], settings: Settings): Reading {
  const filled = (withPosts(all) ?? all).filter(({ text }) => text.trim() !== '');
  const top = filled.findIndex(isEdge);
  const bottom = filled.findLastIndex((line) => isEdge(line) || /^\s*([|│]|[+o][- ]{2}|\+-)/.test(line.text));
  if (top < 0 || bottom <= top || !isEdge(filled[bottom]!)) {
    const cause = 'A line-drawn maze starts and ends with an edge such as +--+--+, and this one does not.';
    throw errorAt('malformed-input', { line: filled[bottom]?.number }, `${cause} Add the missing edge.`);
  }
  checkNoRoomsAbove(filled[top]!, filled[top - 1]);
  const indent = filled[top]!.text.search(/\S/);
  const lines = filled.slice(top, bottom + 1).map(({ text, number }) => {
    if (text.search(/\S/) < indent)
      throw misdrawn({ line: number, column: 1 }, 'This line starts left of the top edge.');
    return { text: inAscii(text.slice(indent)).trimEnd(), number };
  });
  const post = lines[0]!.text[0]!;
  const table = blockTable(lines, post, indent, settings);
  const symbols = withDefaults(commonSymbols(settings.legend), { '': 1, '|': WALL });
  const size = `${(table.height - 1) / 2} by ${(table.width - 1) / 2} rooms`;
  const notes = [
    ...skippedNote(filled.slice(0, top)),
    ...skippedNote(filled.slice(bottom + 1)),
    `Read a line-drawn maze of ${size} as a grid of ${table.height} by ${table.width} cells. Room r, c is cell 2r + 1, 2c + 1.`,
  ];
  const reading = readCells(table, { format: 'lines', symbols, notes }, settings);
  return { ...reading, defaults: defaultEnds(reading, post === 'o') };
}

/** Where the real top edge is mistyped, the first line of walls inside looks like one, and the rooms above like a title. */
function checkNoRoomsAbove({ text: edge }: Line, above: Line | undefined): void {
  if (!above || /\p{L}{2}|\d/u.test(above.text)) return;
  const sides = [edge.search(/\S/), edge.trimEnd().length - 1];
  if (!sides.some((column) => /[|│┃║]/.test(above.text[column] ?? ''))) return;
  const mend = 'Line the top edge up with the walls under it, and keep other marks off it.';
  throw errorAt('malformed-input', { line: above.number }, `These rooms have no top edge above them. ${mend}`);
}

function misdrawn(place: TextPlace, cause: string): GridquestError {
  return errorAt('malformed-input', place, `${cause} Draw every room the same size, with posts and walls lined up.`);
}

function blockTable(lines: readonly Line[], post: string, indent: number, settings: Settings): Table {
  // Rooms are as wide and as high as the spacing of the posts and of the lines that hold them.
  const span = lines[0]!.text.length - 1;
  let [across, down] = [span, lines.length - 1];
  lines.forEach(({ text, number }, y) => {
    if (text.length > span + 1)
      throw misdrawn({ line: number, column: indent + span + 2 }, 'This line is longer than the top edge.');
    if (text.includes(post) || text.includes('-')) down = gcd(down, y);
    for (let x = 0; x < text.length; x++) {
      if (text[x] === post || text[x] === '|') across = gcd(across, x);
      if (across < 2) throw misdrawn({ line: number, column: indent + x + 1 }, 'A post or wall is out of line.');
    }
    if (down < 2) throw misdrawn({ line: number }, 'A row of rooms is missing or extra.');
  });
  const [width, height] = [(2 * span) / across + 1, (2 * (lines.length - 1)) / down + 1];
  checkArea(width, height, settings);
  if (down > MAX_ROOM_LINES)
    throw tooLarge(`The maze's rooms are past the limit of ${MAX_ROOM_LINES} lines high.`, 'Draw them lower.');

  /** The characters that make up one cell of the block grid: a single one on a wall's line, or all between two. */
  const range = (cell: number, pitch: number): [number, number] => {
    const first = (cell >> 1) * pitch;
    return cell % 2 === 0 ? [first, first + 1] : [first + 1, first + pitch];
  };
  const place: Table['place'] = ({ x, y }) => ({
    line: lines[range(y, down)[0]]!.number,
    column: indent + range(x, across)[0] + 1,
  });
  const row = (y: number): string[] => {
    const parts = lines.slice(...range(y, down));
    return Array.from({ length: width }, (_, x) => {
      const [from, to] = range(x, across);
      const drawn = parts.map(({ text }) => text.slice(from, to)).join('');
      const isPost = x % 2 === 0 && y % 2 === 0;
      const isWhole = (x + y) % 2 === 1 && drawn.length === parts.length * (to - from) && /^(-+|\|+)$/.test(drawn);
      if (isPost ? ` -|${post}`.includes(drawn) : isWhole) return '|';
      if (isPost || /[-|]/.test(drawn)) {
        throw misdrawn(place({ x, y }), `${quote(drawn)} is neither a whole wall nor a gap.`);
      }
      return drawn.trim();
    });
  };
  return { width, height, row, place };
}

function defaultEnds({ grid, starts, ends }: Reading, isMicromouse: boolean): DefaultEnds {
  const { width, height } = grid;
  const marked = [...starts, ...ends];
  const gaps = gapsInBorder(grid).filter(
    ({ x, y }) => !marked.some((marker) => Math.abs(marker.x - x) + Math.abs(marker.y - y) < 2),
  );
  if (gaps.length > 0 && gaps.length === Number(starts.length === 0) + Number(ends.length === 0)) {
    const [startName, endName] = gaps[1]
      ? ['the first gap in the border', 'the other']
      : ['the gap in the border', 'the gap in the border'];
    return { start: gaps[0]!, startName, ends: gaps.slice(-1), endName };
  }
  if (!isMicromouse) {
    return {
      start: { x: 1, y: 1 },
      startName: 'the top left room',
      ends: [{ x: width - 2, y: height - 2 }],
      endName: 'the bottom right room',
    };
  }
  const middle = (cells: number): number[] =>
    cells % 4 === 1 ? [(cells - 3) / 2, (cells + 1) / 2] : [(cells - 1) / 2];
  const centre = middle(height).flatMap((y) => middle(width).map((x) => ({ x, y })));
  return {
    start: { x: 1, y: height - 2 },
    startName: 'the bottom left room',
    ends: centre,
    endName: 'the centre, as in micromouse',
  };
}

function gapsInBorder(grid: Grid): Point[] {
  const gaps: Point[] = [];
  for (let y = 0; y < grid.height && gaps.length < 100; y++) {
    const step = y === 0 || y === grid.height - 1 ? 1 : grid.width - 1;
    for (let x = 0; x < grid.width; x += step) if (grid.getCost({ x, y }) !== WALL) gaps.push({ x, y });
  }
  return gaps;
}

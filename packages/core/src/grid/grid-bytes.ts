// A grid as bytes. Version 1 has six parts, in which cells are counted row by row from 0:
//
//   1. width, height, hex layout and wrap, as 32-bit integers. The last two count from 1, with 0 for none
//   2. each cell's cost, with 0 for a wall: a byte each if every cost fits one, and otherwise a double each
//   3. a byte for each side of each cell, or nothing if no side has an extra: the extra, or a code for WALL or "listed"
//   4. the listed extras, as doubles
//   5. each link's two cells, as 32-bit integers
//   6. each link's extra, as a double
import { type ByteFormat, damaged, packBytes, unpackBytes } from '../base/bytes.ts';
import type { Cells } from './cells.ts';
import { isCost, isExtra, WALL } from './cost.ts';
import { type GridShape, HEX_LAYOUTS, WRAPS } from './shape.ts';

const FORMAT: ByteFormat = { magic: 'GQGR', version: 1, noun: 'a grid', maker: 'grid.toBytes()' };
const PARTS = 6;
// These belong to the saved format, and stay as they are however a grid holds its extras.
const LISTED = 254;
const FORBIDDEN = 255;

export function writeGrid(cells: Cells): Uint8Array {
  const { width, height, sides, steps } = cells;
  const costs = cells.wideCount > 0 ? new Float64Array(width * height) : new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = cells.cellWrapped(0, y);
    costs.set((cells.wide ?? cells.bytes).subarray(first, first + width), y * width);
  }
  const codes = new Uint8Array(steps?.sideCount ? width * height * sides : 0);
  const listed: number[] = [];
  const linkCells: number[] = [];
  const linkExtras: number[] = [];
  const numberOf = (cell: number): number => cells.pointAt(cell).y * width + cells.pointAt(cell).x;
  cells.forEachStep((from, to, extra) => {
    const side = cells.sideTowards(from, to);
    if (side < 0) {
      linkCells.push(numberOf(from), numberOf(to));
      linkExtras.push(extra);
      return;
    }
    const code = extra === WALL ? FORBIDDEN : Number.isInteger(extra) && extra < LISTED ? extra : LISTED;
    codes[numberOf(from) * sides + side] = code;
    if (code === LISTED) listed.push(extra);
  });
  const header = Int32Array.of(width, height, HEX_LAYOUTS.indexOf(cells.hex!) + 1, WRAPS.indexOf(cells.wrap!) + 1);
  const links = [Int32Array.from(linkCells), Float64Array.from(linkExtras)];
  return packBytes(FORMAT, [header, costs, codes, Float64Array.from(listed), ...links]);
}

/** @param makeWalls Makes a grid of walls, once the bytes are known to be long enough to fill it. */
export function readGrid<Grid extends { cells: Cells }>(
  bytes: Uint8Array,
  makeWalls: (width: number, height: number, shape: GridShape) => Grid,
): Grid {
  const { parts } = unpackBytes(FORMAT, bytes);
  check(parts.length === PARTS && parts[0]!.length === 16, 'their parts are wrong');
  const [width = 0, height = 0, hex = 0, wrap = 0] = integers(parts[0]!);
  const shape = { hex: HEX_LAYOUTS[hex - 1], wrap: WRAPS[wrap - 1] };
  check((hex === 0 || !!shape.hex) && (wrap === 0 || !!shape.wrap), 'their shape is unknown');
  const costs = parts[1]!.length === width * height ? parts[1]! : doubles(parts[1]!);
  check(width > 0 && height > 0 && costs.length === width * height, 'their size is wrong');

  const grid = makeWalls(width, height, shape);
  const { cells } = grid;
  const cellOf = (number: number): number => cells.cellWrapped(number % width, Math.floor(number / width));
  for (let number = 0; number < costs.length; number++) {
    const cost = costs[number] === 0 ? WALL : costs[number]!;
    check(isCost(cost), 'a cost is out of range');
    cells.set(cellOf(number), cost);
  }
  readSides(cells, parts[2]!, doubles(parts[3]!), cellOf);
  const linkCells = integers(parts[4]!);
  const linkExtras = doubles(parts[5]!);
  check(linkCells.length === 2 * linkExtras.length, 'their links are wrong');
  check(
    linkCells.every((number) => number >= 0 && number < costs.length),
    'a link is off the grid',
  );
  for (const [at, extra] of linkExtras.entries()) {
    const from = cellOf(linkCells[2 * at]!);
    const to = cellOf(linkCells[2 * at + 1]!);
    // In any other order, filling one cell's list could take time in proportion to its length squared.
    const isInOrder =
      at === 0 || (linkCells[2 * at]! - linkCells[2 * at - 2]! || linkCells[2 * at + 1]! - linkCells[2 * at - 1]!) > 0;
    check(isInOrder && from !== to && cells.sideTowards(from, to) < 0 && isExtra(extra), 'a link is wrong');
    cells.setStep(from, to, extra);
  }
  return grid;
}

function readSides(cells: Cells, codes: Uint8Array, listed: Float64Array, cellOf: (number: number) => number): void {
  const { width, height, sides } = cells;
  check(codes.length === 0 || codes.length === width * height * sides, 'their steps are wrong');
  let used = 0;
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at]!;
    if (code === 0) continue;
    const extra = code === FORBIDDEN ? WALL : code === LISTED ? listed[used++] : code;
    const from = cellOf(Math.floor(at / sides));
    const to = cells.neighbour(from, at % sides);
    const { x, y } = cells.pointAt(to);
    check(isExtra(extra) && cells.cellWrapped(x, y) !== 0, 'a step is wrong');
    cells.setStep(from, to, extra!);
  }
  check(used === listed.length, 'their steps are wrong');
}

function integers({ buffer, byteOffset, length }: Uint8Array): Int32Array {
  check(length % 4 === 0, 'their parts are wrong');
  return new Int32Array(buffer, byteOffset, length / 4);
}

function doubles({ buffer, byteOffset, length }: Uint8Array): Float64Array {
  check(length % 8 === 0, 'their parts are wrong');
  return new Float64Array(buffer, byteOffset, length / 8);
}

function check(isRight: boolean, cause: string): void {
  if (!isRight) throw damaged(FORMAT, cause);
}

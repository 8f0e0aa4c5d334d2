import { GridquestError, type Point } from '@gridquest/core';
import { commonWidth, counted } from '@gridquest/core/internal';
import { type MarkedGrid, markedGrid } from '../map/markers.ts';
import type { Advice, Limits } from '../map/types.ts';
import type { Meaning } from '../options/legend.ts';
import { checkArea } from '../options/limits.ts';
import { amended, ReadError } from '../read/advice.ts';
import { placeName, rowAndColumn, type TextPlace } from '../read/messages.ts';

/** A file's cells. Rows are split when asked for, so only one is in memory at a time. */
export interface Table<Cell = string> {
  readonly width: number;
  readonly height: number;
  row(y: number): ArrayLike<Cell>;
  place(cell: Point): TextPlace;
}

/** The grid that a table stands for. `meaningOf` may throw a GridquestError that has no place, and the cell's is added. */
export function fillGrid<Cell>(table: Table<Cell>, meaningOf: (cell: Cell) => Meaning, limits: Limits): MarkedGrid {
  checkArea(table.width, table.height, limits);
  let row: ArrayLike<Cell> = [];
  return markedGrid(table.width, table.height, (x, y) => {
    if (x === 0) row = table.row(y);
    try {
      return meaningOf(row[x]!);
    } catch (error) {
      throw placed(error, table.place({ x, y }), { x, y });
    }
  });
}

/** The error, with the place of the cell that caused it. */
export function placed(error: unknown, place: TextPlace, cell: Point): unknown {
  if (!(error instanceof GridquestError)) return error;
  return amended(error, [], (reason) => `${placeName(place) ?? `At ${rowAndColumn(cell)}`}: ${reason}`, place);
}

/** The length of every row. Throws at the first row that differs from most. */
export function checkWidths(
  widths: readonly number[],
  lineOf: (y: number) => number | undefined,
  advice?: Advice[],
): number {
  const usual = commonWidth(widths);
  const y = widths.findIndex((width) => width !== usual);
  if (y < 0) return usual;
  const line = lineOf(y);
  const cause = `${line ? `Line ${line}` : `Row ${y}`} has ${counted(widths[y]!, 'cell')}, but the others have ${usual}.`;
  throw new ReadError('ragged-rows', `${cause} Make every row the same length.`, advice, { line });
}

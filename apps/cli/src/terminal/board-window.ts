import type { Point } from '@gridquest/core';
import { paint } from '../io/style.ts';
import { type Cell, cellLine, ruler } from './cell.ts';
import type { Window } from './screen.ts';

/** A board to draw. Its points count from the top left. */
export interface BoardPicture {
  readonly width: number;
  readonly height: number;
  /** The widths that a cell may have, best first. A later one is taken where that fits the board in the window. */
  readonly cellWidths: readonly number[];
  /** Stays in view. */
  readonly focus: Point;
  /** Rows are numbered from the bottom, as a hunt's are. */
  readonly upwards?: boolean;
  cellAt(point: Point, cellWidth: number): Cell;
}

/** The border above and below, and the column numbers. */
export const BOARD_TRIM_ROWS = 3;
const SCROLL_MARGIN = 3;

/** The first cell in view along one axis. It moves as little as it can to keep a margin round the focus. */
function scrolled(first: number, focus: number, shown: number, total: number): number {
  const margin = Math.min(SCROLL_MARGIN, Math.floor((shown - 1) / 2));
  const near = Math.min(Math.max(first, focus + margin + 1 - shown), focus - margin);
  return Math.max(0, Math.min(near, total - shown));
}

function edge(left: string, right: string, length: number, arrow?: string): string {
  if (!arrow) return paint(left + '─'.repeat(length) + right, 'grey');
  const before = Math.floor((length - 1) / 2);
  return paint(left + '─'.repeat(before), 'grey') + arrow + paint('─'.repeat(length - 1 - before) + right, 'grey');
}

/** The part of a board that fits a window, which follows the focus. Arrows in the border point to the rest. */
export class BoardWindow {
  #left = 0;
  #top = 0;

  lines(picture: BoardPicture, room: Window): string[] {
    const { width, height, focus, upwards, cellWidths } = picture;
    const margin = String(height - 1).length + 1;
    const across = room.columns - margin - 2;
    const cellWidth = cellWidths.find((each) => each * width <= across) ?? cellWidths.at(-1)!;
    const columns = Math.max(1, Math.min(width, Math.floor(across / cellWidth)));
    const rows = Math.max(1, Math.min(height, room.rows - BOARD_TRIM_ROWS));
    const left = scrolled(this.#left, focus.x, columns, width);
    const top = scrolled(this.#top, focus.y, rows, height);
    [this.#left, this.#top] = [left, top];

    const body = Array.from({ length: rows }, (_, row) => {
      const y = top + row;
      const side = (more: boolean, arrow: string) => (more && row === rows >> 1 ? arrow : paint('│', 'grey'));
      const cells = Array.from({ length: columns }, (_, at) => picture.cellAt({ x: left + at, y }, cellWidth));
      const label = paint(`${upwards ? height - 1 - y : y} `.padStart(margin), y === focus.y ? 'bold' : 'grey');
      return label + side(left > 0, '◄') + cellLine(cells) + side(left + columns < width, '►');
    });
    const indent = ' '.repeat(margin);
    const box = [
      indent + edge('┌', '┐', columns * cellWidth, top > 0 ? '▲' : undefined),
      ...body,
      indent + edge('└', '┘', columns * cellWidth, top + rows < height ? '▼' : undefined),
    ];
    const numbers = `${indent} ${ruler(left, columns, cellWidth)}`;
    return upwards ? [...box, numbers] : [numbers, ...box];
  }
}

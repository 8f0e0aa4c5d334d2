import type { Square } from '@gridquest/core/maze';
import { paint, type Style } from '../io/style.ts';

/** One square of a board as it is drawn. Its text alone must tell what it is: colour only helps. */
export interface Cell {
  readonly text: string;
  readonly styles: readonly Style[];
}

export const SQUARE_STYLES: Readonly<Record<Square, readonly Style[]>> = {
  S: ['bold', 'green'],
  E: ['bold', 'green'],
  '.': ['grey'],
  R: ['bold', 'yellow'],
  D: ['bold', 'red'],
  '#': ['blue'],
};

export const ROUTE_STYLE: readonly Style[] = ['bold', 'cyan'];

/** A row of cells as one line, with one style code for each run of cells that share their styles. */
export function cellLine(cells: readonly Cell[]): string {
  let line = '';
  let run = '';
  cells.forEach(({ text, styles }, at) => {
    run += text;
    if (cells[at + 1]?.styles === styles) return;
    line += paint(run, ...styles);
    run = '';
  });
  return line;
}

/** Column numbers for cells that start at `first`, as many as fit, each ending one character before its cell does. */
export function ruler(first: number, count: number, cellWidth: number): string {
  const digits = String(first + count - 1).length;
  const every = [1, 2, 5, 10].find((step) => step * cellWidth > digits)!;
  let line = '';
  for (let at = 0; at < count; at++) {
    const label = String(first + at);
    const start = (at + 1) * cellWidth - 1 - label.length;
    if ((first + at) % every === 0 && start >= line.length) line = line.padEnd(start) + label;
  }
  return paint(line, 'grey');
}

export function stoneCell(width: number): Cell {
  return { text: '█'.repeat(width), styles: SQUARE_STYLES['#'] };
}

/** Text in the middle of a cell, or just left of it. */
export function centred(text: string, width: number): string {
  return text.padStart(Math.max(text.length, Math.floor((width + text.length) / 2))).padEnd(width);
}

import type { Point } from '@gridquest/core';
import { findCandidates, type HuntView, isFloor } from '@gridquest/core/hunt';
import { paint } from '../io/style.ts';
import type { BoardPicture } from '../terminal/board-window.ts';
import { type Cell, centred, stoneCell } from '../terminal/cell.ts';

const CANDIDATE: Cell = { text: '?', styles: ['yellow'] };
const RULED_OUT: Cell = { text: '·', styles: ['grey'] };
const TREASURE: Cell = { text: 'T', styles: ['bold', 'green'] };
const HINT: Cell = { text: '*', styles: ['bold', 'magenta'] };
const DISTANCE_STYLE: Cell['styles'] = ['bold', 'cyan'];

export function huntLegend(): string[] {
  const item = ({ text, styles }: Cell, meaning: string) => `${paint(text, ...styles)} ${meaning}`;
  return [
    item(CANDIDATE, 'can hold the treasure'),
    item(RULED_OUT, 'cannot'),
    item({ text: 'n', styles: DISTANCE_STYLE }, 'steps from it'),
    item(HINT, 'hint'),
  ];
}

/** The board with its digs and candidates. The cursor and the hint are in the hunt's coordinates. */
export function huntPicture(view: HuntView, cursor: Point, hint?: Point): BoardPicture {
  const { width, height, digs } = view;
  const keyOf = ({ x, y }: Point) => y * width + x;
  const distances = new Map(digs.map((dig) => [keyOf(dig), dig.distance]));
  const candidates = findCandidates(view);
  const digits = String(digs.reduce((most, dig) => Math.max(most, dig.distance), 0)).length;

  function contentAt(point: Point): Cell {
    const distance = distances.get(keyOf(point));
    if (distance !== undefined) return distance === 0 ? TREASURE : { text: String(distance), styles: DISTANCE_STYLE };
    if (!isFloor(view, point)) return { text: '#', styles: [] };
    if (hint && keyOf(hint) === keyOf(point)) return HINT;
    return candidates.has(point) ? CANDIDATE : RULED_OUT;
  }

  function cellAt({ x, y: row }: Point, cellWidth: number): Cell {
    const point = { x, y: height - 1 - row };
    const { text, styles } = contentAt(point);
    if (keyOf(point) === keyOf(cursor)) {
      const marked = text.length + 2 <= cellWidth ? `[${text}]` : `>${text}`;
      return { text: centred(marked, cellWidth), styles: ['bold', 'inverse'] };
    }
    if (text === '#') return stoneCell(cellWidth);
    // Always a space first, so that two distances never run together.
    return { text: ` ${centred(text, cellWidth - 1)}`, styles };
  }

  const cellWidths = [Math.max(3, digits + 1)];
  return { width, height, cellWidths, focus: { x: cursor.x, y: height - 1 - cursor.y }, upwards: true, cellAt };
}

import type { Point } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import { between, distance, type Line } from './marks.ts';
import type { Sheet } from './sheet.ts';

const ARC_PIECES = 24;

/** The curve that stands for a link. It is the same both ways, and bends towards the middle of the board. */
export function linkArc(sheet: Sheet, from: Point, to: Point): Line {
  const { board, cell } = sheet;
  if (from.x > to.x || (from.x === to.x && from.y > to.y)) return linkArc(sheet, to, from).toReversed();
  const [middle, length] = [between(from, to, 0.5), distance(from, to)];
  const [x, y] = [(to.y - from.y) / length, (from.x - to.x) / length];
  const isInward = (board.x + board.width / 2 - middle.x) * x + (board.y + board.height / 2 - middle.y) * y >= 0;
  const bend = Math.min(length * 0.3, Math.max(cell, Math.min(board.width, board.height) / 3)) * (isInward ? 1 : -1);
  const pull = pixel(middle.x + x * bend, middle.y + y * bend);
  return Array.from({ length: ARC_PIECES + 1 }, (_, piece) => {
    const share = piece / ARC_PIECES;
    return between(between(from, pull, share), between(pull, to, share), share);
  });
}

/** The last piece of an arc that stays `gap` pixels clear of its end, for an arrowhead. */
export function approachOf(arc: Line, gap: number): [Point, Point] {
  const end = arc.at(-1)!;
  const at = Math.max(
    0,
    arc.findLastIndex((point) => distance(point, end) >= gap),
  );
  const [from, to] = [arc[at]!, arc[at + 1] ?? end];
  const tip = between(from, to, Math.max(0, distance(from, end) - gap) / (distance(from, to) || 1));
  return [tip, pixel(tip.x + to.x - from.x, tip.y + to.y - from.y)];
}

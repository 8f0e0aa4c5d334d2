import type { Point } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import { COLOURS, type Colour } from './palette.ts';

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export type Line = readonly Point[];

/** Drawn in order over the terrain, in pixels. A stroke has round ends, so a stroke of one point is a disc. */
export type Mark = { readonly colour: Colour } & (
  | { readonly kind: 'box'; readonly box: Box; readonly opacity?: number }
  | { readonly kind: 'stroke'; readonly points: Line; readonly width: number }
  | { readonly kind: 'strokes'; readonly lines: readonly Line[]; readonly width: number }
  | { readonly kind: 'text'; readonly centre: Point; readonly text: string; readonly size: number }
);

export function disc(centre: Point, radius: number, colour: Colour): Mark {
  return { kind: 'stroke', points: [centre], width: radius * 2, colour };
}

export function strokes(lines: readonly Line[], width: number, colour: Colour): Mark[] {
  return lines.length > 0 ? [{ kind: 'strokes', lines, width, colour }] : [];
}

/** Lines with a white rim, which keeps them clear of whatever they cross. */
export function rimmed(lines: readonly Line[], width: number, colour: Colour): Mark[] {
  return [...strokes(lines, width * 1.8, COLOURS.paper), ...strokes(lines, width, colour)];
}

/** White text on a coloured ground. */
export function badge(centre: Point, radius: number, colour: Colour, text: string): Mark[] {
  const size = radius * 1.25;
  const reach = (text.length - 1) * size * 0.28;
  const points = reach > 0 ? [pixel(centre.x - reach, centre.y), pixel(centre.x + reach, centre.y)] : [centre];
  return [
    { kind: 'stroke', points, width: radius * 2.28, colour: COLOURS.paper },
    { kind: 'stroke', points, width: radius * 2, colour },
    { kind: 'text', centre, text, size, colour: COLOURS.paper },
  ];
}

export function between(from: Point, to: Point, share: number): Point {
  return pixel(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** An arrowhead around `centre` that points the way from `from` to `to`. */
export function arrowhead(centre: Point, from: Point, to: Point, size: number): Line {
  const scale = size / 2 / (distance(from, to) || 1);
  const [x, y] = [(to.x - from.x) * scale, (to.y - from.y) * scale];
  const wing = (side: number): Point => pixel(centre.x - x + side * y * 1.5, centre.y - y - side * x * 1.5);
  return [wing(1), pixel(centre.x + x, centre.y + y), wing(-1)];
}

/** A line as dashes, one in each `period` pixels. */
export function dashes(line: Line, period: number): Line[] {
  const result: Line[] = [];
  let next = 0;
  for (let at = 1; at < line.length; at++) {
    const [from, to] = [line[at - 1]!, line[at]!];
    const length = distance(from, to);
    for (; next < length; next += period) {
      result.push([between(from, to, next / length), between(from, to, (next + period * 0.35) / length)]);
    }
    next -= length;
  }
  return result;
}

/** At most `digits` significant digits, though a whole part is kept whole. */
export function shortNumber(value: number, digits: number): string {
  const rounded = value >= 10 ** digits && value < 1e9 ? Math.round(value) : Number(value.toPrecision(digits));
  return (rounded < 1e9 && rounded >= 1e-4 ? String(rounded) : rounded ? rounded.toExponential(1) : '0').toUpperCase();
}

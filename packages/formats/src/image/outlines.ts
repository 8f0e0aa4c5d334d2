// Finds the outer wall of a drawn maze, whatever its shape, and tells it from the obstacles in a field.
import type { Point } from '@gridquest/core';
import { blobsOf } from './blobs.ts';
import { type Marks, OPEN, OUTSIDE, SOLID } from './marks.ts';

/** A maze's outer wall has only a few gaps. The line round some scattered obstacles is mostly open. */
const MOST_OPEN_SHARE = { box: 0.3, other: 0.15 };

/** The walls along a maze's passages are longer than its outline. Those of a bare room are as long. */
const LEAST_WINDING = 1.5;
/** Those beside an alley between two obstacles are shorter. */
const LEAST_LINING = 0.85;

/** A page's frame is bare, but for a caption that touches it. The outer wall of a dungeon has rock against it. */
const LEAST_BARE_SHARE = 0.7;

type Area = (x: number, y: number) => boolean;

/** The first and last column in each row. A row with none has Infinity and -Infinity. */
interface Spans {
  readonly lefts: Float64Array;
  readonly rights: Float64Array;
}

export interface OuterWall {
  contains(x: number, y: number): boolean;
  /** Each is a run of open pixels on the outline, row by row. */
  readonly gaps: readonly Point[][];
  /**
   * A `box` has every wall within it. Any other outline is a `maze` if it winds inside, and may be a `building`. A maze
   * within a closed box is `framed`, and the box may be a page's edge or a field's.
   */
  readonly kind: 'box' | 'maze' | 'building' | 'framed';
}

export function outerWallOf(marks: Marks): OuterWall | undefined {
  const wall = bestFit(marks);
  const page = wall?.gaps.length === 0 ? pageWithin(wall, marks) : undefined;
  const inner = page && bestFit(marks, page);
  return inner?.kind === 'maze' && inner.gaps.length === 2 ? { ...inner, kind: 'framed' } : wall;
}

/** The rectangle inside a closed wall, if that is a bare frame. */
function pageWithin({ contains }: OuterWall, marks: Marks): Area | undefined {
  const { of } = marks;
  marks.reset(contains);
  const [first, last] = [marks.pointAt(of.indexOf(OPEN)), marks.pointAt(of.lastIndexOf(OPEN))];
  const rim: Point[] = [];
  for (let x = first.x; x <= last.x; x++) rim.push({ x, y: first.y }, { x, y: last.y });
  for (let y = first.y; y <= last.y; y++) rim.push({ x: first.x, y }, { x: last.x, y });
  const bare = rim.filter((pixel) => of[marks.indexOf(pixel)] === OPEN);
  if (bare.length < LEAST_BARE_SHARE * rim.length) return undefined;
  return (x, y) => x >= first.x && x <= last.x && y >= first.y && y <= last.y;
}

/** It tries the box round the long walls, their own shape, and the box round all walls. Few gaps show the best fit. */
function bestFit(marks: Marks, page?: Area): OuterWall | undefined {
  const { long, all } = wallSpans(marks, page);
  const [box, wholeBox] = [boxRound(long), boxRound(all)];
  const isWhole = (['lefts', 'rights'] as const).every((side) => box[side].every((x, y) => x === wholeBox[side][y]));
  let first: OuterWall | undefined;
  for (const spans of [isWhole ? wholeBox : box, shapeRound(long), ...(isWhole ? [] : [wholeBox])]) {
    const wall = wallAlong(spans, marks, spans === wholeBox && !page);
    if (wall && wall.gaps.length <= 2) return wall;
    first ??= wall;
  }
  return first;
}

/** A long wall spans at least half as much as the longest. A caption's letters and a speck do not. */
function wallSpans(marks: Marks, page: Area = () => true): Record<'long' | 'all', Spans> {
  const { width, height } = marks.grid;
  marks.reset(page);
  const lengths = [0];
  for (const piece of marks.pieces(SOLID, marks.around)) {
    let [left, right, bottom] = [width, 0, 0];
    for (const at of piece) {
      const { x, y } = marks.pointAt(at);
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
    lengths.push(1 + Math.max(right - left, bottom - marks.pointAt(piece[0]!).y));
  }
  const spansOf = (least: number): Spans => {
    const [lefts, rights] = [new Float64Array(height).fill(Infinity), new Float64Array(height).fill(-Infinity)];
    const counts = (x: number, y: number): boolean => lengths[marks.of[marks.indexOf({ x, y })]!]! >= least;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width && lefts[y] === Infinity; x++) if (counts(x, y)) lefts[y] = x;
      for (let x = width - 1; x >= lefts[y]! && rights[y]! < 0; x--) if (counts(x, y)) rights[y] = x;
    }
    return { lefts, rights };
  };
  return { long: spansOf(lengths.reduce((most, length) => Math.max(most, length), 1) / 2), all: spansOf(1) };
}

/** A row reaches as far as some row above it and some row below it both do. That closes gaps, and follows curves. */
function shapeRound({ lefts, rights }: Spans): Spans {
  const closed = (edges: Float64Array, further: typeof Math.min, nearer: typeof Math.min): Float64Array => {
    const [above, below] = [edges.slice(), edges.slice()];
    for (let y = 1; y < edges.length; y++) above[y] = further(above[y]!, above[y - 1]!);
    for (let y = edges.length - 2; y >= 0; y--) below[y] = further(below[y]!, below[y + 1]!);
    return above.map((edge, y) => nearer(edge, below[y]!));
  };
  return { lefts: closed(lefts, Math.min, Math.max), rights: closed(rights, Math.max, Math.min) };
}

function boxRound(spans: Spans): Spans {
  const widest = (edges: Float64Array, further: typeof Math.min): Float64Array => {
    const furthest = edges.reduce((one, other) => further(one, other));
    return edges.map((edge) => (Number.isFinite(edge) ? furthest : edge));
  };
  const { lefts, rights } = shapeRound(spans);
  return { lefts: widest(lefts, Math.min), rights: widest(rights, Math.max) };
}

function wallAlong({ lefts, rights }: Spans, marks: Marks, isBox: boolean): OuterWall | undefined {
  const contains = (x: number, y: number): boolean => x >= lefts[y]! && x <= rights[y]!;
  const { of, sides } = marks;
  const countBeside = (at: number, test: (mark: number) => boolean): number => {
    let count = 0;
    for (const step of sides) if (test(of[at + step]!)) count++;
    return count;
  };
  marks.reset(contains);
  const outline: number[] = [];
  let [length, hasInside] = [0, false];
  for (let at = 0; at < of.length; at++) {
    if (of[at]! <= OUTSIDE) continue;
    const edges = countBeside(at, (mark) => mark <= OUTSIDE);
    length += edges;
    if (edges > 0) outline.push(at);
    else hasInside ||= of[at] === OPEN;
  }
  // The passages are the open piece with most wall beside it. A dent in the outer wall is another piece, and no gap.
  let [passages, wallsBeside] = [OPEN, 0];
  for (const piece of isBox ? [] : marks.pieces(OPEN, sides)) {
    const beside = piece.reduce((sum, at) => sum + countBeside(at, (mark) => mark === SOLID), 0);
    if (beside > wallsBeside) [passages, wallsBeside] = [of[piece[0]!]!, beside];
  }
  const open = outline.filter((at) => of[at] === passages).map((at) => marks.pointAt(at));
  if (!hasInside || open.length > MOST_OPEN_SHARE[isBox ? 'box' : 'other'] * outline.length) return undefined;
  const gaps = blobsOf(open, marks.grid.width).map((gap) => gap.sort((a, b) => a.y - b.y || a.x - b.x));
  if (isBox) return { contains, gaps, kind: 'box' };
  if (wallsBeside >= LEAST_WINDING * length) return { contains, gaps, kind: 'maze' };
  const mayBeMaze = gaps.length === 2 && wallsBeside >= LEAST_LINING * length;
  return mayBeMaze ? { contains, gaps, kind: 'building' } : undefined;
}

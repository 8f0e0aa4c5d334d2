// A drawn maze has a margin round it, which is no part of the maze.
import { type Point, WALL } from '@gridquest/core';
import { type DefaultEnds, openCorners } from '../map/ends.ts';
import type { MarkedGrid } from '../map/markers.ts';
import type { Settings } from '../options/settings.ts';
import { advise, ReadError } from '../read/advice.ts';
import { rowAndColumn } from '../read/messages.ts';
import { Marks, OPEN, OUTSIDE, SOLID } from './marks.ts';
import { type OuterWall, outerWallOf } from './outlines.ts';
import { brightness, type Image } from './tones.ts';

/** As a share of white. A caption darkens a margin less than rubble does, or an occupancy map's unknown space. */
const MOST_PAPER_CONTRAST = 0.15;

interface Margin {
  readonly isMargin?: ((cell: Point) => boolean) | undefined;
  readonly defaults: DefaultEnds | undefined;
}

/** Makes a wall of the margin, if the picture is a maze, and gives its ends. */
export function leaveOutMargin(image: Image, marked: MarkedGrid, { empty, from, to }: Settings): Margin {
  const { grid } = marked;
  const marks = empty === 'open' ? undefined : new Marks(grid);
  const wall = marks && outerWallOf(marks);
  const needsPaper = !empty && (wall?.kind === 'maze' || wall?.kind === 'building');
  if (!wall || (needsPaper && !liesOnPaper(wall, image, marked))) return { defaults: openCorners(grid) };
  if (!empty && (wall.kind === 'building' || wall.kind === 'framed')) {
    throw new ReadError('ambiguous-input', 'This could be a maze with a margin, or a building on open ground.', [
      advise('For a route through it', { empty: 'wall' }),
      advise('To walk round it too', { empty: 'open' }),
    ]);
  }
  const [starts, ends] = [from ? [from] : marked.starts, to ? [to] : marked.ends];
  const isMargin = wallMargin(marks, wall, starts, ends);
  const isMarked = starts.length + ends.length > 0;
  const hasWalledCorner = grid.getCost({ x: 0, y: 0 }) === WALL;
  if (!isMarked && hasWalledCorner && wall.gaps.length === 2) return { isMargin, defaults: gapEnds(wall) };
  // A round maze has no corners to stand in for its ends.
  return { isMargin, defaults: isMarked || wall.kind === 'box' ? openCorners(grid) : undefined };
}

/** Whether there is a margin, and it is about as light as the passages are. */
function liesOnPaper({ contains }: OuterWall, { width, height, white, tones }: Image, { grid }: MarkedGrid): boolean {
  const [inside, outside] = [
    { count: 0, light: 0 },
    { count: 0, light: 0 },
  ];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const tally = contains(x, y) ? inside : outside;
      if (tally === inside && grid.getCost({ x, y }) === WALL) continue;
      tally.count++;
      tally.light += Math.min(1, brightness(tones[y * width + x]!) / white);
    }
  }
  const contrast = Math.abs(inside.light / inside.count - outside.light / outside.count);
  return outside.count > 0 && contrast <= MOST_PAPER_CONTRAST;
}

/** A start or an end that lies in the margin keeps the part of it that is nearest to the same gap. Two parts never touch. */
function wallMargin(
  marks: Marks,
  { contains, gaps }: OuterWall,
  starts: readonly Point[],
  ends: readonly Point[],
): Margin['isMargin'] {
  const { grid, of, around } = marks;
  marks.reset(contains);
  if (!of.includes(OUTSIDE)) return undefined;
  const seeds = gaps.map((gap) => gap.map((pixel) => marks.indexOf(pixel)));
  // A dent in the outer wall is shared out with the margin, or it would lead from one part into another.
  for (const at of seeds.flat()) of[at] = SOLID;
  marks.flood(seeds.flat(), OPEN, marks.sides);
  for (let at = of.indexOf(OPEN); at >= 0; at = of.indexOf(OPEN, at)) of[at] = OUTSIDE;
  for (const [number, gap] of seeds.entries()) for (const at of gap) of[at] = number + 1;
  marks.flood(seeds.flat(), OUTSIDE, marks.sides);
  const outsideOf = (points: readonly Point[]): number[] =>
    points.filter((point) => grid.contains(point) && !contains(point.x, point.y)).map((point) => marks.indexOf(point));
  const [startsOut, endsOut] = [outsideOf(starts), outsideOf(ends)];
  const startParts = new Set(startsOut.map((at) => of[at]));
  if (gaps[1] && endsOut.some((at) => startParts.has(of[at]))) {
    throw new ReadError('ambiguous-input', 'The start and the end both lie outside the maze, nearest to one gap.', [
      advise('For a route through it, from gap to gap', { from: gaps[0]![0]!, to: gaps[1].at(-1)! }),
      advise('To walk round it too', { empty: 'open' }),
    ]);
  }
  const kept = new Set([...startsOut, ...endsOut].map((at) => of[at]));
  const spared = new Set([...startsOut, ...endsOut, ...seeds.flat()]);
  const walled = new Uint8Array(grid.width * grid.height);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const at = marks.indexOf({ x, y });
      const part = of[at]!;
      const touchesOther = (step: number): boolean => of[at + step]! > part && kept.has(of[at + step]);
      const isWalled = kept.has(part) ? part > 0 && around.some(touchesOther) : !contains(x, y);
      if (!isWalled || spared.has(at)) continue;
      walled[y * grid.width + x] = 1;
      grid.setCost({ x, y }, WALL);
    }
  }
  return oneIn(walled, grid.width);
}

// Made apart from the marks, so that the map does not keep them alive.
function oneIn(cells: Uint8Array, width: number): (cell: Point) => boolean {
  return ({ x, y }) => cells[y * width + x] === 1;
}

/** From the first pixel of one gap to the last pixel of the other. */
function gapEnds({ gaps: [first, second] }: OuterWall): DefaultEnds {
  const start = first![0]!;
  const startName = `the first gap in the border (${rowAndColumn(start)})`;
  return { start, startName, ends: second!.slice(-1), endName: 'the other' };
}

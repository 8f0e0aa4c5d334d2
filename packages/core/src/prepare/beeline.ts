// On open ground a plain search hardly strays from its route, and no index can beat that. So a query first tries to
// walk to the goal by steps that each bring it as near as a step can, over cells of the least cost. No route is cheaper.
import type { Cells } from '../grid/cells.ts';
import { EAST, NORTH, SOUTH, WEST } from '../grid/directions.ts';
import { directionsFrom } from '../grid/moves.ts';

/** How many steps may be taken back before giving up, which bounds what a failure costs. */
const MOST_RETREATS = 24;

/** The cells of a route that wastes nothing, if one is easily found. `least` is the least cost of any cell. */
export function beeline(
  cells: Cells,
  wallsAllowed: number,
  least: number,
  start: number,
  goal: number,
): number[] | undefined {
  const { bytes, wide, stride, offsets } = cells;
  const from = cells.pointAt(start);
  const to = cells.pointAt(goal);
  // Every such route is a shuffle of so many steps in one direction and so many in another.
  let one = to.x > from.x ? EAST : WEST;
  let other = to.y > from.y ? SOUTH : NORTH;
  let ones = Math.abs(to.x - from.x);
  let others = Math.abs(to.y - from.y);
  if (wallsAllowed >= 0) {
    const diagonal = offsets.indexOf(offsets[one]! + offsets[other]!, 4);
    if (others > ones) one = other;
    other = diagonal;
    [ones, others] = [Math.abs(ones - others), Math.min(ones, others)];
  }

  const trail = [start];
  // After a retreat, the direction that led nowhere.
  let failed = -1;
  for (let cell = start, retreats = 0; cell !== goal; ) {
    // Taking the direction with more steps left keeps a choice open for longest.
    const first = ones >= others ? one : other;
    const second = first ^ one ^ other;
    let direction = failed < 0 ? first : failed === first && ones > 0 && others > 0 ? second : -1;
    if (direction < 0) {
      if (cell === start || ++retreats > MOST_RETREATS) return undefined;
      trail.pop();
      direction = cell - trail[trail.length - 1]! === offsets[one] ? one : other;
      cell -= offsets[direction]!;
      if (direction === one) ones++;
      else others++;
      failed = direction;
      continue;
    }
    const next = cell + offsets[direction]!;
    const isCheapest = (wide === undefined ? bytes[next] : wide[next]) === least;
    if (isCheapest && (direction < 4 || (directionsFrom(bytes, cell, stride, wallsAllowed) >> direction) & 1)) {
      cell = next;
      trail.push(cell);
      if (direction === one) ones--;
      else others--;
      failed = -1;
    } else failed = direction;
  }
  return trail;
}

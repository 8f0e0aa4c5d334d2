// Four-way, jump points compete with the bucket kernel, whose steps are far cheaper. They win where long walls send a
// search through wide rooms, and lose among scattered stones and in mazes, where nearly every cell is a jump point.
import type { Cells } from '../../../grid/cells.ts';
import { stepsBetween } from '../../movement/ruler.ts';

/** With a smaller share of walls, routes are nearly straight, and either kernel follows them at once. */
const LEAST_WALLS = 0.1;
/** The most corners of walls that an open cell may touch on average. Rooms have under 0.15, and stones 0.3 or more. */
const MOST_CORNERS = 0.2;
const OPEN_CELLS_SAMPLED = 200;
const MOST_CELLS_TRIED = 2000;
/** A shorter trip is over too soon to pay for the sample. */
const SHORTEST_TRIP = 64;
/** Its multiples spread evenly between 0 and 1, and fall in step with no pattern of a map. */
const GOLDEN_RATIO = 0.618_033_988_749_895;

/** The last answer for each grid, and the version of its walls then. */
const judged = /* @__PURE__ */ new WeakMap<Cells, { version: number; hasMany: boolean }>();

/** It looks only at the grid as it stands, so a route never depends on earlier queries or edits. */
export function suitsFourWayJumps(cells: Cells, start: number, goal: number): boolean {
  const { width, height, openCount } = cells;
  if (stepsBetween(cells, start, goal) < SHORTEST_TRIP) return false;
  return openCount <= (1 - LEAST_WALLS) * width * height && !hasManyCorners(cells);
}

/** Whether the walls are scattered stones or a maze, judged by a sample of the cells. */
export function hasManyCorners(cells: Cells): boolean {
  const version = Math.max(cells.lastOpened, cells.lastClosed);
  if (judged.get(cells)?.version !== version) judged.set(cells, { version, hasMany: sampleCorners(cells) });
  return judged.get(cells)!.hasMany;
}

function sampleCorners({ bytes, stride }: Cells): boolean {
  let open = 0;
  let corners = 0;
  for (let tried = 1; tried <= MOST_CELLS_TRIED && open < OPEN_CELLS_SAMPLED; tried++) {
    const along = tried * GOLDEN_RATIO;
    const cell = Math.floor((along - Math.floor(along)) * bytes.length);
    if (bytes[cell] === 0) continue;
    open++;
    for (let across = -1; across <= 1; across += 2) {
      for (let down = -stride; down <= stride; down += 2 * stride) {
        if (bytes[cell + across + down] === 0 && bytes[cell + across] !== 0 && bytes[cell + down] !== 0) corners++;
      }
    }
  }
  return corners > MOST_CORNERS * open;
}

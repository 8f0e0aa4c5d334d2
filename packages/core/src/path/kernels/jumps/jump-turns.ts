// Which ways a jump point search must try from a cell, given how it came in and the walls round it.
//
// Among equal routes it follows only those that take their diagonal steps first, or with no diagonals their vertical
// steps first. Such a route leaves its heading only where a wall kept it from turning sooner.
import { ORIGIN, SOUTH, STEP_X, STEP_Y } from '../../../grid/directions.ts';

/**
 * The directions to try, a bit each.
 * @param walls A bit for each of the nine cells centred on this one, row by row from the top left.
 */
export function turnsAt(wallsAllowed: number, entry: number, walls: number): number {
  const wall = (x: number, y: number): number => (walls >> (3 * y + x + 4)) & 1;
  const cutsCorners = wallsAllowed > 0;

  const isNeeded = (x: number, y: number): boolean => {
    if (entry === ORIGIN) return true;
    const [inX, inY] = [STEP_X[entry]!, STEP_Y[entry]!];
    if (x === inX && y === inY) return true;
    // Above 0 for a turn of 45 degrees, and 0 for a right angle.
    const ahead = x * inX + y * inY;
    if (ahead < 0) return false;
    if (entry >= 4) return ahead > 0 || (cutsCorners && wall((x - inX) / 2, (y - inY) / 2) === 1);
    if (cutsCorners) return ahead > 0 && wall(x - inX, y - inY) === 1;
    return (wallsAllowed < 0 && entry >= SOUTH) || wall(x - inX * (ahead + 1), y - inY * (ahead + 1)) === 1;
  };

  let turns = 0;
  for (let direction = 0; direction < 8; direction++) {
    const [x, y] = [STEP_X[direction]!, STEP_Y[direction]!];
    const isAllowed = wall(x, y) === 0 && (direction < 4 || wall(x, 0) + wall(0, y) <= wallsAllowed);
    if (isAllowed && isNeeded(x, y)) turns |= 1 << direction;
  }
  return turns;
}

import { seededRandom } from '../../base/random.ts';
import { Grid, Pathfinder, WALL } from '../../index.ts';
import { lineOfSight } from '../index.ts';
import { stepKey } from './reference.ts';

export const RULES = ['never', 'no-walls', 'one-wall', 'always'];
export const HEXES = ['odd-r', 'even-r', 'odd-q', 'even-q'];
export const at = (x, y) => ({ x, y });
export const gridOf = (lines, shape = {}) =>
  Grid.fromTiles(
    lines.map((line) => [...line]),
    { '.': 1, '~': 10, '#': WALL },
    shape,
  );

/** A random mixture of shape, steps and unit, as the reference's world and as a finder. */
export function drawWorld(seed, isHex, longest = 11) {
  const random = seededRandom(seed, 'sight');
  const pick = (choices) => choices[random(choices.length)];
  const wrap = pick([undefined, undefined, 'x', 'y', 'both']);
  const side = () => (wrap && isHex ? 4 + 2 * random(4) : 3 + random(longest - 2));
  const [width, height, walls, palette] = [
    side(),
    side(),
    pick([0, 4, 15]),
    pick([[1], [1, 1, 1, 2], [0.3, 1, 7, 300]]),
  ];
  const draw = () => (random(100) < walls ? WALL : pick(palette));
  const world = {
    rows: Array.from({ length: height }, () => Array.from({ length: width }, draw)),
    hex: isHex ? pick(HEXES) : undefined,
    wrap,
    steps: new Map(),
    size: isHex ? undefined : pick([1, 1, 2]),
    diagonals: isHex ? 'never' : pick(RULES),
    costOf: pick([undefined, undefined, (cost) => (cost === WALL ? 3 : cost === 2 ? WALL : cost)]),
  };
  const grid = Grid.fromRows(world.rows, { hex: world.hex, wrap });
  const finder = new Pathfinder(grid, { size: world.size, diagonals: world.diagonals, costOf: world.costOf });
  const point = () => at(random(width), random(height));
  // The finder has looked at the grid before the edits, so it must catch up with them.
  lineOfSight(finder, point(), point());
  for (let count = pick([0, 6, 40]); count > 0; count--) {
    const from = point();
    const to =
      random(8) === 0
        ? point()
        : at((from.x + width - 1 + random(3)) % width, (from.y + height - 1 + random(3)) % height);
    if (from.x === to.x && from.y === to.y) continue;
    const extra = pick([WALL, 0.5, 2, 0]);
    grid.setStep(from, to, extra);
    world.steps.set(stepKey(from, to), extra);
  }
  return { world, finder, point };
}

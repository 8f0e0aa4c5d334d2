// Lines by plain geometry, sharing no code with the walks: each cell is a polygon, and the line is clipped to each.
// A world is `{ rows, hex, wrap, steps, size, costOf, diagonals, blocked }`, and `steps` maps 'x,y>x,y' to an extra.
const TINY = 1e-9;
const HEX_ROW = Math.sqrt(3) / 2;

export const stepKey = (from, to) => `${from.x},${from.y}>${to.x},${to.y}`;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

function centreOf({ hex }, { x, y }) {
  if (!hex) return { x, y };
  const shift = (line) => (Math.abs(line % 2) === (hex.startsWith('odd') ? 1 : 0) ? 0.5 : 0);
  return hex.endsWith('r') ? { x: x + shift(y), y: y * HEX_ROW } : { x: x * HEX_ROW, y: y + shift(x) };
}

/** The point of the grid that a point of the endless plane repeats. */
function wrapped({ rows, wrap }, { x, y }) {
  const round = (value, side) => ((value % side) + side) % side;
  return {
    x: wrap === 'x' || wrap === 'both' ? round(x, rows[0].length) : x,
    y: wrap === 'y' || wrap === 'both' ? round(y, rows.length) : y,
  };
}

/** The copy of `to` that is nearest to `from`, which is `to` itself on a tie. */
function nearestCopy(world, from, to) {
  const { rows, wrap } = world;
  const laps = (axis) => (wrap === axis || wrap === 'both' ? [0, -1, 1] : [0]);
  const copies = laps('x').flatMap((x) =>
    laps('y').map((y) => ({ x: to.x + x * rows[0].length, y: to.y + y * rows.length })),
  );
  const away = (copy) => distance(centreOf(world, from), centreOf(world, copy));
  return copies.reduce((best, copy) => (away(copy) < away(best) - TINY ? copy : best));
}

const shareSide = (world, a, b) => Math.abs(distance(centreOf(world, a), centreOf(world, b)) - 1) < TINY;

function bodyOf({ size = 1 }, { x, y }) {
  return range(0, size - 1).flatMap((down) => range(0, size - 1).map((across) => ({ x: x + across, y: y + down })));
}

const extraOf = (world, from, to) => world.steps.get(stepKey(wrapped(world, from), wrapped(world, to))) ?? 0;

function costAt(world, place) {
  const { rows, costOf = (cost) => cost, blocked = [] } = world;
  const body = bodyOf(world, place);
  const isSplit = body.some((a) => body.some((b) => shareSide(world, a, b) && extraOf(world, a, b) === Infinity));
  const costs = body.map((cell) => {
    const { x, y } = wrapped(world, cell);
    return rows[y]?.[x] === undefined || blocked.some((other) => other.x === x && other.y === y)
      ? Infinity
      : costOf(rows[y][x]);
  });
  return isSplit ? Infinity : Math.max(...costs);
}

function sideExtra(world, from, to) {
  const ends = bodyOf(world, to);
  return Math.max(...bodyOf(world, from).map((cell, at) => extraOf(world, cell, ends[at])));
}

/** The part of the line from `a` to `b` that lies in a cell or on its outline, as fractions of the line. */
function clip(world, cell, a, b) {
  const centre = centreOf(world, cell);
  const sides = world.hex ? 6 : 4;
  let [enters, leaves] = [0, 1];
  for (let side = 0; side < sides; side++) {
    const angle = (2 * Math.PI * side) / sides + (world.hex?.endsWith('q') ? Math.PI / 6 : 0);
    const outside = (point) => (point.x - centre.x) * Math.cos(angle) + (point.y - centre.y) * Math.sin(angle) - 0.5;
    const [first, last] = [outside(a), outside(b)];
    if (first > TINY && last > TINY) return undefined;
    if (first > TINY) enters = Math.max(enters, first / (first - last));
    if (last > TINY) leaves = Math.min(leaves, first / (first - last));
  }
  return enters <= leaves + TINY ? { ...cell, enters, leaves } : undefined;
}

/** What the line costs, or Infinity where it is not free. */
export function referenceLineCost(world, from, realTo) {
  const to = nearestCopy(world, from, realTo);
  const [a, b] = [centreOf(world, from), centreOf(world, to)];
  const around = (one, other) => range(Math.min(one, other) - 1, Math.max(one, other) + 1);
  const touched = around(from.y, to.y).flatMap((y) =>
    around(from.x, to.x).flatMap((x) => clip(world, { x, y }, a, b) ?? []),
  );
  const twinOf = (cell) =>
    touched.find(
      (other) => other !== cell && Math.abs(other.enters - cell.enters) + Math.abs(other.leaves - cell.leaves) < TINY,
    );
  const crossed = touched
    .filter((cell) => cell.leaves - cell.enters > TINY)
    .sort((one, other) => one.enters - other.enters);
  if (crossed.some((cell) => costAt(world, cell) === Infinity)) return Infinity;

  let total = 0;
  for (const cell of crossed) {
    const twin = twinOf(cell);
    const cost = twin ? Math.max(costAt(world, cell), costAt(world, twin)) / 2 : costAt(world, cell);
    total += cost * (cell.leaves - cell.enters) * distance(a, b);
  }
  const chain = crossed.filter((cell) => !twinOf(cell));
  for (const [at, next] of chain.slice(1).entries()) {
    const cell = chain[at];
    const corners = touched.filter((other) => !chain.includes(other) && Math.abs(other.enters - cell.leaves) < TINY);
    const ways = corners.map((corner) =>
      costAt(world, corner) === Infinity && world.diagonals !== 'always'
        ? Infinity
        : sideExtra(world, cell, corner) + sideExtra(world, corner, next),
    );
    if (shareSide(world, cell, next)) ways.push(sideExtra(world, cell, next));
    const needsAll = world.diagonals === 'never' || world.diagonals === 'no-walls';
    total += needsAll && ways.includes(Infinity) ? Infinity : Math.min(...ways);
  }
  return total;
}

/** What a path costs when each leg is a line, or a link where that is cheaper. */
export function referencePathCost(world, path) {
  const linkCost = (from, to) =>
    world.size > 1 || shareSide(world, from, nearestCopy(world, from, to))
      ? Infinity
      : (world.steps.get(stepKey(from, to)) ?? Infinity) + costAt(world, to);
  return path
    .slice(1)
    .reduce((sum, to, at) => sum + Math.min(referenceLineCost(world, path[at], to), linkCost(path[at], to)), 0);
}

/** How near a line comes to a wall or a forbidden step, by measuring from points along it to every side of every cell. */
export function referenceClearance(world, from, realTo) {
  const to = nearestCopy(world, from, realTo);
  const [a, b] = [centreOf(world, from), centreOf(world, to)];
  const around = (one, other) => range(Math.min(one, other) - 2, Math.max(one, other) + 2);
  const cells = around(from.y, to.y).flatMap((y) => around(from.x, to.x).map((x) => ({ x, y })));
  const isBarrier = (cell, other) =>
    costAt(world, other) === Infinity || sideExtra(world, cell, other) + sideExtra(world, other, cell) === Infinity;
  let least = Infinity;
  for (const cell of cells.filter((cell) => costAt(world, cell) < Infinity)) {
    for (const other of cells.filter((other) => shareSide(world, cell, other) && isBarrier(cell, other))) {
      const [inside, outside] = [centreOf(world, cell), centreOf(world, other)];
      const [outX, outY] = [outside.x - inside.x, outside.y - inside.y];
      const away = (share) => {
        const x = a.x + share * (b.x - a.x) - (inside.x + outside.x) / 2;
        const y = a.y + share * (b.y - a.y) - (inside.y + outside.y) / 2;
        const beyondEnd = Math.abs(y * outX - x * outY) - (world.hex ? 0.5 / Math.sqrt(3) : 0.5);
        return Math.hypot(x * outX + y * outY, Math.max(0, beyondEnd));
      };
      // Along a line, the distance to a side falls and then rises, so thirds close in on its least.
      let [low, high] = [0, 1];
      while (high - low > 1e-10) {
        const third = (high - low) / 3;
        if (away(low + third) < away(high - third)) high -= third;
        else low += third;
      }
      least = Math.min(least, away(low));
    }
  }
  return least;
}

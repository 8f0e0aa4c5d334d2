// The rules that every tick of a crowd keeps to, written out plainly over points. It shares no code with the product.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One kind of unit on one grid, as an independent reference sees it. */
export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly shape: { readonly hex?: string | undefined; readonly wrap?: string | undefined };
  /** The cells under the unit, in the same order at every place. One that is off the grid is undefined. */
  under(place: Point): readonly (Point | undefined)[];
  /** What the unit pays to enter a place or to wait there, or `Infinity` if it may not stand there. */
  cost(place: Point): number;
  /** `Infinity` unless the step is allowed. */
  stepCost(from: Point, to: Point): number;
}

/** Where one unit stood before a tick, and after it. */
export interface Turn {
  readonly ground: Ground;
  readonly from: Point;
  readonly to: Point;
}

const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
const named = ({ x, y }: Point): string => `(${x}, ${y})`;

/** Throws unless each unit stays or takes an allowed step, and no two overlap, swap cells or cross on diagonals. */
export function checkTick(turns: readonly Turn[], when = 'In this tick'): void {
  const fail = (fault: string): never => {
    throw new Error(`${when}, ${fault}.`);
  };
  const ending = new Map<number, number>();
  const leaving = new Map<number, { unit: number; to: Point }>();
  turns.forEach(({ ground, from, to }, unit) => {
    const id = ({ x, y }: Point): number => y * ground.width + x;
    if (!isSame(from, to) && ground.stepCost(from, to) === Infinity) {
      fail(`unit ${unit} may not step from ${named(from)} to ${named(to)}`);
    }
    const cellsAfter = ground.under(to);
    ground.under(from).forEach((before, part) => {
      const after = cellsAfter[part];
      if (!before || !after) throw new Error(`${when}, unit ${unit} hangs off the grid.`);
      if (ending.has(id(after))) fail(`units ${ending.get(id(after))} and ${unit} both cover ${named(after)}`);
      ending.set(id(after), unit);
      if (isSame(before, after)) return;
      const forbid = (start: Point, end: Point, verb: string): void => {
        const other = leaving.get(id(start));
        if (!other || other.unit === unit || !isSame(other.to, end)) return;
        fail(`units ${other.unit} and ${unit} ${verb} between ${named(before)} and ${named(after)}`);
      };
      forbid(after, before, 'swap');
      if (isDiagonal(ground, before, after)) {
        const across = { x: after.x, y: before.y };
        const down = { x: before.x, y: after.y };
        forbid(across, down, 'cross');
        forbid(down, across, 'cross');
      }
      leaving.set(id(before), { unit, to: after });
    });
  });
}

/** Whether two squares touch at a corner. A link between two such squares crosses like any other diagonal. */
function isDiagonal({ width, height, shape: { hex, wrap } }: Ground, a: Point, b: Point): boolean {
  const isNext = (gap: number, side: number, axis: string): boolean =>
    gap === 1 || (gap === side - 1 && (wrap === axis || wrap === 'both'));
  return !hex && isNext(Math.abs(a.x - b.x), width, 'x') && isNext(Math.abs(a.y - b.y), height, 'y');
}

/** Throws unless the paths make the trips, every tick keeps to the rules, and `cost` is what the paths cost. */
export function checkPlan(
  ground: Ground,
  trips: readonly { readonly from: Point; readonly to: Point }[],
  { paths, cost }: { readonly paths?: readonly (readonly Point[])[] | undefined; readonly cost?: number | undefined },
): void {
  if (paths?.length !== trips.length) throw new Error(`The plan has ${paths?.length} paths for ${trips.length} trips.`);
  let total = 0;
  let lastTick = 0;
  trips.forEach(({ from, to }, unit) => {
    const path = paths[unit]!;
    if (!path[0] || !isSame(path[0], from) || !isSame(path.at(-1)!, to) || ground.cost(from) === Infinity) {
      throw new Error(`Unit ${unit} does not go from ${named(from)} to ${named(to)}.`);
    }
    const arrival = path.findLastIndex((point) => !isSame(point, to)) + 1;
    for (let tick = 1; tick <= arrival; tick++) {
      const [before, after] = [path[tick - 1]!, path[tick]!];
      total += isSame(before, after) ? ground.cost(after) : ground.stepCost(before, after);
    }
    lastTick = Math.max(lastTick, arrival);
  });
  for (let tick = 0; tick <= lastTick; tick++) {
    const at = (path: readonly Point[], when: number): Point => path[Math.min(Math.max(0, when), path.length - 1)]!;
    checkTick(
      paths.map((path) => ({ ground, from: at(path, tick - 1), to: at(path, tick) })),
      `In tick ${tick}`,
    );
  }
  if (!(Math.abs(total - cost!) <= 1e-9 * total)) throw new Error(`The plan costs ${total}, but says ${cost}.`);
}

/** The parts of a live crowd that can be seen from outside. */
interface Walker extends Point {
  readonly ticksPerStep: number;
}

interface Moves<Unit> {
  readonly moves: readonly { readonly unit: Unit; readonly from: Point; readonly to: Point }[];
}

/**
 * Gives a function to call in place of `crowd.tick`. Besides the rules of {@link checkTick}, it checks that `moves` lists
 * exactly the steps taken, and that no unit moves sooner than its `ticksPerStep` allows.
 * @param groundOf Asked for each unit at each tick, so it may follow edits.
 */
export function refereed<Unit extends Walker, Options, Result extends Moves<Unit>>(
  crowd: { readonly units: Iterable<Unit>; tick(options?: Options): Result },
  groundOf: (unit: Unit) => Ground,
): (options?: Options) => Result {
  const lastMoves = new Map<Unit, { tick: number; ticksPerStep: number }>();
  let tick = 0;
  return (options) => {
    const when = `In tick ${++tick}`;
    const units = [...crowd.units];
    const starts = units.map(({ x, y }) => ({ x, y }));
    const result = crowd.tick(options);
    const turns = units.map((unit, at) => ({ ground: groundOf(unit), from: starts[at]!, to: unit }));
    checkTick(turns, when);
    const listed = new Map(result.moves.map((move) => [move.unit, move]));
    let moved = 0;
    units.forEach((unit, at) => {
      const { from, to } = turns[at]!;
      if (isSame(from, to)) return;
      moved++;
      const move = listed.get(unit);
      if (!move || !isSame(move.from, from) || !isSame(move.to, to)) {
        throw new Error(`${when}, moves leaves out unit ${at}'s step from ${named(from)} to ${named(to)}.`);
      }
      const last = lastMoves.get(unit);
      // Where the game has changed the number since the last step, either may apply.
      if (last && tick - last.tick < Math.min(last.ticksPerStep, unit.ticksPerStep)) {
        throw new Error(`${when}, unit ${at} moves too soon after tick ${last.tick}.`);
      }
      lastMoves.set(unit, { tick, ticksPerStep: unit.ticksPerStep });
    });
    if (moved !== result.moves.length)
      throw new Error(`${when}, ${moved} moved, but ${result.moves.length} are listed.`);
    return result;
  };
}

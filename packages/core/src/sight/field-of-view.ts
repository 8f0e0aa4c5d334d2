import { checkChoice, checkOptionNames } from '../base/options.ts';
import type { Cells } from '../grid/cells.ts';
import { WALL } from '../grid/cost.ts';
import { EAST, NORTH, SOUTH, STEP_X, STEP_Y, WEST } from '../grid/directions.ts';
import { checkPoint, isInside, type Point } from '../grid/point.ts';
import { checkFinder } from '../path/check-finder.ts';
import { boxAround, METRICS, type Metric, Ruler } from '../path/movement/ruler.ts';
import type { Pathfinder } from '../path/pathfinder.ts';
import type { BlockedOptions } from '../path/query.ts';
import { readAmount } from '../path/question.ts';
import { type Ground, onGround } from './ground.ts';
import { isFree } from './line.ts';
import { lineOfSight } from './line-of-sight.ts';
import { LitCells } from './lit-cells.ts';
import { castShadows, type Sighting } from './shadows.ts';

export interface FieldOfViewOptions extends BlockedOptions {
  /** How the radius is measured on squares. The default is `'euclidean'`. */
  readonly metric?: Metric | undefined;
}

/** What a unit sees. It is a snapshot, which later edits leave alone. */
export interface FieldOfView {
  /** Each lit cell once, the unit's own first. */
  readonly cells: Point[];
  /** Whether a point is one of `cells`. A point off the grid is not. */
  has(point: Point): boolean;
}

type RangeTest = (x: number, y: number) => boolean;

/**
 * The cells within `radius` that `lineOfSight` can see, and the walls beside those that are open. A `blocked` cell is lit
 * exactly when it is in sight, so what a unit sees it can shoot. From inside a wall nothing is lit.
 * @example
 * const view = fieldOfView(finder, player, 8, { blocked: monsters });
 * const targets = monsters.filter((monster) => view.has(monster));
 * @throws `too-large` past 5,000,000 cells.
 */
export function fieldOfView(
  finder: Pathfinder,
  from: Point,
  radius: number,
  options: FieldOfViewOptions = {},
): FieldOfView {
  checkFinder(finder, 'fieldOfView');
  checkPoint(finder.grid, from, 'The start');
  readAmount(radius, 'The radius');
  checkOptionNames(options, ['metric', 'blocked']);
  const { metric = 'euclidean', blocked } = options;
  checkChoice(metric, 'metric', METRICS);

  const { cells } = finder.space.movement;
  const ruler = new Ruler(cells, metric);
  const eye = boxAround(cells, [cells.cellAt(from)]);
  const isInRange: RangeTest = (x, y) => ruler.toBox(cells.planeX(x, y), cells.planeY(x, y), eye) <= radius;
  const lit = new LitCells(cells, from, radius);
  onGround(finder, [from], blocked, (ground) => {
    if (ground.open[cells.cellAt(from)] === 0) return;
    const hasThinWalls = Boolean(cells.steps?.sideCount);
    const see: Sighting = (x, y, isSure) => {
      if (isSure && !hasThinWalls) return lit.add(x, y);
      const target = cells.cellWrapped(x, y);
      // A large unit at the far end frees every blocked cell under it, and those may lie along the line too.
      const isSeen =
        finder.size > 1 && ground.open[target] === 0
          ? lineOfSight(finder, from, { x, y }, { blocked })
          : isFree({ movement: ground.movement, open: ground.open, target }, from, { x, y });
      if (isSeen) lit.add(x, y);
    };
    lit.add(from.x, from.y);
    const shadowsAreTrue = !cells.hex && !cells.wrap && (finder.size === 1 || !blocked?.length);
    if (shadowsAreTrue) castShadows(ground, from, ruler, radius, see);
    else tryEveryCell(cells, lit, isInRange, see);
    lightWalls(ground, lit, isInRange);
  });
  return { cells: lit.list, has: (point) => isInside(cells, point) && lit.has(point.x, point.y) };
}

function tryEveryCell(cells: Cells, lit: LitCells, isInRange: RangeTest, see: Sighting): void {
  const { columns, rows } = lit;
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < columns.length; column++) {
      const { x, y } = cells.pointAt(cells.cellWrapped(columns.first + column, rows.first + row));
      if (!lit.has(x, y) && isInRange(x, y)) see(x, y, false);
    }
  }
}

/** Lights the walls that share a side or a corner with a lit open cell, unless a thin wall stands in between. */
function lightWalls({ movement: { cells }, open }: Ground, lit: LitCells, isInRange: RangeTest): void {
  const { bytes, stride } = cells;
  const isPlain = !cells.hex && !cells.wrap;
  const directions = cells.hex ? 6 : 8;
  for (let at = 0, inSight = lit.list.length; at < inSight; at++) {
    const cell = cells.cellAt(lit.list[at]!);
    if (open[cell] === 0 || (isPlain && !hasWallAround(bytes, cell, stride))) continue;
    for (let direction = 0; direction < directions; direction++) {
      const other = cells.neighbour(cell, direction);
      if (bytes[other] !== 0) continue;
      const wall = cells.pointAt(other);
      if (!isInside(cells, wall) || lit.has(wall.x, wall.y) || !isInRange(wall.x, wall.y)) continue;
      if (!isFencedOff(cells, cell, direction)) lit.add(wall.x, wall.y);
    }
  }
}

/** A quick test that most cells of a room fail. */
function hasWallAround(bytes: Uint8Array, cell: number, stride: number): boolean {
  for (let middle = cell - stride; middle <= cell + stride; middle += stride) {
    if (bytes[middle - 1] === 0 || bytes[middle] === 0 || bytes[middle + 1] === 0) return true;
  }
  return false;
}

function isFencedOff(cells: Cells, cell: number, direction: number): boolean {
  if (direction < cells.sides) return cells.side(cell, direction) === WALL;
  const across = STEP_X[direction]! > 0 ? EAST : WEST;
  const down = STEP_Y[direction]! > 0 ? SOUTH : NORTH;
  const isShut = (first: number, second: number): boolean =>
    cells.side(cell, first) + cells.side(cells.neighbour(cell, first), second) === WALL;
  return isShut(across, down) && isShut(down, across);
}

// What a straight line between the centres of two cells costs.
//
// Both walks follow the line from cell to cell, and know each crossing as a fraction of the way along. Each fraction
// is one division of two whole numbers, so equal fractions compare equal, and no corner is missed or made up.
import { WALL } from '../grid/cost.ts';
import { EAST, NORTH, SOUTH, STEP_X, STEP_Y, WEST } from '../grid/directions.ts';
import type { Layout } from '../grid/layout.ts';
import type { Point } from '../grid/point.ts';
import { costAt, type Ground } from './ground.ts';

export function isFree(ground: Ground, from: Point, to: Point): boolean {
  return lineCost(ground, from, to, Infinity) !== WALL;
}

/**
 * Each cell for the length that lies in it, plus the extras of the steps crossed. `WALL` if the line is not free.
 * @param limit The walk may stop and give `WALL` once the cost is past this.
 */
export function lineCost(ground: Ground, from: Point, to: Point, limit: number): number {
  const { cells } = ground.movement;
  const { x: across, y: down } = planeOffset(cells, from, to);
  const start = cells.cellAt(from);
  if (cells.hex === undefined) return costOnSquares(ground, start, across, down, limit);
  return cells.shiftsRows
    ? costOnHexes(ground, start, across, down, limit)
    : costOnHexes(ground, start, down, across, limit);
}

/** How far a line goes on the layout's plane. */
export function planeOffset(layout: Layout, from: Point, to: Point): Point {
  const across = layout.planeX(to.x, to.y) - layout.planeX(from.x, from.y);
  const down = layout.planeY(to.x, to.y) - layout.planeY(from.x, from.y);
  return {
    x: layout.wrapsX ? shortWayRound(across, layout.width << layout.shiftsRows) : across,
    y: layout.wrapsY ? shortWayRound(down, layout.height << layout.shiftsColumns) : down,
  };
}

/** Where both ways are as long, the line stays off the edge. */
function shortWayRound(distance: number, lap: number): number {
  return 2 * Math.abs(distance) > lap ? distance - Math.sign(distance) * lap : distance;
}

function costOnSquares(ground: Ground, start: number, across: number, down: number, limit: number): number {
  const { cells } = ground.movement;
  const sideX = across > 0 ? EAST : WEST;
  const sideY = down > 0 ? SOUTH : NORTH;
  let diagonal = 4;
  while (STEP_X[diagonal] !== STEP_X[sideX] || STEP_Y[diagonal] !== STEP_Y[sideY]) diagonal++;
  const columns = Math.abs(across);
  const rows = Math.abs(down);
  const length = Math.sqrt(columns * columns + rows * rows);
  let total = 0;
  for (let cell = start, x = 0.5, y = 0.5, entered = 0; ; ) {
    const cost = costAt(ground, cell);
    if (cost === WALL) return WALL;
    const leavesColumn = x / columns;
    const leavesRow = y / rows;
    const left = Math.min(leavesColumn, leavesRow, 1);
    total += cost * ((left - entered) * length);
    if (left === 1) return total;
    entered = left;

    const direction = leavesColumn < leavesRow ? sideX : leavesRow < leavesColumn ? sideY : diagonal;
    total += ground.movement.extra(cell, direction, ground.open);
    if (total === WALL || total > limit) return WALL;
    cell = cells.neighbour(cell, direction);
    if (leavesColumn === left) x++;
    if (leavesRow === left) y++;
  }
}

/**
 * @param along Half cells along the shifted rows or columns.
 * @param between Whole rows or columns.
 */
function costOnHexes(ground: Ground, start: number, along: number, between: number, limit: number): number {
  const { cells } = ground.movement;
  const length = Math.sqrt(along * along + 3 * between * between) / 2;
  // A line can leave a hex by three sides: the one that it faces most, and the two beside that.
  let main = exitOn(0, along);
  let near = exitOn(1, (along + 3 * between) / 2);
  let far = exitOn(2, (along - 3 * between) / 2);
  if (far.span > near.span) [near, far] = [far, near];
  if (near.span > main.span) [main, near] = [near, main];
  if (far.span > near.span) [near, far] = [far, near];
  const step = (cell: number, exit: Exit): number => {
    main.edge += exit === main ? 2 : 1;
    near.edge += exit === near ? 2 : exit === main ? 1 : -1;
    far.edge += exit === far ? 2 : exit === main ? 1 : -1;
    return cells.neighbour(cell, exit.side);
  };

  let total = 0;
  for (let cell = start, entered = 0; ; ) {
    const cost = costAt(ground, cell);
    if (cost === WALL) return WALL;
    const flank = near.edge / near.span < far.edge / far.span ? near : far;
    const leavesByMain = main.edge / main.span;
    const leavesByFlank = flank.edge / flank.span;
    const left = Math.min(leavesByMain, leavesByFlank, 1);
    total += cost * ((left - entered) * length);
    if (left === 1) return total;
    entered = left;

    if (leavesByMain !== leavesByFlank) {
      const exit = leavesByMain < leavesByFlank ? main : flank;
      total += cells.side(cell, exit.side);
      cell = step(cell, exit);
    } else if (flank.span < main.span) {
      // The line passes through a corner, and touches a third hex there.
      const round = elbow(ground, cell, flank.side, (flank === near ? far : near).side);
      total += throughCorner(cells.side(cell, main.side), round);
      cell = step(cell, main);
    } else {
      // The line runs along the side between two hexes. It lies in both, and pays for the dearer.
      entered = (main.edge + 1) / main.span;
      const dearer = Math.max(
        costAt(ground, cells.neighbour(cell, main.side)),
        costAt(ground, cells.neighbour(cell, near.side)),
      );
      total += dearer * ((entered - left) * length);
      total += throughCorner(elbow(ground, cell, main.side, near.side), elbow(ground, cell, near.side, main.side));
      cell = step(step(cell, main), near);
    }
    if (total === WALL || total > limit) return WALL;
  }
}

/** The extras of two steps from a hex, or `WALL` if they cannot be taken. */
function elbow(ground: Ground, cell: number, first: number, second: number): number {
  const { cells } = ground.movement;
  const between = cells.neighbour(cell, first);
  return ground.open[between] === 0 ? WALL : cells.side(cell, first) + cells.side(between, second);
}

/** A corner of hexes follows `no-walls`: both ways round it must be usable, and the lesser extra counts. */
function throughCorner(oneWay: number, otherWay: number): number {
  return Math.max(oneWay, otherWay) === WALL ? WALL : Math.min(oneWay, otherWay);
}

/** A side by which a line may leave a hex. Distances are in half cells from the line's start, square to that side. */
interface Exit {
  readonly side: number;
  /** The distance to the line's end. */
  readonly span: number;
  /** The distance to that side of the hex that the walk has got to. */
  edge: number;
}

function exitOn(axis: number, span: number): Exit {
  return { side: 2 * axis + (span < 0 ? 1 : 0), span: Math.abs(span), edge: 1 };
}

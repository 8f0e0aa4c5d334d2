import { type Diagonals, wallsAllowed } from '../grid/moves.ts';
import type { Point, Size } from '../grid/point.ts';
import type { Maze } from './maze.ts';
import { costsByCode } from './maze-grid.ts';

/** What the textbook searches know of a board. They number its cells `y * width + x`. */
export interface Terrain extends Size {
  readonly ends: readonly Point[];
  readonly directions: readonly Point[];
  /** The cost of a step from a cell to a neighbour on the board, or `Infinity` where it may not be taken. */
  stepCost(x: number, y: number, direction: Point): number;
}

/** What a search knows of a square. `'measured'` is the recursive solver's first pass, back from the ends. */
export type SquareState = 'frontier' | 'explored' | 'measured';

/** Hears of each change to a cell. `from` is the cell that it was reached from, or -1. */
export type Observer = (cell: number, state: SquareState, cost: number, from: number) => void;

/** Up, down, left and right, and then the diagonals. */
export const DIRECTIONS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
];

export function terrainOf({ width, height, rows, ends }: Maze, diagonals: Diagonals = 'never'): Terrain {
  const costs = costsByCode();
  const costAt = (x: number, y: number): number => costs[rows[y]!.charCodeAt(x)]!;
  const wallAt = (x: number, y: number): number => Number(costAt(x, y) === Infinity);
  const allowed = wallsAllowed(diagonals);
  return {
    width,
    height,
    ends,
    directions: DIRECTIONS.slice(0, diagonals === 'never' ? 4 : 8),
    stepCost(x, y, { x: dx, y: dy }) {
      const cost = wallAt(x, y) ? Infinity : costAt(x + dx, y + dy);
      if (dx === 0 || dy === 0) return cost;
      return wallAt(x + dx, y) + wallAt(x, y + dy) > allowed ? Infinity : cost * Math.SQRT2;
    },
  };
}

export function cellOf({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

export function pointOf({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

import type { Point } from '../grid/point.ts';
import { type Maze, squareAt } from '../maze/maze.ts';
import { MOVES, type Move, neighbour } from '../maze/moves.ts';

export function isSame(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

export function isEnd(maze: Maze, point: Point): boolean {
  return squareAt(maze, point) === 'E';
}

/** The squares that moves lead through, `start` first, whatever is in the way. */
export function pathOf(start: Point, moves: Iterable<string>): Point[] {
  const path = [start];
  for (const move of moves) path.push(neighbour(path.at(-1)!, move as Move));
  return path;
}

/** The four squares around a point, on the board or off it. */
export function neighboursOf(point: Point): Point[] {
  return [...MOVES].map((move) => neighbour(point, move as Move));
}

export function endBeside(maze: Maze, point: Point): Point | undefined {
  return neighboursOf(point).find((next) => isEnd(maze, next));
}

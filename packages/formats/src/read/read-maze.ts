import { GridquestError, type Point, WALL } from '@gridquest/core';
import { type Maze, parseMaze, SQUARE_COSTS, type Square } from '@gridquest/core/maze';
import { beyondCosts } from '../map/shape.ts';
import type { ReadOptions, RouteMap } from '../map/types.ts';
import { freeGoalNote } from '../text/own-maze.ts';
import { advise, inCallersWords, ReadError } from './advice.ts';
import { rowAndColumn } from './messages.ts';
import { readMap } from './read-map.ts';

/** A map as a maze. Its cells keep their rows and columns. */
export interface MazeFile {
  readonly maze: Maze;
  /** What was assumed or skipped, as sentences to show the user. */
  readonly notes: readonly string[];
}

const FLOORS = ['.', 'R', 'D'] as const;

/**
 * Reads a map in any format as a maze, to play or to grade. It takes what `readMap` takes. Costs are never rounded:
 * a map with a cost other than 1, 10 and 75 throws `'lossy-conversion'`.
 */
export function readMaze(input: string | Uint8Array, options: ReadOptions = {}): MazeFile {
  const map = readMap(input, options);
  const extra = beyondCosts(map.grid);
  if (extra) {
    throw new GridquestError(
      'lossy-conversion',
      `This map has ${extra}, which a maze cannot have. It can still be solved.`,
    );
  }
  const notes = map.notes.filter((note) => note !== freeGoalNote(options));
  if (map.maze) return { maze: map.maze, notes };
  const freeEnd = 'In a maze the end costs nothing to enter, so routes cost less here than when this map is solved.';
  return { maze: inCallersWords(options, () => mazeOf(map)), notes: map.freeGoal ? notes : [...notes, freeEnd] };
}

function mazeOf({ grid, start, ends }: RouteMap): Maze {
  const cellOf = ({ x, y }: Point): number => y * grid.width + x;
  const endCells = new Set(ends.map(cellOf));
  const squareAt = (point: Point): Square => {
    if (endCells.has(cellOf(point))) return 'E';
    if (cellOf(point) === cellOf(start)) return 'S';
    const cost = grid.getCost(point);
    const square = cost === WALL ? '#' : FLOORS.find((floor) => SQUARE_COSTS[floor] === cost);
    if (square) return square;
    const cause = `A maze has costs of 1, 10 and 75 only, and ${rowAndColumn(point)} costs ${cost}.`;
    throw new ReadError('lossy-conversion', cause, [advise('To give it one of those', { legend: null })]);
  };
  const rows = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => squareAt({ x, y })).join(''),
  );
  return parseMaze(rows.join('\n'), { start });
}

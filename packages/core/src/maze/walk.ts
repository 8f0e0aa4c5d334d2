import { GridquestError } from '../base/error.ts';
import { replay, undo } from '../game/replay.ts';
import type { Point } from '../grid/point.ts';
import { type Maze, rowAndColumn, SQUARE_COSTS, squareAt } from './maze.ts';
import { isMove, type Move, neighbour, notAMove, parseMoves } from './moves.ts';

/** A walk through a maze so far. Every square entered is paid for, again on a revisit, and an end finishes it. */
export interface Walk {
  readonly maze: Maze;
  readonly position: Point;
  /** Every move so far, such as `'RRD'`. */
  readonly moves: string;
  readonly cost: number;
  readonly won: boolean;
}

/** A walk that stands on the start. */
export function startWalk(maze: Maze): Walk {
  return { maze, position: maze.start, moves: '', cost: 0, won: squareAt(maze, maze.start) === 'E' };
}

/** Whether `makeMove` would accept this move. */
export function canMove(walk: Walk, move: Move): boolean {
  return !walk.won && isMove(move) && squareAt(walk.maze, neighbour(walk.position, move)) !== '#';
}

/** The walk one move later. Throws `illegal-move` for stone or the board's edge, and `game-over` after the win. */
export function makeMove(walk: Walk, move: Move): Walk {
  if (!isMove(move)) throw notAMove(move);
  if (walk.won) throw new GridquestError('game-over', 'The walk has already reached the end. Stop there.');
  const { maze } = walk;
  const position = neighbour(walk.position, move);
  const square = squareAt(maze, position);
  if (square === '#') {
    const outcome = maze.rows[position.y]?.[position.x] ? 'runs into stone' : 'leaves the board';
    throw new GridquestError('illegal-move', `${move} from ${rowAndColumn(walk.position)} ${outcome}. Go another way.`);
  }
  return { maze, position, moves: walk.moves + move, cost: walk.cost + SQUARE_COSTS[square], won: square === 'E' };
}

/** The walk after these moves from the start, read as `parseMoves` does. An error says which move was refused. */
export function replayWalk(maze: Maze, moves: string): Walk {
  return replay(startWalk(maze), parseMoves(moves) as Iterable<Move>, makeMove);
}

/** The walk without its last move, which is refunded. */
export function undoMove(walk: Walk): Walk {
  return undo(startWalk(walk.maze), walk.moves as Iterable<Move>, makeMove);
}

/** Every square that the walk has stood on, start first. */
export function walkPath(walk: Walk): Point[] {
  const path = [walk.maze.start];
  for (const move of walk.moves) path.push(neighbour(path.at(-1)!, move as Move));
  return path;
}

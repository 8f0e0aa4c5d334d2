export type { RouteFault } from '../grading/check-route.ts';
export { type Grade, type GradeOptions, gradeRoute } from '../grading/grade-route.ts';
export type { Alphabet } from '../text/alphabet.ts';
export { decodeText, MAX_TEXT_LENGTH } from '../text/decode-text.ts';
export { readBoard, type TextBoard, type TextLine } from '../text/read-board.ts';
export { TRACE_ALGORITHMS, type TraceAlgorithm, type TraceOptions, traceMaze } from '../tracing/trace.ts';
export type { Trace, TraceFrame, TraceResult } from '../tracing/trace-frame.ts';
export { WalkAttempt, type WalkProgress } from './attempt.ts';
export type { Pruning } from './backtracking.ts';
export { paintSquare, resizeMaze } from './edit.ts';
export {
  dailyMaze,
  type GenerateMazeOptions,
  generateMaze,
  generateMazeTask,
  MAZE_DIFFICULTIES,
  MAZE_STYLES,
  type MazeDifficulty,
  type MazeStyle,
} from './generate/generate-maze.ts';
export { mazePar, solveWalkTask, type WalkHint, walkHint } from './hint.ts';
export {
  formatMaze,
  type Maze,
  type MovedEnds,
  parseMaze,
  SQUARE_COSTS,
  SQUARE_NAMES,
  type Square,
  squareAt,
} from './maze.ts';
export { formatMazeCode, parseMazeCode } from './maze-code.ts';
export { mazeGrid } from './maze-grid.ts';
export { formatMoves, type Move, parseMoves } from './moves.ts';
export { type SolveMazeOptions, solveMaze } from './solve-maze.ts';
export type { SquareState } from './terrain.ts';
export { canMove, makeMove, replayWalk, startWalk, undoMove, type Walk, walkPath } from './walk.ts';

// Version 1, which never changes: width; height; the start's cell; a bit a square, set for stone; the number of rabbits,
// dragons and ends, each as the count of squares skipped and its kind; the number of moves, and two bits for each.
import { GridquestError } from '../base/error.ts';
import { type FieldReader, readShareCode, type WriteField, writeShareCode } from '../game/share-code.ts';
import { checkSize } from '../grid/limits.ts';
import { asciiText } from '../text/decode-text.ts';
import { type Maze, mazeFromRows } from './maze.ts';
import { MOVES } from './moves.ts';
import { cellOf, pointOf } from './terrain.ts';
import { replayWalk, type Walk } from './walk.ts';

const MARKS = 'RDE';

/** A URL-safe code that carries the maze itself, and any moves made in it. Throws if the moves cannot be played. */
export function formatMazeCode(maze: Maze, moves: string = ''): string {
  const played = replayWalk(maze, moves).moves;
  const squares = maze.rows.join('');
  return writeShareCode('maze', 1, (write) => {
    writeCount(write, maze.width);
    writeCount(write, maze.height);
    write(cellOf(maze, maze.start), squares.length);
    let marks = 0;
    for (const square of squares) {
      write(Number(square === '#'), 2);
      if (square !== '.' && MARKS.includes(square)) marks++;
    }
    writeCount(write, marks);
    let next = 0;
    for (const { 0: mark, index } of squares.matchAll(/[RDE]/g)) {
      writeCount(write, index - next);
      write(MARKS.indexOf(mark), MARKS.length);
      next = index + 1;
    }
    writeCount(write, played.length);
    for (const move of played) write(MOVES.indexOf(move), MOVES.length);
  });
}

/** The walk that a share code holds, with its moves played. Anything wrong with it throws `invalid-share-code`. */
export function parseMazeCode(code: string): Walk {
  return readShareCode('maze', 1, code, (fields) => {
    const maze = readMaze(fields);
    const count = readCount(fields);
    fields.expect(count, MOVES.length);
    return replayWalk(maze, asciiText(new Uint8Array(count).map(() => MOVES.charCodeAt(fields.read(MOVES.length)))));
  });
}

function readMaze(fields: FieldReader): Maze {
  const size = { width: readCount(fields), height: readCount(fields) };
  const { width, height } = size;
  checkSize(width, height);
  // Every square takes a bit, so a short code cannot ask for much memory.
  fields.expect(width * height, 2);
  const start = pointOf(size, fields.read(width * height));
  const squares = new Uint8Array(width * height).map(() => '.#'.charCodeAt(fields.read(2)));
  for (let left = readCount(fields), cell = -1; left > 0; left--) {
    cell += readCount(fields) + 1;
    if (squares[cell] !== '.'.charCodeAt(0)) {
      throw new GridquestError('malformed-input', 'It marks a square that is stone or off the board.');
    }
    squares[cell] = MARKS.charCodeAt(fields.read(MARKS.length));
  }
  const rows = Array.from({ length: height }, (_, y) => asciiText(squares.subarray(y * width, (y + 1) * width)));
  return mazeFromRows(rows, { start });
}

/** Three bits at a time, low bits first, each with a fourth that says whether more follow. */
function writeCount(write: WriteField, count: number): void {
  write(count > 7 ? (count & 7) + 8 : count, 16);
  if (count > 7) writeCount(write, count >> 3);
}

function readCount({ read }: FieldReader): number {
  for (let count = 0, shift = 0; shift < 30; shift += 3) {
    const digit = read(16);
    count += (digit & 7) << shift;
    if (digit < 8) return count;
  }
  throw new GridquestError('too-large', 'It declares a size that is past every limit.');
}

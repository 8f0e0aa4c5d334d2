import { GridquestError, type TextPlace } from '../base/error.ts';
import type { Point } from '../grid/point.ts';
import { type HuntBoard, isFloor, showPoint } from './board.ts';

/** The distance to a square that cannot be reached. No walk in a cave of legal size is as long. */
const CUT_OFF = 0xffff;

/** A cave's floor as a graph. Squares are numbered along each row, from the bottom row up. */
export class Cave {
  readonly count: number;
  private readonly width: number;
  private readonly cells: number[] = [];
  private readonly squares: Int32Array;
  /** Four for each square. A square stands in for its own missing neighbours, since a walk has already seen it. */
  private readonly neighbours: Uint16Array;
  private readonly queue: Uint16Array;

  constructor(board: HuntBoard) {
    const { width, height } = board;
    const { cells } = this;
    const squares = new Int32Array(width * height);
    const neighbours = new Uint16Array(width * height * 4);
    const join = (square: number, side: number, cell: number): void => {
      neighbours[square * 4 + side] = squares[cell]!;
      neighbours[squares[cell]! * 4 + side + 1] = square;
    };
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        if (!isFloor(board, { x, y })) continue;
        const square = cells.push(cell) - 1;
        squares[cell] = square;
        for (let side = 0; side < 4; side++) neighbours[square * 4 + side] = square;
        if (isFloor(board, { x: x - 1, y })) join(square, 0, cell - 1);
        if (isFloor(board, { x, y: y - 1 })) join(square, 2, cell - width);
      }
    }
    this.count = cells.length;
    this.width = width;
    this.squares = squares;
    this.neighbours = neighbours;
    this.queue = new Uint16Array(cells.length);
  }

  pointOf(square: number): Point {
    return pointAt(this.cells[square]!, this.width);
  }

  /** The point must be floor. */
  squareOf({ x, y }: Point): number {
    return this.squares[y * this.width + x]!;
  }

  /**
   * The steps from `from` to every square. Where `walks` has a neighbour's, going by way of that neighbour is already
   * shortest for about half the cave, and only the squares with a shorter way are visited.
   */
  walk(from: number, walks?: readonly (Uint16Array | undefined)[]): Uint16Array {
    const { neighbours, queue, count } = this;
    const distances = new Uint16Array(count);
    const beside = walks?.[neighbours[from * 4]!] ?? walks?.[neighbours[from * 4 + 2]!];
    if (beside) for (let square = 0; square < count; square++) distances[square] = beside[square]! + 1;
    else distances.fill(CUT_OFF);
    distances[from] = 0;
    queue[0] = from;
    for (let head = 0, tail = 1; head < tail; head++) {
      const square = queue[head]!;
      const further = distances[square]! + 1;
      for (let side = 0; side < 4; side++) {
        const next = neighbours[square * 4 + side]!;
        if (distances[next]! <= further) continue;
        distances[next] = further;
        queue[tail++] = next;
      }
    }
    return distances;
  }
}

export function pointAt(cell: number, width: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** Throws unless all the floor is joined. `placeOf` finds a square in the text that the cave came from. */
export function checkConnected(cave: Cave, placeOf?: (point: Point) => TextPlace): void {
  const distances = cave.walk(0);
  const cutOff = distances.indexOf(CUT_OFF);
  if (cutOff < 0) return;
  // The smaller side is the likelier slip, so the error points there.
  const isMostlyCutOff = distances.filter((distance) => distance === CUT_OFF).length * 2 > cave.count;
  const stray = cave.pointOf(isMostlyCutOff ? 0 : cutOff);
  const other = cave.pointOf(isMostlyCutOff ? cutOff : 0);
  throw new GridquestError(
    'disconnected-cave',
    `No walk joins the floor at ${showPoint(stray)} to the floor at ${showPoint(other)}, counting (x, y) from the bottom left. Open a way between them, or fill one part with #.`,
    placeOf?.(stray),
  );
}

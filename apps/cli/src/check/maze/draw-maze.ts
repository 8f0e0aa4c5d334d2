// The raw material of the groups: mazes drawn at random, and rings whose two routes cost what is asked.
import type { Point } from '@gridquest/core';
import type { Maze, Square } from '@gridquest/core/maze';
import { type Random, shuffled } from '../random.ts';

export interface Size {
  readonly height: number;
  readonly width: number;
}

/** The maze with these squares, or `undefined` unless they have a start and an end. */
export function mazeOf(squares: readonly (readonly string[])[]): Maze | undefined {
  const rows = squares.map((row) => row.join(''));
  const find = (marker: Square): Point[] =>
    squares.flatMap((row, y) => row.flatMap((square, x) => (square === marker ? [{ x, y }] : [])));
  const [[start], ends] = [find('S'), find('E')];
  return start && ends[0] && { width: rows[0]!.length, height: rows.length, rows, start, ends };
}

/** Each square is drawn from the symbols in `mix`. The start is anywhere unless it is given. */
export function randomMaze(random: Random, { height, width }: Size, mix: string, start?: Point): Maze {
  const squares = Array.from({ length: height }, () => Array.from({ length: width }, () => mix[random(mix.length)]!));
  const first = start ? start.y * width + start.x : random(height * width);
  const last = (first + 1 + random(height * width - 1)) % (height * width);
  squares[Math.floor(first / width)]![first % width] = 'S';
  squares[Math.floor(last / width)]![last % width] = 'E';
  return mazeOf(squares)!;
}

/** One of the two routes round a ring: how many squares lie between its ends, and what is on some of them. */
export interface Arm {
  readonly length: number;
  readonly monsters: string;
}

/** A block of stone with a path all round it. The two arms, the start and the end must fill that path. */
export function ringMaze(random: Random, { height, width }: Size, arms: readonly [Arm, Arm]): Maze {
  const [one, other] = shuffled(random, arms).map(({ length, monsters }) =>
    shuffled(random, [...monsters.padEnd(length, '.')]),
  );
  const clockwise = ['S', ...one!, 'E', ...other!];
  const [across, down] = [width - 1, height - 1];
  const squareAt = (x: number, y: number): string => {
    if (y === 0 || x === across) return clockwise[x + y]!;
    return y === down || x === 0 ? clockwise[clockwise.length - x - y]! : '#';
  };
  return mazeOf(Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => squareAt(x, y))))!;
}

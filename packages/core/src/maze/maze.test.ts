import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMaze, paintSquare, parseMaze, resizeMaze, solveMaze, squareAt } from './index.ts';
import { mazeFromRows } from './maze.ts';
import { anyMaze, fixturePath, refusal } from './testing/mazes.ts';

describe('maze-text.tsv', () => {
  const errors = {
    'no-start.txt': { code: 'no-start', message: expect.stringContaining('no start') },
    'two-starts.txt': {
      code: 'several-starts',
      line: 2,
      column: 5,
      message: expect.stringMatching(/\(0, 0\).*\(1, 2\)/),
    },
    'unknown-symbol.txt': { code: 'unknown-symbol', line: 2, column: 3, message: expect.stringContaining('"?"') },
    'short-row.txt': {
      code: 'ragged-rows',
      line: 2,
      message: expect.stringMatching(/Line 2 has 3 cells.*others have 4/),
    },
    'empty.txt': { code: 'empty-input', message: expect.stringContaining('file is empty') },
  };
  const cases = readFileSync(fixturePath('cases/maze-text.tsv'), 'utf8').trim().split('\n').slice(1);

  test.each(cases.map((line) => line.split('\t')))('%s %s: %s', (file, flags, expected) => {
    const load = () => parseMaze(readFileSync(fixturePath(`cases/maps/${file}`)));
    if (expected.startsWith('error')) return expect(refusal(load)).toMatchObject(errors[file]);
    for (const algorithm of ['astar', 'recursive'] as const) {
      const result = solveMaze(load(), { algorithm, diagonals: flags.split(' ')[1] });
      if (expected === 'no path') expect(result).toEqual({ status: 'unreachable' });
      else expect(result.cost).toBeCloseTo(Number(expected.slice('cost '.length)), 6);
    }
  });
});

describe('moved ends', () => {
  test('leave an open square behind, and the new end is free', () => {
    const maze = parseMaze('S E . D', { end: { x: 3, y: 0 } });
    expect(maze.rows).toEqual(['S..E']);
    expect(solveMaze(maze).cost).toBe(2);
    expect(solveMaze(parseMaze('R S . E', { start: { x: 0, y: 0 } })).cost).toBe(2);
  });

  test('settle several starts, and supply missing markers', () => {
    expect(parseMaze('S S E', { start: { x: 0, y: 0 } }).rows).toEqual(['S.E']);
    expect(parseMaze('. . .', { start: { x: 2, y: 0 }, end: { x: 0, y: 0 } }).rows).toEqual(['E.S']);
  });

  test('may swap', () => {
    expect(parseMaze('S R E', { start: { x: 2, y: 0 }, end: { x: 0, y: 0 } }).rows).toEqual(['ERS']);
  });

  test.each([{ start: { x: 2, y: 0 } }, { end: { x: 0, y: 0 } }])('may meet, at no cost: %j', (moved) => {
    const maze = parseMaze('S R E', moved);
    expect(solveMaze(maze)).toEqual({ status: 'found', cost: 0, path: [moved.start ?? moved.end] });
    expect(refusal(() => formatMaze(maze)).code).toBe('lossy-conversion');
  });

  test.each([
    [{ start: { x: 1, y: 0 } }, 'on-wall'],
    [{ end: { x: 3, y: 0 } }, 'off-grid'],
    [{ end: { x: 0, y: -1 } }, 'off-grid'],
    [{ end: { x: 0.5, y: 0 } }, 'invalid-argument'],
    [{ start: [0, 0] }, 'invalid-argument'],
    [{ from: { x: 0, y: 0 } }, 'invalid-argument'],
  ])('refuse %j', (moved, code) => expect(refusal(() => parseMaze('S # E', moved)).code).toBe(code));
});

test.each([
  [['S.', 'E'], 'ragged-rows'],
  [['S E'], 'unknown-symbol'],
  [['S.'], 'no-end'],
  [[], 'invalid-size'],
  ['S.E', 'invalid-argument'],
  [[`S${'E'.repeat(100_001)}`], 'too-large'],
])('mazeFromRows refuses bad rows (%#)', (rows, code) => expect(refusal(() => mazeFromRows(rows)).code).toBe(code));

test('formatted text reads back as the same maze', () => {
  const property = fc.property(anyMaze, fc.constantFrom('', ' ', '\t', ','), (maze, separator) => {
    expect(parseMaze(formatMaze(maze, { separator }))).toEqual(maze);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

describe('editing', () => {
  test('paints a square, moves a marker, and never paints over one', () => {
    const maze = mazeFromRows(['S.#', 'E.E']);
    expect(paintSquare(maze, { x: 1, y: 0 }, 'D').rows).toEqual(['SD#', 'E.E']);
    expect(paintSquare(maze, { x: 2, y: 0 }, 'S').rows).toEqual(['..S', 'E.E']);
    expect(paintSquare(maze, { x: 1, y: 1 }, 'E').rows).toEqual(['S.#', '.EE']);
    expect(paintSquare(maze, { x: 1, y: 1 }, 'E', { x: 2, y: 1 }).rows).toEqual(['S.#', 'EE.']);
    expect(paintSquare(maze, { x: 0, y: 0 }, '#')).toBe(maze);
    expect(paintSquare(maze, { x: 2, y: 0 }, '#')).toBe(maze);
    expect(refusal(() => paintSquare(maze, { x: 1, y: 0 }, 'x')).code).toBe('unknown-symbol');
  });

  test('resizing keeps what fits', () => {
    const maze = mazeFromRows(['S.#', '.RE']);
    expect(resizeMaze(maze, { width: 4, height: 3 }).rows).toEqual(['S.#.', '.RE.', '....']);
    expect(resizeMaze(maze, { width: 2, height: 2 }).rows).toEqual(['S.', '.E']);
    expect(refusal(() => resizeMaze(maze, { width: 1, height: 1 })).code).toBe('invalid-size');
  });

  test('always gives a valid maze', () => {
    const side = fc.integer({ min: 1, max: 9 });
    const property = fc.property(
      anyMaze,
      side,
      side,
      fc.nat(),
      fc.constantFrom(...'SE.RD#'),
      (maze, width, height, at, square) => {
        fc.pre(width * height > 1);
        const edited = paintSquare(resizeMaze(maze, { width, height }), { x: at % width, y: at % height }, square);
        expect(edited).toEqual({ ...mazeFromRows(edited.rows), width, height });
        expect(squareAt(edited, edited.start)).toBe('S');
      },
    );
    fc.assert(property, { seed: 6, numRuns: 2000 });
  });
});

test('a row of spaces is not dropped from a maze that has no other floor', () => {
  expect(refusal(() => parseMaze('#S##\n    \n##E#'))).toMatchObject({ code: 'ambiguous-input', line: 2 });
  expect(parseMaze('#S.#\n    \n##E#').height).toBe(2);
});

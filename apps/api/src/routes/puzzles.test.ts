import { dailyCave, formatCave, generateCave } from '@gridquest/core/hunt';
import { dailyMaze, formatMaze, generateMaze } from '@gridquest/core/maze';
import { describe, expect, test } from 'vitest';
import { caseFile, caseTable, expectProblem, useApi } from '../testing/api.ts';

const api = useApi();

describe('grading', () => {
  const maze = 'S . R\n. # .\n. . E';

  test.each([
    ['DDRR', { verdict: 'cheapest', cost: 3, par: 3, steps: 4 }],
    ['Found: (0,0) (0,1) (0,2) (1,2) (2,2)', { verdict: 'costlier', cost: 12, par: 3 }],
    [
      [
        { x: 1, y: 0 },
        { x: 1, y: 1 },
      ],
      { verdict: 'illegal', fault: { step: 2, reason: 'stone' } },
    ],
    ['There is no path.', { verdict: 'illegal', fault: { reason: 'no-route' } }],
  ])('%j', async (route, expected) => {
    expect((await api.post('/v1/grade', { maze, route })).body).toMatchObject(expected);
  });

  test('"no path" is right for a sealed maze', async () => {
    expect((await api.post('/v1/grade', { maze: 'S # E', route: 'No path' })).body.verdict).toBe('cheapest');
  });

  test('text with no route in it is refused', async () => {
    expectProblem(await api.post('/v1/grade', { maze, route: 'Segmentation fault' }), 422, 'malformed-input');
  });
});

describe('generating', () => {
  test('gives the library’s puzzle for a seed, whose par is what solving it costs', async () => {
    const { body, headers } = await api.send('/v1/generate/maze?seed=42&width=17&height=9&style=rooms&difficulty=hard');
    expect(body.maze).toBe(
      formatMaze(generateMaze({ seed: 42, width: 17, height: 9, style: 'rooms', difficulty: 'hard' })),
    );
    expect(body.par).toBe((await api.post('/v1/solve', body.maze)).body.cost);
    expect(headers.get('cache-control')).toMatch(/^public/);
  });

  test('has the library’s defaults, and keeps a seed as it was typed', async () => {
    expect((await api.send('/v1/generate/maze?seed=007')).body.maze).toBe(formatMaze(generateMaze({ seed: '007' })));
    expect((await api.send('/v1/generate/cave?seed=true')).body.cave).toBe(formatCave(generateCave({ seed: 'true' })));
  });

  test('without a seed, picks one, tells it and is not cached', async () => {
    const { body, headers } = await api.send('/v1/generate/cave');
    expect(headers.get('cache-control')).toBe('no-store');
    expect((await api.send(`/v1/generate/cave?seed=${body.seed}`)).body).toEqual(body);
    expect((await api.send('/v1/generate/cave')).body.seed).not.toBe(body.seed);
  });

  test.each(['style=spiral', 'width=0', 'width=wide', 'size=9'])('refuses %s', async (query) => {
    expectProblem(
      await api.send(`/v1/generate/maze?${query}`),
      422,
      'invalid-argument',
      new RegExp(query.split('=')[0]!),
    );
  });
});

describe('the daily puzzles', () => {
  test('are the library’s, and may be cached for good once their date has begun', async () => {
    for (const date of ['2024-02-29', '2024-03-01']) {
      const maze = await api.send(`/v1/daily/${date}/maze`);
      const cave = await api.send(`/v1/daily/${date}/cave`);
      expect(maze.body).toMatchObject({ date, maze: formatMaze(dailyMaze(date)) });
      expect(cave.body).toMatchObject({ date, cave: formatCave(dailyCave(date)), par: 3 });
      for (const { headers } of [maze, cave])
        expect(headers.get('cache-control')).toMatch(/max-age=31536000, immutable/);
    }
  });

  test('are cached briefly while their date is still to come', async () => {
    expect((await api.send('/v1/daily/2999-01-01/maze')).headers.get('cache-control')).toBe('public, max-age=3600');
  });

  test.each(['2025-02-29', 'today', '2025-1-1'])('refuse the date %s, and the refusal is not cached', async (date) => {
    const answer = await api.send(`/v1/daily/${date}/cave`);
    expectProblem(answer, 422, 'invalid-argument', /YYYY-MM-DD/);
    expect(answer.headers.get('cache-control')).toBe('no-store');
  });
});

describe('par', () => {
  test.each(caseTable('caves.tsv'))('of %s is %s', async (file, par) => {
    expect((await api.post('/v1/par', caseFile(`caves/${file}`))).body).toEqual({ par: Number(par), proven: true });
  });

  test.each([
    [1, 1, 1],
    [1, 9, 2],
    [1000, 1000, 3],
  ])('of an open %i × %i is %i', async (height, width, par) => {
    expect((await api.post('/v1/par', { height, width })).body).toEqual({ par, proven: true });
  });
});

import { dailyCave, type HuntBoard, huntPar } from '@gridquest/core/hunt';
import { dailyMaze } from '@gridquest/core/maze';
import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { endpoint } from '../http/endpoint.ts';
import { date } from './fields.ts';
import { cavePuzzle, mazePuzzle, showCave, showMaze } from './puzzles.ts';

let latest: { readonly day: string; readonly board: HuntBoard } | undefined;

/** Choosing a daily cave takes many proofs, and a whole class asks for the same one, so the latest is kept. */
export function caveOfDay(day: string): HuntBoard {
  if (latest?.day !== day) latest = { day, board: dailyCave(day) };
  return latest.board;
}

/** A date that has begun keeps its puzzle for good. One still to come may get a newer generator. */
function cacheFor(day: string, c: Context): void {
  const hasBegun = day <= new Date().toISOString().slice(0, 10);
  c.header('Cache-Control', hasBegun ? 'public, max-age=31536000, immutable' : 'public, max-age=3600');
}

const daily = {
  method: 'get',
  tag: 'Puzzles',
  input: z.strictObject({ date: date.describe('The player’s own date, as YYYY-MM-DD.') }),
  problems: [422],
  example: { date: '2026-01-31' },
} as const;

const SAME_FOR_ALL =
  'The same for everyone. Once its date has begun in UTC it may be cached for good, and until then for an hour.';

export const mazeOfTheDay = endpoint({
  ...daily,
  id: 'dailyMaze',
  path: '/v1/daily/{date}/maze',
  summary: 'Get a daily maze',
  description: SAME_FOR_ALL,
  reply: z.object({ date, ...mazePuzzle.shape }).openapi('DailyMaze'),
  handle(input, _limits, c) {
    cacheFor(input.date, c);
    return { date: input.date, ...showMaze(dailyMaze(input.date)) };
  },
});

export const caveOfTheDay = endpoint({
  ...daily,
  id: 'dailyCave',
  path: '/v1/daily/{date}/cave',
  summary: 'Get a daily cave',
  description: `${SAME_FOR_ALL} It is played with a sly treasure: give \`daily\` to \`/v1/hunts\`.`,
  reply: z
    .object({ date, ...cavePuzzle.shape, par: z.int().describe('The fewest digs that always win.') })
    .openapi('DailyCave'),
  handle(input, _limits, c) {
    cacheFor(input.date, c);
    const board = caveOfDay(input.date);
    return { date: input.date, ...showCave(board), par: huntPar(board).par };
  },
});

// Many callers at once, on loopback.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { DigReply, HuntView } from '@gridquest/api/client';
import { distancesFrom, findCandidates, formatCave, generateCave } from '@gridquest/core/hunt';
import { median } from '../measure.ts';
import { figure, printAim, printTable } from '../report.ts';
import { type Call, caller } from './http.ts';

const HUNTS = 200;
const CONNECTIONS = 16;
const REQUESTS_A_ROUND = 1600;
const ROUNDS = 7;

/** Plays open boards and caves to the end, sending every dig twice at once, then checks all that the server kept. */
export async function playHunts(url: string): Promise<void> {
  const send = caller(url);
  const latencies: number[] = [];

  async function ask<Reply>(call: Call): Promise<Reply> {
    const start = performance.now();
    const answer = await send(call);
    latencies.push(performance.now() - start);
    assert(answer.status < 300, answer.text);
    return JSON.parse(answer.text);
  }

  async function play(seed: number): Promise<number> {
    const board = seed % 2 ? { height: 1000, width: 1000 } : { cave: formatCave(generateCave({ seed })) };
    const view = await ask<HuntView>({ path: '/v1/hunts', body: JSON.stringify(board) });
    const path = `/v1/hunts/${view.id}`;
    const digs: HuntView['digs'] = [];
    while (digs.at(-1)?.distance !== 0) {
      const square = digs.length === 0 && !view.cave ? { x: 0, y: 0 } : findCandidates({ ...view, digs }).list()[0];
      const dig = { path: `${path}/digs`, body: JSON.stringify(square) };
      const [reply, repeat] = await Promise.all([ask<DigReply>(dig), ask<DigReply>(dig)]);
      assert.deepEqual(repeat, reply);
      assert.equal(reply.number, digs.push({ ...square!, distance: reply.distance }));
    }
    const stored = await ask<HuntView>({ path });
    assert.deepEqual([stored.found, stored.digs], [true, digs]);
    const distanceTo = distancesFrom(view, digs.at(-1)!);
    for (const dig of digs) assert.equal(dig.distance, distanceTo(dig));
    return digs.length;
  }

  const start = performance.now();
  const scores = await Promise.all(Array.from({ length: HUNTS }, (_, seed) => play(seed)));
  const seconds = (performance.now() - start) / 1000;
  const digs = scores.reduce((sum, score) => sum + score);
  printTable(`${HUNTS} hunts at once, each dig sent twice: none lost or wrong`, [
    ['digs', 'requests', 'seconds', 'requests a second', 'median ms', 'slowest ms'],
    [`${digs}`, `${latencies.length}`, seconds, latencies.length / seconds, median(latencies), Math.max(...latencies)],
  ]);
}

/** Sets solving the classic maze against the health check, in alternate rounds. */
export async function compareRates(url: string): Promise<void> {
  const send = caller(url);
  const maze = readFileSync(new URL('../../../examples/classic.txt', import.meta.url), 'utf8');

  async function rateOf(call: Call, expected: string): Promise<number> {
    const start = performance.now();
    const connection = async (): Promise<void> => {
      for (let sent = 0; sent < REQUESTS_A_ROUND / CONNECTIONS; sent++) {
        const { text } = await send(call);
        assert(text.includes(expected), text);
      }
    };
    await Promise.all(Array.from({ length: CONNECTIONS }, connection));
    return REQUESTS_A_ROUND / ((performance.now() - start) / 1000);
  }

  const rounds: { health: number; solve: number }[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const health = await rateOf({ path: '/healthz' }, '"ok"');
    const solve = await rateOf({ path: '/v1/solve', body: maze }, '"cost":20,');
    // The first round warms up.
    if (round > 0) rounds.push({ health, solve });
  }
  printTable(`Requests a second over ${CONNECTIONS} connections, median of ${ROUNDS} rounds`, [
    ['GET /healthz', 'POST /v1/solve, the classic maze'],
    [figure(median(rounds.map(({ health }) => health))), figure(median(rounds.map(({ solve }) => solve)))],
  ]);
  printAim('\nSolve rate ÷ health rate', median(rounds.map(({ health, solve }) => solve / health)), { atLeast: 0.5 });
}

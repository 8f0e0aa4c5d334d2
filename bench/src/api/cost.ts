// What one request costs workerd, as Linux accounts for it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { startServer } from '@gridquest/api/local';
import { formatCave, generateCave } from '@gridquest/core/hunt';
import { formatMaze, generateMaze } from '@gridquest/core/maze';
import { median } from '../measure.ts';
import { printAim, printTable } from '../report.ts';
import { type Call, caller } from './http.ts';
import { largestRequests } from './largest-requests.ts';

function processorMilliseconds(pid: number): number {
  return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}

function peakMegabytes(pid: number): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) * 1024) / 1e6;
}

/** Each request gets a new process. Its growth includes garbage and the HTTP server's buffers, so it errs high. */
export async function measureMemory(): Promise<void> {
  const rows: [string, string, number, number][] = [];
  for (const { name, status, call } of largestRequests) {
    const server = await startServer();
    try {
      const send = caller(server.url);
      await send({ path: '/healthz' });
      // Resets the peak to what is in use now.
      writeFileSync(`/proc/${server.pid}/clear_refs`, '5');
      const [memory, time] = [peakMegabytes(server.pid), processorMilliseconds(server.pid)];
      const answer = await send(call());
      assert.equal(answer.status, status, `${name}: ${answer.text.slice(0, 300)}`);
      rows.push([name, `${status}`, peakMegabytes(server.pid) - memory, processorMilliseconds(server.pid) - time]);
    } finally {
      await server.stop();
    }
  }
  printTable('The largest requests under the default limits', [
    ['request', 'status', 'peak growth, MB', 'CPU ms'],
    ...rows,
  ]);
  printAim('\nMost growth, MB', Math.max(...rows.map((row) => row[2])), { atMost: 128 });
}

/** The first call runs cold code, as the first to reach a new isolate does. */
export async function measureProcessorTime(): Promise<void> {
  const solve = (side: number): [string, Call] => [
    `solve a ${side} × ${side} maze`,
    { path: '/v1/solve', body: formatMaze(generateMaze({ seed: side, width: side, height: side })) },
  ];
  const par = (side: number): [string, Call] => [
    `par of a ${side} × ${side} cave`,
    { path: '/v1/par', body: formatCave(generateCave({ seed: side, width: side, height: side })) },
  ];
  const generate = (side: number): [string, Call] => [
    `generate a ${side} × ${side} maze`,
    { path: `/v1/generate/maze?seed=1&width=${side}&height=${side}` },
  ];
  const calls: [string, Call][] = [
    ['health check', { path: '/healthz' }],
    ...[8, 32, 64, 128, 256].map(solve),
    ...[11, 21, 31].map(par),
    ...[21, 64].map(generate),
    ['daily maze', { path: '/v1/daily/2026-01-31/maze' }],
    ['daily cave', { path: '/v1/daily/2026-01-31/cave' }],
  ];
  const rows: [string, number, number][] = [];
  for (const [name, call] of calls) {
    const server = await startServer();
    try {
      const send = caller(server.url);
      await send({ path: '/v1/limits' });
      const times: number[] = [];
      for (let run = 0; run < 21; run++) {
        const before = processorMilliseconds(server.pid);
        assert.equal((await send(call)).status, 200);
        times.push(processorMilliseconds(server.pid) - before);
      }
      rows.push([name, times[0]!, median(times)]);
    } finally {
      await server.stop();
    }
  }
  printTable('CPU ms for a request, HTTP included. The free plan allows 10', [
    ['request', 'first', 'median of 21'],
    ...rows,
  ]);
}

// libtcod's A*, in C, so that we are not compared with JavaScript alone. It runs in a process of its own.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Entrant, Solver } from '../entrant.ts';
import type { CostMap } from '../workloads.ts';

const SOURCE = fileURLToPath(new URL('../../native/libtcod-astar.c', import.meta.url));

function start(program: string, { width, height, costs }: CostMap, diagonalLength: number): Solver {
  const child = spawn(program, { stdio: ['pipe', 'pipe', 'inherit'] });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  child.stdin.write(`${width} ${height} ${diagonalLength} ${Array.from(costs).join(' ')}\n`);
  let lastMs = 0;
  return {
    async solve({ from, to }) {
      child.stdin.write(`${from.x} ${from.y} ${to.x} ${to.y}\n`);
      const reply = await replies.next();
      if (reply.done) throw new Error('The libtcod program ended without an answer.');
      const [ms, ...numbers] = reply.value.split(' ').map(Number);
      lastMs = ms!;
      const steps = Array.from({ length: numbers.length / 2 }, (_, at) => ({
        x: numbers[2 * at]!,
        y: numbers[2 * at + 1]!,
      }));
      return () => [from, ...steps];
    },
    lastMs: () => lastMs,
    close: () => child.stdin.end(),
  };
}

/** libtcod as an entrant, or none, with a word of why. With diagonals it cuts any corner, which is our `always`. */
export function nativePeers(): Entrant[] {
  const folder = mkdtempSync(join(tmpdir(), 'gridquest-libtcod-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const program = join(folder, 'astar');
  const { status, stderr, error } = spawnSync('cc', ['-O2', SOURCE, '-o', program, '-ltcod'], { encoding: 'utf8' });
  if (status !== 0) {
    const reason = error?.message ?? stderr.split('\n')[0];
    console.log(`\nNot run: libtcod. It needs a C compiler, and Debian's libtcod-dev or the like (${reason}).`);
    return [];
  }
  const setUp: Entrant['setUp'] = (map, diagonals) => start(program, map, diagonals === 'never' ? 0 : Math.SQRT2);
  return [{ name: 'libtcod (C)', role: 'native', setUp }];
}

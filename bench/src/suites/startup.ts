// How long the command takes to solve the classic maze, beside a Node script that does nothing.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median, milliseconds } from '../measure.ts';
import { printAim, printTable } from '../report.ts';

const ROUNDS = 60;
const root = fileURLToPath(new URL('../../..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'gridquest-'));
const empty = join(folder, 'empty.js');
const solve = ['apps/cli/dist/gridquest.js', 'solve'];

// Extra certificates and preloads slow every start of Node alike, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, ...env } = process.env;

const runs = [
  { name: 'an empty script', args: [empty], prints: '' },
  { name: 'solve, classic maze', args: [...solve, 'examples/classic.txt'], prints: 'Cost: 20\n' },
  { name: 'solve --json', args: [...solve, 'examples/classic.txt', '--json'], prints: '"cost":20,' },
  { name: 'solve, a CSV of costs', args: [...solve, 'fixtures/cases/maps/costs.csv'], prints: 'Cost: 28\n' },
].map((run) => ({ ...run, times: [] as number[] }));

writeFileSync(empty, '');
try {
  // Taking turns spreads any change in the machine's load over all of them.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { name, args, prints, times } of runs) {
      const time = milliseconds(() => {
        const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' });
        if (status !== 0 || !stdout.includes(prints)) throw new Error(`Wrong answer from ${name}: ${stdout}${stderr}`);
      });
      times.push(time);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}

const medians = runs.map(({ times }) => median(times));
printTable(`From start to exit, median of ${ROUNDS} runs`, [
  ['Run', 'ms', '× empty'],
  ...runs.map(({ name }, at) => [name, medians[at]!, medians[at]! / medians[0]!]),
]);
printAim('The classic maze, × an empty script', medians[1]! / medians[0]!, { atMost: 2.5 });

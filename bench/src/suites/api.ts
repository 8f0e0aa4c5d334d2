// The real Worker in workerd, on loopback: under load, and then one costly request at a time.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@gridquest/api/local';
import { measureMemory, measureProcessorTime } from '../api/cost.ts';
import { compareRates, playHunts } from '../api/load.ts';

const dataDirectory = mkdtempSync(join(tmpdir(), 'gridquest-bench-'));
// The rate limit still runs on every request, set too high to refuse one.
const server = await startServer({ dataDirectory, limits: { requestsPerMinute: 1_000_000 } });
try {
  await compareRates(server.url);
  await playHunts(server.url);
} finally {
  await server.stop();
  rmSync(dataDirectory, { recursive: true });
}

if (process.platform === 'linux') {
  await measureMemory();
  await measureProcessorTime();
} else console.log('\nMemory and CPU time are read from /proc, so they are measured only on Linux.');

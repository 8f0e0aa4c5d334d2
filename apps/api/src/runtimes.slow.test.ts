import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type Api, caseFile, connect, expectProblem, scratchFolder, useApi } from './testing/api.ts';
import { runServer } from './testing/serve.ts';

const workerd = useApi();

/** Installs a runtime for one test. Each is a large download, so neither is among the workspace's dependencies. */
function fetchRuntime(name: string, version: string): string {
  const folder = scratchFolder();
  execFileSync('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', `${name}@${version}`], {
    cwd: folder,
  });
  return join(folder, 'node_modules', '.bin', name);
}

/** The answers to one request of each kind. */
async function tour(api: Api): Promise<unknown[]> {
  const answers = await Promise.all([
    api.send('/healthz'),
    api.post('/v1/solve', caseFile('maps/classic-tabs.txt')),
    api.post('/v1/solve?diagonals=always', caseFile('maps/utf16.txt')),
    api.post('/v1/solve', caseFile('maps/decimal-comma.csv')),
    api.post('/v1/solve', caseFile('maps/short-row.txt')),
    api.post('/v1/reach', { map: 'S . R E', budget: 3 }),
    api.post('/v1/field', { map: 'S . R E' }),
    api.post('/v1/grade', { maze: 'S . E', route: 'RR' }),
    api.post('/v1/par', caseFile('caves/plus.txt')),
    api.send('/v1/generate/maze?seed=1'),
    api.send('/v1/generate/cave?seed=1'),
    api.send('/v1/daily/2026-01-31/maze'),
    api.send('/v1/daily/2026-01-31/cave'),
  ]);
  return answers.map(({ status, body }) => ({ status, body }));
}

test.each([
  ['node', () => process.execPath, []],
  [
    'deno',
    () => fetchRuntime('deno', '2.9.6'),
    [
      'run',
      '--no-lock',
      '--no-remote',
      '--node-modules-dir=manual',
      '--allow-net=127.0.0.1',
      '--allow-read',
      '--allow-env',
    ],
  ],
  ['bun', () => fetchRuntime('bun', '1.5.0'), ['--no-install']],
])('on %s the stateless app answers as it does in workerd', async (runtime, command, flags) => {
  const quiet = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1', DENO_DIR: scratchFolder() };
  const { url, ended } = await runServer(command(), [...flags, 'src/testing/host.mjs'], quiet);
  const { origin, hash } = new URL(url ?? expect.fail((await ended).errors));
  expect(hash).toBe(`#${runtime}`);
  const api = await connect(origin);
  const answers = await tour(api);
  expect(answers[1]).toMatchObject({ body: { cost: 20 } });
  expect(answers).toEqual(await tour(workerd));
  expectProblem(await api.post('/v1/hunts', { height: 2, width: 2 }), 404, 'not-found');
  expectProblem(await api.post('/v1/solve', '.'.repeat(10_001)), 413, 'too-large');
});

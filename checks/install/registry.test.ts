// Publishes to a registry of our own on loopback, which knows of no other, and installs from there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIBRARY_OUTPUT } from './library-output.ts';
import { CLASSIC_MAZE, commitWorkingTree, compile, PUBLISHED, run, temporaryFolder, userProject } from './outside.ts';

const VERDACCIO = 'verdaccio@6.8.0';
const CONFIG = {
  storage: 'storage',
  max_body_size: '50mb',
  web: { enable: false },
  packages: { '@gridquest/*': { access: '$all', publish: '$all' } },
  log: { type: 'stdout', level: 'fatal' },
};

const [home, repository, clone] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
const project = userProject();

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startRegistry(): Promise<string> {
  await run(home, 'npm', 'install', '--prefix', home, '--ignore-scripts', VERDACCIO);
  writeFileSync(join(home, 'config.yaml'), JSON.stringify(CONFIG));
  const address = `127.0.0.1:${await freePort()}`;
  const args = ['node_modules/verdaccio/bin/verdaccio', '--config', 'config.yaml', '--listen', address];
  const server = spawn(process.execPath, args, { cwd: home, stdio: 'inherit' });
  onTestFinished(() => void server.kill());
  await expect.poll(async () => (await fetch(`http://${address}/-/ping`)).ok, { timeout: 60_000 }).toBe(true);
  return address;
}

test('npm run release publishes every package once, core first, and a fresh project installs them', async () => {
  const address = await startRegistry();
  const registry = `http://${address}/`;
  await commitWorkingTree(repository);
  await run(clone, 'git', 'clone', '--quiet', repository, '.');
  // Our scope can go nowhere else, whatever the flags are. npm wants a token even where the registry does not.
  const settings = `@gridquest:registry=${registry}\n//${address}/:_authToken=none\n`;
  for (const folder of [clone, project]) writeFileSync(join(folder, '.npmrc'), settings);
  writeFileSync(join(clone, '.git/info/exclude'), '.npmrc\n');

  const release = async () => {
    const printed = await run(clone, 'npm', 'run', 'release', '--', '--registry', registry);
    return [...printed.matchAll(/^\+ (@gridquest\/.*)/gm)].map(([, name]) => name);
  };
  const { version } = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8'));
  const expected = PUBLISHED.map((folder) => `@gridquest/${basename(folder)}@${version}`);
  const published = await release();
  expect([published[0], published.toSorted()]).toEqual([`@gridquest/core@${version}`, expected.toSorted()]);
  expect(await release()).toEqual([]);

  await run(project, 'npm', 'install', ...expected);
  await compile(project, 'library.ts', 'nodenext');
  expect(await run(project, process.execPath, 'library.js')).toBe(LIBRARY_OUTPUT);
  const solved = await run(project, join(project, 'node_modules/.bin/gridquest'), 'solve', CLASSIC_MAZE, '--json');
  expect(JSON.parse(solved).cost).toBe(20);
});

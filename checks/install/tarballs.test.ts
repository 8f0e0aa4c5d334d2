import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '@gridquest/testing';
import { preview } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { LIBRARY_OUTPUT } from './library-output.ts';
import { CAN_FETCH_NODE, NEWEST_NODE, NODE_THAT_CANNOT_BUILD, OLDEST_NODE, otherNode } from './node-versions.ts';
import { CLASSIC_MAZE, compile, lintTarball, ROOT, run, temporaryFolder, tool, userProject } from './outside.ts';

const PACKAGES = ['packages/core', 'packages/formats', 'apps/cli', 'apps/web'];
const project = userProject();
const packed = temporaryFolder();
const tarballOf = (folder: string) => join(packed, `${folder.replace('/', '-')}.tgz`);

beforeAll(async () => {
  const pnpm = join(ROOT, '.tools/node_modules/.bin/pnpm');
  for (const folder of PACKAGES) await run(join(ROOT, folder), pnpm, 'pack', '--out', tarballOf(folder));
  await run(project, 'npm', 'install', ...PACKAGES.map(tarballOf));
});

test.each(PACKAGES)('%s passes publint and attw', async (folder) => {
  await expect(lintTarball(tarballOf(folder))).resolves.toBeUndefined();
});

test.each(['core', 'formats', 'cli', 'web'])(
  '@gridquest/%s ships its licence and README, and no test or source',
  (name) => {
    const files = readdirSync(join(project, 'node_modules/@gridquest', name), { recursive: true }) as string[];
    expect(files).toEqual(expect.arrayContaining(['LICENSE', 'README.md']));
    expect(files.filter((file) => /\.test\.|testing|^src|(?<!\.d)\.ts$/.test(file))).toEqual([]);
  },
);

test('the command solves a maze', async () => {
  const printed = await run(project, join(project, 'node_modules/.bin/gridquest'), 'solve', CLASSIC_MAZE, '--json');
  expect(JSON.parse(printed)).toMatchObject({ status: 'found', cost: 20 });
});

test.each(['nodenext', 'bundler'] as const)('core and formats import with types under %s', async (resolution) => {
  await compile(project, 'library.ts', resolution);
  await compile(project, 'formats.ts', resolution);
  expect(await run(project, process.execPath, 'library.js')).toBe(LIBRARY_OUTPUT);
  expect(await run(project, process.execPath, 'formats.js')).toBe('3 true true true\n');
});

describe.runIf(CAN_FETCH_NODE).each([OLDEST_NODE, NODE_THAT_CANNOT_BUILD, NEWEST_NODE])('on Node %s', (version) => {
  const fetchNode = otherNode(version);
  let node: string;
  beforeAll(async () => {
    node = await fetchNode();
    expect(await run(project, node, '--version')).toBe(`v${version}\n`);
  });

  test('the command answers as it does on the Node that built it', async () => {
    for (const args of [
      ['solve', CLASSIC_MAZE, '--diagonals', 'no-walls'],
      ['solve', join(ROOT, 'examples/tactics.tmj'), '--out', 'route.png', '--json'],
      ['convert', join(ROOT, 'examples/costs.csv'), '--as', 'json'],
      ['generate', '--seed', '7'],
      ['play', CLASSIC_MAZE, '--moves', 'R', '--json'],
      ['hunt', '--daily', '2026-03-01', '--auto'],
      ['solve', '--help'],
    ]) {
      const printedBy = (runtime: string) => run(project, runtime, 'node_modules/.bin/gridquest', ...args);
      expect(await printedBy(node), args.join(' ')).toBe(await printedBy(process.execPath));
    }
  });

  test('core and formats run', async () => {
    for (const program of ['library.ts', 'formats.ts']) await compile(project, program, 'nodenext');
    expect(await run(project, node, 'library.js')).toBe(LIBRARY_OUTPUT);
    expect(await run(project, node, 'formats.js')).toBe('3 true true true\n');
  });
});

test('the elements have types, and play in a page that Vite built', async () => {
  await compile(project, 'page.ts', 'bundler');
  await run(project, tool('vite'), 'build');
  const server = await preview({ root: project, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await page.locator('gridquest-hunt canvas').waitFor();
  await page.locator('gridquest-maze [part=board]').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => page.title(), { timeout: 30_000 }).toBe('Won for 10');
});

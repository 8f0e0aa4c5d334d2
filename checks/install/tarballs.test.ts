import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '@gridquest/testing';
import { preview } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { LIBRARY_OUTPUT } from './library-output.ts';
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

test.each(['core', 'formats', 'cli', 'web'])('@gridquest/%s ships its licence, and no test or source', (name) => {
  const files = readdirSync(join(project, 'node_modules/@gridquest', name), { recursive: true }) as string[];
  expect(files).toContain('LICENSE');
  expect(files.filter((file) => /\.test\.|testing|^src|(?<!\.d)\.ts$/.test(file))).toEqual([]);
});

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

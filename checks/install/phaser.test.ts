// Follows docs/phaser.md in a fresh Vite project, as a new user would.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '@gridquest/testing';
import { preview } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { lintTarball, ROOT, run, temporaryFolder, tool } from './outside.ts';

const GAME = /^```ts\n(.*?)^```/ms.exec(readFileSync(join(ROOT, 'docs/phaser.md'), 'utf8'))[1];
const packed = temporaryFolder();
const projects = { '4.3.0': temporaryFolder(), '3.90.0': temporaryFolder() };
const tarballOf = (name: string) => join(packed, `${name}.tgz`);

beforeAll(async () => {
  const pnpm = join(ROOT, '.tools/node_modules/.bin/pnpm');
  for (const name of ['core', 'phaser'])
    await run(join(ROOT, 'packages', name), pnpm, 'pack', '--out', tarballOf(name));
});

test('the package passes publint and attw', async () => {
  await expect(lintTarball(tarballOf('phaser'))).resolves.toBeUndefined();
});

test.each(Object.entries(projects))(
  'the guide’s first game has types and plays on Phaser %s',
  async (version, project) => {
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }\n');
    writeFileSync(join(project, 'index.html'), '<!doctype html><script type="module" src="/main.ts"></script>');
    writeFileSync(join(project, 'main.ts'), GAME);
    for (const file of ['town.tmj', 'tiles.png', 'people.png']) {
      cpSync(join(ROOT, 'apps/web/site/src/phaser', file), join(project, 'public', file));
    }
    await run(project, 'npm', 'install', `phaser@${version}`, tarballOf('core'), tarballOf('phaser'));
    expect(readdirSync(join(project, 'node_modules/@gridquest/phaser'))).toEqual(
      expect.arrayContaining(['LICENSE', 'README.md']),
    );
    // As in Vite's template, the libraries' own declarations are not checked.
    const flags = '--noEmit --strict --skipLibCheck --target es2022 --module esnext --moduleResolution bundler';
    await run(project, tool('tsc'), 'main.ts', ...flags.split(' '));
    await run(project, tool('vite'), 'build');
    const server = await preview({ root: project, preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    const browser = await launchChromium();
    onTestFinished(() => browser.close());

    const page = await browser.newPage();
    const printed: string[] = [];
    page.on('console', (line) => printed.push(line.text()));
    await page.goto(server.resolvedUrls.local[0]);
    // The click is in the river, so the hero stops on its bank. Clicks are lost until the scene has loaded.
    const clickAndRead = async () => {
      await page.locator('canvas').click({ position: { x: 9.5 * 32, y: 10.5 * 32 } });
      return printed;
    };
    await expect.poll(clickAndRead, { timeout: 120_000, interval: 3000 }).toContain('at 8 10');
  },
);

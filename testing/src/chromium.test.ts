import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium, installCommands } from './chromium.ts';

test('the setting comes before PATH, and a wrong one is an error', () => {
  const folder = mkdtempSync(join(tmpdir(), 'gridquest-browser-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [onPath, chosen] = ['google-chrome', 'mine'].map((name) => join(folder, name));
  for (const file of [onPath, chosen]) writeFileSync(file, '');
  expect(findChromium({ PATH: folder })).toBe(onPath);
  expect(findChromium({ PATH: folder, GRIDQUEST_CHROMIUM: chosen })).toBe(chosen);
  expect(() => findChromium({ PATH: folder, GRIDQUEST_CHROMIUM: join(folder, 'gone') })).toThrow('does not exist');
});

test('only root on Debian installs with apt', () => {
  const program = (root: boolean, debian: boolean) => installCommands({ root, debian }).at(-1)[0];
  expect([program(true, true), program(false, true), program(true, false)]).toEqual([
    'apt-get',
    process.execPath,
    process.execPath,
  ]);
});

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureBubblewrap } from '@gridquest/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ExampleFolder, examplesOf, pagesOf, statedOutput, turnsOf } from './examples.ts';
import { openPage } from './pages.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const pages = pagesOf(root);
const read = (page) => readFileSync(join(root, page), 'utf8');
const examples = examplesOf(root);

const folder = new ExampleFolder(root, join(root, 'examples'));
// The teacher's guide shows which isolation is in force.
beforeAll(() => void ensureBubblewrap(), 600_000);
afterAll(() => folder.remove());

describe('examples', () => {
  it.each(examples.filter(({ language }) => language === 'js'))('the module at $place', ({ code }) => {
    expect(folder.runModule(code)).toEqual({ status: 0, output: statedOutput(code) });
  });

  it.each(examples.filter(({ language }) => language === 'console'))('the transcript at $place', ({ code }) => {
    for (const { command, output } of turnsOf(code)) expect(folder.runCommand(command).output, command).toBe(output);
  });

  const pagesWithPuzzles = examples.filter(({ language, code }) => language === 'html' && code.includes('<gridquest-'));
  it.each(pagesWithPuzzles)('the page at $place', async ({ code }) => {
    expect(await openPage(code)).toEqual(code.match(/<gridquest-/g).map(() => 'gridquest-load'));
  });
});

it.each(pages)('%s is short enough to read', (page) => {
  const words = read(page).match(/\S*[\p{L}\d]\S*/gu).length;
  expect(words).toBeLessThan(page === 'README.md' ? 900 : 3000);
});

it.each(pages)('%s links only to what exists', (page) => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map((match) =>
      match[1]
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const prose = read(page).replace(/^```.*?^```$|`[^`\n]*`/gms, '');
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(({ 1: file, 2: anchor }) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(read(target)).includes(anchor));
  });
  expect(broken.map((link) => link[0])).toEqual([]);
});

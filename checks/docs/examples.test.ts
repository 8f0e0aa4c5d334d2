// Runs the manual. A `js` block is a module whose `// →` comments are its output, and a `console` block is a transcript.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);
const read = (page) => readFileSync(join(root, page), 'utf8');

// A stand-in for the checkout, so that an example may write files.
const folder = mkdtempSync(join(tmpdir(), 'gridquest-docs-'));
cpSync(join(root, 'examples'), join(folder, 'examples'), { recursive: true });
symlinkSync(join(root, 'checks/node_modules'), join(folder, 'node_modules'), 'junction');
afterAll(() => rmSync(folder, { recursive: true }));

const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined, NODE: process.execPath, ROOT: root };
const run = (command, args) => spawnSync(command, args, { cwd: folder, env, encoding: 'utf8', input: '' });
const tidy = (text) => text.replace(/[ \t]+$/gm, '').trim();

function examplesOf(page) {
  const text = read(page);
  return [...text.matchAll(/^```(js|console)\n(.*?)^```$/gms)].map(({ 1: language, 2: code, index }) => ({
    place: `${page}:${text.slice(0, index).split('\n').length}`,
    language,
    code,
  }));
}

const examples = pages.flatMap(examplesOf);

describe('examples', () => {
  it.each(examples.filter(({ language }) => language === 'js'))('the module at $place', ({ code }) => {
    writeFileSync(join(folder, 'example.mjs'), code);
    const { status, stdout, stderr } = run(process.execPath, ['example.mjs']);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(tidy(stdout)).toBe(tidy([...code.matchAll(/\/\/ → ?(.*)/g)].map((match) => match[1]).join('\n')));
  });

  it.each(examples.filter(({ language }) => language === 'console'))('the transcript at $place', ({ code }) => {
    const setUp = 'exec 2>&1; gridquest() { "$NODE" "$ROOT/apps/cli/dist/gridquest.js" "$@"; }';
    for (const turn of code.split(/^\$ /m).slice(1)) {
      const [command, ...output] = turn.split('\n');
      const typed = command.replace(/^npm start --/, 'gridquest');
      expect(tidy(run('bash', ['-c', `${setUp}; ${typed}`]).stdout), command).toBe(tidy(output.join('\n')));
    }
  });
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

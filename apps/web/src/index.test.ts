import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { serve } from '@gridquest/testing';
import { expect, onTestFinished, test } from 'vitest';
import { click, heard, MODULE, part, stats, type, usePages } from '../testing/pages.ts';

const open = usePages();
const maze = '<gridquest-maze>S . E\n. . .</gridquest-maze>';

test('the module is at most 56 kB gzipped', () => {
  expect(gzipSync(readFileSync(MODULE)).length).toBeLessThanOrEqual(56_000);
});

test('a server can import it, and it leaves no trace', () => {
  const script = `const before = Reflect.ownKeys(globalThis).length;
    const module = await import('${MODULE}');
    console.log(Object.keys(module).length, Reflect.ownKeys(globalThis).length - before);`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toBe('0 0\n');
});

test('it loads from another origin, and twice', async () => {
  const other = await serve({ '/gridquest.js': MODULE }, { 'access-control-allow-origin': '*' });
  onTestFinished(other.close);
  const page = await open(maze, { script: `${other.url}/gridquest.js` });
  await page.addScriptTag({ type: 'module', url: '/gridquest.js' });
  await part(page, 'board').focus();
  await type(page, 'RR');
  await expect.poll(() => heard(page, 'win')).toEqual([{ cost: 1, par: 1 }]);
});

test("every mode works under default-src 'self', and asks for nothing but src", async () => {
  const others = '<gridquest-maze mode="solve" daily></gridquest-maze><gridquest-hunt daily></gridquest-hunt>';
  const page = await open(`<gridquest-maze mode="edit" src="m.txt"></gridquest-maze>${others}${maze}`, {
    files: { '/m.txt': 'S . E' },
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  await Promise.all([page.waitForEvent('download'), click(page, 'Save')]);
  await click(page, 'Play');
  await click(page.locator('gridquest-hunt'), 'Hint');
  await part(page, 'board').last().focus();
  await type(page, 'RR');
  await part(page, 'result').waitFor();
  expect((await part(page, 'board').last().boundingBox()).height).toBe(144);
  expect(await page.evaluate(() => window.breaches)).toEqual([]);
  const asked = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  expect(asked.filter((path) => path !== '/favicon.ico')).toEqual(['/gridquest.js', '/m.txt']);
});

test('keys act only on the focused element, and the rest go to the page', async () => {
  const page = await open(`<input aria-label="Notes">${maze}${maze}`);
  const costs = () => Promise.all([0, 1].map(async (at) => (await stats(page.locator('gridquest-maze').nth(at))).Cost));
  await page.evaluate(() => addEventListener('keydown', ({ key }) => (window.keys = [...(window.keys ?? []), key])));
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
  await page.getByLabel('Notes').press('d');
  await page.locator('gridquest-maze').last().focus();
  await type(page, 'Dq');
  await page.keyboard.press('Control+ArrowRight');
  expect(await costs()).toEqual(['0', '1']);
  expect(await page.evaluate(() => window.keys)).toEqual(['d', 'q', 'Control', 'ArrowRight']);
});

test('text stays text', async () => {
  const page = await open('<gridquest-maze mode="&lt;img src=x&gt;">S E</gridquest-maze>');
  expect(await part(page, 'error').innerText()).toContain('<img src=x>');
  expect(await page.locator('img').count()).toBe(0);
});

test('an element keeps its game when moved, even into a shadow root, and its events get out', async () => {
  const page = await open(`<div></div>${maze}`);
  await part(page, 'board').press('ArrowRight');
  await page.evaluate(() =>
    document.querySelector('div').attachShadow({ mode: 'open' }).append(document.querySelector('gridquest-maze')),
  );
  await part(page, 'board').press('ArrowRight');
  await expect.poll(() => heard(page, 'win')).toEqual([{ cost: 1, par: 1 }]);
});

test('properties set before the module loads are kept', async () => {
  const early = `Object.assign(document.querySelector('gridquest-maze'), { maze: 'S R . E', progress: { moves: 'R', hints: 0 } })`;
  const page = await open(`<gridquest-maze></gridquest-maze><script>${early}</script>`);
  await expect.poll(() => stats(page)).toEqual({ Cost: '10', Par: '11' });
});

test('focus() waits for the board, unless the focus has moved on by then', async () => {
  const page = await open('<input aria-label="Notes">', { files: { '/m.txt': 'S . E' } });
  const focusAfterLoading = (movesOn: boolean) =>
    page.evaluate(async (elsewhere) => {
      const element = Object.assign(document.createElement('gridquest-maze'), { src: 'm.txt' });
      document.body.append(element);
      element.focus();
      if (elsewhere) document.querySelector('input').focus();
      await new Promise((loaded) => element.addEventListener('gridquest-load', loaded));
      await element.updateComplete;
      return document.activeElement.localName;
    }, movesOn);
  expect([await focusAfterLoading(true), await focusAfterLoading(false)]).toEqual(['input', 'gridquest-maze']);
});

test.each([
  ['a small root font', 'html { font-size: 62.5% }'],
  ['a flex row', 'main { display: flex; flex-wrap: wrap } h1 { width: 100% }'],
  ['a grid that shrinks its items', 'main { display: grid; justify-items: start }'],
  ['inherited text styles', 'main { text-indent: 3em; text-transform: uppercase; letter-spacing: 3px }'],
])('%s on the page leaves the layout alone', async (_name, content) => {
  const page = await open(maze);
  const layout = async () => {
    const frame = await part(page, 'frame').boundingBox();
    const canvas = await page.locator('canvas').boundingBox();
    return [frame.width, canvas.x - frame.x, (await part(page, 'stats').boundingBox()).width];
  };
  for (const width of [1000, 360]) {
    await page.setViewportSize({ width, height: 700 });
    const plain = await layout();
    const style = await page.addStyleTag({ content });
    expect(await layout()).toEqual(plain.map((length) => expect.closeTo(length, -1)));
    await style.evaluate((tag) => tag.remove());
  }
});

test('a <noscript> inside an element is not its puzzle', async () => {
  const page = await open('<gridquest-maze>S R E<noscript>This needs scripts.</noscript></gridquest-maze>');
  await expect.poll(() => stats(page)).toEqual({ Cost: '0', Par: '10' });
});

test('it brings none of the pathfinder along', () => {
  expect(readFileSync(MODULE, 'utf8')).not.toContain('maxExpansions');
});

test('the manifest is as committed, and true of the elements', async () => {
  const json = readFileSync(new URL('custom-elements.json', MODULE), 'utf8');
  await expect(json).toMatchFileSnapshot('__snapshots__/custom-elements.json');
  const page = await open('<gridquest-maze mode="solve" algorithm="backtracking">S E</gridquest-maze>');
  const code = readFileSync(MODULE, 'utf8');
  const namesIn = (pattern: RegExp) => [...new Set(code.match(pattern))].sort();
  const [mazes, hunts] = JSON.parse(json).modules[0].declarations;
  const names = (list) => list.map(({ name }) => name).sort();
  for (const { tagName, attributes, members } of [mazes, hunts]) {
    const observed = await page.evaluate((tag) => customElements.get(tag).observedAttributes, tagName);
    expect(names(attributes)).toEqual([...observed, 'theme'].sort());
    const lacking = await page.evaluate(
      ([tag, all]) => all.filter((name) => !(name in document.createElement(tag))),
      [tagName, names(members)],
    );
    expect(lacking).toEqual([]);
  }
  const tables = await page.locator('table').evaluateAll((all) => all.map((table) => table.part.value));
  expect(names(mazes.cssParts)).toEqual([...namesIn(/(?<=\spart=")\w+/g), ...tables].sort());
  expect(names(mazes.cssProperties)).toEqual(namesIn(/--gridquest-[\w-]+/g));
  expect(names(mazes.events)).toEqual(namesIn(/(?<=["`])gridquest-(?!maze|hunt)\w+/g));
});

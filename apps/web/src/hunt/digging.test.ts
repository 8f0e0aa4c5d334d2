import { readFileSync } from 'node:fs';
import {
  dailyCave,
  formatHuntCode,
  formatHuntResult,
  generateCave,
  parseCave,
  parseHuntCode,
  replayHunt,
  startHunt,
} from '@gridquest/core/hunt';
import { expect, test } from 'vitest';
import {
  assign,
  CASES,
  click,
  dragFingers,
  frames,
  heard,
  middleOf,
  PHONE,
  part,
  picture,
  property,
  spoken,
  stats,
  status,
  type,
  usePages,
  written,
} from '../../testing/pages.ts';

const open = usePages();
const fixed = startHunt({ width: 4, height: 3 }, { treasure: { x: 3, y: 1 } });
const small = `<gridquest-hunt code="${formatHuntCode(fixed)}"></gridquest-hunt>`;
const AXES = ['0', '1', '2', '3', '2', '1', '0'];
const digs = async (page) => (await property(page, 'progress')).digs;

test('the keyboard digs from the bottom left, repeats are free, and the win gives digs and par', async () => {
  const page = await open(small, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.keyboard.press('Tab');
  await type(page, '!');
  await expect.poll(() => status(page)).toBe('The treasure is 4 steps from (0, 0).');
  expect(await spoken(page)).toBe('2 places left: (3, 1), (2, 2).');
  await type(page, '!RRR');
  expect(await spoken(page)).toBe('(3, 0): ruled out. Steps to 2 places left: 1, 3.');
  await type(page, 'U!L!');
  await expect.poll(() => heard(page, 'win')).toEqual([{ digs: 2, par: 3 }]);
  await click(page, 'Copy result');
  const text = formatHuntResult(replayHunt(fixed, await digs(page)).view, { par: 3 });
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await click(page, 'Play again');
  await expect.poll(() => digs(page)).toEqual([]);
  expect(await heard(page, 'change')).toHaveLength(3);
});

test('playing a seeded hunt again hides the treasure elsewhere, and progress remembers where', async () => {
  const page = await open('<gridquest-hunt width="2" height="1" seed="1"></gridquest-hunt>');
  const treasure = async () => parseHuntCode(await property(page, 'shareCode')).treasure;
  const first = await treasure();
  await page.mouse.click(...(await middleOf(page, first.x, 0)));
  await click(page, 'Play again');
  await expect.poll(treasure).toEqual({ x: 1 - first.x, y: 0 });
  const progress = await property(page, 'progress');
  await page.reload();
  await assign(page, { progress });
  await expect.poll(treasure).toEqual({ x: 1 - first.x, y: 0 });
});

test('playing a sly hunt again is practice, and the first result stands', async () => {
  const page = await open('<gridquest-hunt width="3" height="1" sly></gridquest-hunt>');
  await page.keyboard.press('Tab');
  await type(page, 'hR!L!RR!');
  await expect.poll(() => heard(page, 'win')).toEqual([{ digs: 3, par: 2 }]);
  const result = await property(page, 'result');
  expect(result).toMatchObject({ score: 3, hints: 1, text: expect.stringContaining('3 digs, par 2, 1 hint') });
  await click(page, 'Play again');
  await part(page, 'practice').waitFor();
  for (const x of [0, 2]) await page.mouse.click(...(await middleOf(page, x, 0)));
  await expect.poll(async () => (await heard(page, 'win'))[1]).toEqual({ digs: 2, par: 2, practice: true });
  const progress = await property(page, 'progress');
  await page.reload();
  await assign(page, { progress });
  await expect.poll(() => property(page, 'result')).toEqual(result);
});

test('hovering previews walking distances in a cave, and stone cannot be dug', async () => {
  const page = await open('<gridquest-hunt seed="1">....\n###.\n....</gridquest-hunt>');
  expect(await written(page)).toEqual(AXES);
  await page.mouse.move(...(await middleOf(page, 0, 2)));
  await expect.poll(() => written(page)).toEqual([...AXES, ...'876540123']);
  await page.mouse.click(...(await middleOf(page, 0, 1)));
  await expect.poll(() => status(page)).toBe('Stone cannot be dug.');
  expect(await digs(page)).toEqual([]);
});

test('a first tap previews, a second digs, and a drag still scrolls the page', async () => {
  const page = await open(`${small}<div style="height:3000px"></div>`, PHONE);
  for (const x of [0, 1]) await page.touchscreen.tap(...(await middleOf(page, x, 0)));
  await expect.poll(() => written(page)).toEqual([...AXES, ...'101221233234']);
  expect([await status(page), await digs(page)]).toEqual(['Tap (1, 2) again to dig there.', []]);
  await page.touchscreen.tap(...(await middleOf(page, 1, 0)));
  await expect.poll(() => digs(page)).toEqual([{ x: 1, y: 2 }]);
  await dragFingers(page, [await middleOf(page, 2, 2), await middleOf(page, 2, 0)]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('a tap on squares too small for numbers zooms in, and the second tap digs that same square', async () => {
  const page = await open('<gridquest-hunt width="50" height="50" sly></gridquest-hunt>', PHONE);
  const { x, y, width, height } = await part(page, 'board').boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await expect.poll(async () => (await written(page)).length).toBeGreaterThan(100);
  const previewed = await status(page);
  await tap();
  await expect
    .poll(async () => (await digs(page)).map((dig) => `Tap (${dig.x}, ${dig.y}) again to dig there.`))
    .toEqual([previewed]);
});

test('the places left are marked until the player turns that off', async () => {
  const page = await open(small);
  const marked = await picture(page);
  expect(await part(page, 'legend').innerText()).toBe('12 places left');
  await click(page, 'Mark places left');
  await frames(page);
  expect(await picture(page)).not.toBe(marked);
  expect(await part(page, 'legend').innerText()).toBe('');
});

test('the player is told that the treasure is sly, and the one hint shows until the next dig', async () => {
  const page = await open('<gridquest-hunt width="5" height="1" sly></gridquest-hunt>');
  expect(await status(page)).toContain('It is sly');
  await click(page, 'Hint');
  await expect.poll(() => status(page)).toMatch(/^Hint: dig at \([04], 0\)/);
  const [hint, progress] = [await status(page), await property(page, 'progress')];
  await page.reload();
  await assign(page, { progress });
  await expect.poll(() => status(page)).toBe(hint);
  await page.getByRole('button', { name: 'Hint' }).focus();
  await type(page, 'R!h');
  await expect.poll(() => status(page)).toBe('You have had your one hint.');
  expect(await property(page, 'progress')).toEqual({ digs: [{ x: 1, y: 0 }], hints: 1 });
});

test('each source gives the hunt that the library gives', async () => {
  const plus = readFileSync(new URL('caves/plus.txt', CASES));
  const page = await open('<gridquest-hunt height="6" width="9" seed="42"></gridquest-hunt>', {
    files: { '/plus.txt': plus },
  });
  const shows = (hunt) => expect.poll(async () => parseHuntCode(await property(page, 'shareCode'))).toEqual(hunt);
  await shows(startHunt({ width: 9, height: 6 }, { seed: 42 }));
  await assign(page, { cave: '' });
  await shows(startHunt(generateCave({ width: 9, height: 6, seed: 42 }), { seed: 42 }));
  await assign(page, { daily: '2027-01-02' });
  await shows(startHunt(dailyCave('2027-01-02'), { sly: true }));
  await assign(page, { src: 'plus.txt', sly: true });
  await shows(startHunt(parseCave(plus), { sly: true }));
  await expect.poll(() => stats(page)).toEqual({ Digs: '0', Par: '4', Treasure: 'Sly' });
  await assign(page, { cave: '.#.' });
  await expect.poll(() => heard(page, 'error')).toMatchObject([{ code: 'disconnected-cave' }]);
  expect(await property(page, 'shareCode')).toBeUndefined();
});

test('progress is restored silently, and refused if it does not fit', async () => {
  const page = await open(small);
  const progress = {
    digs: [
      { x: 0, y: 0 },
      { x: 3, y: 1 },
    ],
    hints: 1,
  };
  await assign(page, { progress });
  await part(page, 'result').waitFor();
  await assign(page, { progress: { digs: [{ x: 9, y: 9 }], hints: 0 } });
  await assign(page, { progress: {} });
  await expect.poll(() => heard(page, 'error')).toMatchObject([{ code: 'off-grid' }, { code: 'invalid-argument' }]);
  expect(await property(page, 'progress')).toEqual(progress);
  expect([...(await heard(page, 'win')), ...(await heard(page, 'change'))]).toEqual([]);
});

test('the page runs between the slices of a search for par', async () => {
  const page = await open('<gridquest-hunt></gridquest-hunt>');
  const turnsWithoutPar = await page.locator('gridquest-hunt').evaluate(
    async (hunt, cave) => {
      hunt.cave = cave;
      let turns = 0;
      do await new Promise((done) => setTimeout(done));
      while (hunt.shadowRoot.querySelectorAll('dd')[1].textContent === '…' && ++turns < 5);
      return turns;
    },
    generateCave({ width: 120, height: 120, seed: 1 }).cave.join('\n'),
  );
  expect(turnsWithoutPar).toBe(5);
});

test('the second half of a double click on Play again does not spend the hint that is then in its place', async () => {
  const page = await open('<gridquest-hunt width="1" height="1"></gridquest-hunt>');
  await page.mouse.click(...(await middleOf(page, 0, 0)));
  await click(page, 'Play again');
  await page.getByRole('button', { name: 'Hint' }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.mouse.click(...(await middleOf(page, 0, 0)));
  await expect.poll(() => property(page, 'result')).toMatchObject({ score: 1, hints: 0 });
});

// The longest main-thread task while a person uses a 512 × 512 maze, and while par is found, from Chromium's own trace.
import { generateCave } from '@gridquest/core/hunt';
import { formatMaze, generateMaze, parseMaze, solveMaze } from '@gridquest/core/maze';
import { launchChromium, serve } from '@gridquest/testing';
import type { GridquestMaze } from '@gridquest/web';
import { printAim, printTable } from '../report.ts';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds by the clock, and on the processor. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

const SIDE = 512;

const styles = ['braided', 'caverns'] as const;
const server = await serve({
  '/': '<!doctype html><script type="module" src="gridquest.js"></script>',
  '/gridquest.js': new URL(import.meta.resolve('@gridquest/web')),
  '/cave.txt': generateCave({ width: 101, height: 101, seed: 'browser' }).cave!.join('\n'),
  ...Object.fromEntries(
    styles.map((style) => [
      `/${style}.txt`,
      formatMaze(generateMaze({ width: SIDE, height: SIDE, style, seed: 'browser' })),
    ]),
  ),
});
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
page.setDefaultTimeout(120_000);
const rows: [string, string, number, number][] = [];

async function measure(what: string, act: () => Promise<unknown>): Promise<void> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await act();
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const mains = events.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = events.filter(
    ({ name, pid, tid }) => name === 'RunTask' && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error('The trace holds no main-thread task, so nothing was measured.');
  const longest = (clock: 'dur' | 'tdur'): number =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  rows.push([what, `${tasks.length}`, longest('dur'), longest('tdur')]);
}

/** Puts an element on the page and waits until it has nothing left to work out. */
async function show(markup: string): Promise<void> {
  await page.evaluate((html) => {
    document.body.innerHTML = html;
  }, markup);
  await page.waitForFunction(() => {
    const card = document.body.firstElementChild!.shadowRoot!;
    return card.querySelector('canvas') && !/…|Cost–/.test(card.textContent!);
  });
}

/** Drags between two places on the board, given as fractions of its size. */
async function drag(fromX: number, fromY: number, toX: number, toY: number): Promise<void> {
  const { x, y, width, height } = (await page.locator('canvas').boundingBox())!;
  await page.mouse.move(x + width * fromX, y + height * fromY);
  await page.mouse.down();
  await page.mouse.move(x + width * toX, y + height * toY, { steps: 30 });
  await page.mouse.up();
}

async function paintAndCheck(): Promise<void> {
  const maze = page.locator('gridquest-maze');
  const before = await maze.evaluate((element: GridquestMaze) => element.text);
  for (const tool of ['Dragon', 'Erase']) {
    await page.getByRole('button', { name: tool }).click();
    await drag(0.1, tool === 'Erase' ? 0.1 : 0.9, 0.9, tool === 'Erase' ? 0.9 : 0.1);
  }
  const text = await maze.evaluate((element: GridquestMaze) => element.text!);
  if (text === before) throw new Error('The strokes painted nothing.');
  // Times out, and so fails the run, unless the element comes to the library's cost.
  await page
    .locator('dd')
    .first()
    .filter({ hasText: new RegExp(`^${solveMaze(parseMaze(text)).cost}$`) })
    .waitFor();
}

async function zoomAndPan(): Promise<void> {
  await page.locator('[part=board]').focus();
  for (let level = 0; level < 6; level++) {
    await drag(0.7, 0.7, 0.4, 0.4);
    await page.keyboard.down('Control');
    for (let notch = 0; notch < 2; notch++) await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
  }
}

try {
  await page.goto(server.url);
  // Chromium is still starting its other processes, which would be counted against the first row.
  await page.waitForTimeout(3000);
  for (const style of styles) {
    await measure(`${style}: open to edit`, () =>
      show(`<gridquest-maze mode="edit" src="${style}.txt"></gridquest-maze>`),
    );
    await measure(`${style}: paint, all in view`, paintAndCheck);
    await page.getByRole('button', { name: 'Pan' }).click();
    await measure(`${style}: zoom and pan`, zoomAndPan);
    await measure(`${style}: paint, zoomed in`, paintAndCheck);
    await measure(`${style}: record and play searches`, async () => {
      await show(`<gridquest-maze mode="solve" src="${style}.txt"></gridquest-maze>`);
      await page.getByRole('combobox').selectOption('16');
      await page.getByRole('button', { name: 'Play' }).click();
      await page.getByRole('status').filter({ hasText: 'steps, cost' }).waitFor();
    });
    await measure(`${style}: zoom and pan a search`, zoomAndPan);
  }
  await measure('generate and find par', () =>
    show(`<gridquest-maze seed="1" width="${SIDE}" height="${SIDE}"></gridquest-maze>`),
  );
  await measure('101 × 101 cave: find par', () => show('<gridquest-hunt src="cave.txt"></gridquest-hunt>'));
} finally {
  await browser.close();
  await server.close();
}

printTable(`${SIDE} × ${SIDE} mazes in Chromium ${browser.version()}`, [
  ['What', 'Tasks', 'Longest, ms', 'Longest on the processor, ms'],
  ...rows,
]);
printAim('\nLongest main-thread task, ms', Math.max(...rows.map((row) => row[2])), { atMost: 50 });

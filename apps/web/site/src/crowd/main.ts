import type { Point } from '@gridquest/core';
import { byId, valuesOf } from '../page/dom.ts';
import { attachBrush } from './brush.ts';
import { COSTS, type Ground, isSame, startingCrowd } from './crowd.ts';
import { YardPicture } from './yard-picture.ts';

const CELLS_A_SECOND = 3.5;
/** Milliseconds. After a longer gap, as in a hidden tab, the crowd carries on where it was. */
const LONGEST_FRAME = 100;

const yard = byId('yard');
const tools = byId<HTMLFormElement>('tools');
const units = byId<HTMLInputElement>('units');
const arrows = byId<HTMLInputElement>('arrows');
const stillness = matchMedia('(prefers-reduced-motion: reduce)');
const crowd = startingCrowd(matchMedia('(max-width: 36rem)').matches);
const picture = new YardPicture(yard.querySelector('canvas')!, crowd);

let isRunning = false;
let cursor: Point | undefined;
let isFrameDue = false;
let lastFrame = 0;

/** Asks for one frame. A paused crowd asks for no more. */
function redraw(): void {
  if (!isFrameDue) requestAnimationFrame(frame);
  isFrameDue = true;
}

function frame(now: number): void {
  isFrameDue = false;
  if (isRunning) crowd.advance((Math.min(now - lastFrame, LONGEST_FRAME) / 1000) * CELLS_A_SECOND);
  lastFrame = now;
  picture.draw(arrows.checked, cursor);
  const { stuck, arrived, searches } = crowd;
  for (const [id, figure] of Object.entries({ walking: crowd.units.length - stuck, stuck, arrived, searches })) {
    if (byId(id).textContent !== `${figure}`) byId(id).textContent = `${figure}`;
  }
  if (isRunning) redraw();
}

function run(on: boolean): void {
  isRunning = on;
  byId('run').textContent = on ? 'Pause' : 'Play';
  redraw();
}

/** With reduced motion the crowd waits to be asked, and arrows show what its movement would. */
function respectStillness(): void {
  arrows.checked ||= stillness.matches;
  run(!stillness.matches);
}

function say(text: string): void {
  byId('spoken').textContent = text;
}

function describe(cell: Point): string {
  const ground = Object.entries(COSTS).find(([, cost]) => cost === crowd.grid.getCost(cell))![0];
  const cost = crowd.field.costAt(cell);
  const way = cost === Infinity ? 'no way to the flag' : `cost ${Math.round(cost)} to the flag`;
  const about = isSame(cell, crowd.flag) ? 'the flag' : ground === 'wall' ? ground : `${ground}, ${way}`;
  return `Row ${cell.y}, column ${cell.x}: ${about}.${crowd.stuck ? ` ${crowd.stuck} cut off.` : ''}`;
}

attachBrush(yard, crowd.grid, {
  paint(cell) {
    const { tool } = valuesOf(tools);
    if (tool === 'flag') crowd.moveFlag(cell);
    else if (tool !== 'scroll') crowd.paint(cell, tool as Ground);
    redraw();
  },
  point(cell, byKeyboard) {
    cursor = cell;
    if (cell && byKeyboard) say(describe(cell));
    redraw();
  },
  pick(number) {
    const tool = tools.querySelectorAll('input')[number - 1];
    if (!tool) return;
    tool.checked = true;
    say(tool.labels![0]!.textContent);
  },
});
byId('run').addEventListener('click', () => run(!isRunning));
byId('step').addEventListener('click', () => {
  crowd.advance(1);
  say(`${crowd.arrived} arrived.`);
  run(false);
});
byId('clear').addEventListener('click', () => {
  for (let y = 0; y < crowd.grid.height; y++) {
    for (let x = 0; x < crowd.grid.width; x++) crowd.paint({ x, y }, 'floor');
  }
  say('The yard is clear.');
  redraw();
});
units.addEventListener('input', () => {
  crowd.resize(units.valueAsNumber);
  redraw();
});
arrows.addEventListener('input', redraw);
stillness.addEventListener('change', respectStillness);

function refresh(): void {
  picture.forget();
  redraw();
}
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', refresh);
new ResizeObserver(refresh).observe(yard);

crowd.resize(units.valueAsNumber);
respectStillness();

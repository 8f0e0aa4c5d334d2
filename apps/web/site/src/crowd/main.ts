import type { Point } from '@gridquest/core';
import { byId, setValue, valuesOf } from '../page/dom.ts';
import { YardBoard } from './board.ts';
import { SCENES } from './scenes.ts';
import { COSTS, type Ground, Yard } from './yard.ts';

const tools = byId<HTMLFormElement>('tools');
const units = byId<HTMLInputElement>('units');
const routes = byId<HTMLInputElement>('routes');
const stillness = matchMedia('(prefers-reduced-motion: reduce)');
/** A scene that has been opened keeps its walls and its units while another is on show. */
const yards = new Map<string, Yard>();

/** The scene that the address names, or else the first. */
function sceneName(): string {
  const name = location.hash.slice(1);
  return SCENES.has(name) ? name : 'gate';
}

function currentYard(): Yard {
  const name = sceneName();
  if (!yards.has(name)) yards.set(name, new Yard(SCENES.get(name)!));
  return yards.get(name)!;
}

function say(text: string): void {
  byId('spoken').textContent = text;
}

function tally(yard: Yard): string {
  return `${yard.count('moving')} moving, ${yard.count('stuck')} stuck, ${yard.count('unreachable')} cut off, ${yard.arrived} arrived.`;
}

function describe(cell: Point): void {
  const { grid, crowd } = board.yard;
  const ground = Object.entries(COSTS).find(([, cost]) => cost === grid.getCost(cell))![0];
  const status = crowd.unitAt(cell)?.status.replace('unreachable', 'cut off');
  say(`Row ${cell.y}, column ${cell.x}: ${ground}${status ? `, with a unit that is ${status}` : ''}.`);
}

function showFigures(): void {
  const { yard } = board;
  const milliseconds = yard.millisecondsPerTick;
  const figures = {
    moving: yard.count('moving'),
    stuck: yard.count('stuck'),
    unreachable: yard.count('unreachable'),
    arrived: yard.arrived,
    time: milliseconds?.toFixed(milliseconds < 1 ? 2 : 1) ?? '–',
    count: yard.crowd.units.length,
  };
  for (const [id, figure] of Object.entries(figures)) {
    if (byId(id).textContent !== `${figure}`) byId(id).textContent = `${figure}`;
  }
}

const board: YardBoard = new YardBoard(byId('yard'), currentYard(), {
  isPainting: () => valuesOf(tools).tool !== 'gather',
  use(cells) {
    const { tool } = valuesOf(tools);
    if (tool === 'gather') board.yard.gather(cells[0]!);
    else for (const cell of cells) board.yard.paint(cell, tool as Ground);
    board.redraw();
  },
  describe,
  pickTool(number) {
    const tool = tools.querySelectorAll('input')[number - 1];
    if (!tool) return;
    tool.checked = true;
    say(tool.labels![0]!.textContent);
  },
  showsRoutes: () => routes.checked,
  drawn: showFigures,
});

function showScene(): void {
  board.yard = currentYard();
  const { scene, crowd } = board.yard;
  for (const link of byId('scenes').querySelectorAll('a'))
    link.ariaCurrent = link.hash === `#${sceneName()}` ? 'true' : null;
  byId('about').textContent = scene.about;
  byId('yard').style.setProperty('--shape', `${scene.width / scene.height}`);
  Object.assign(units, { min: scene.units.least, max: scene.units.most, value: crowd.units.length });
  setValue(tools, 'tool', scene.tool);
  board.reset();
  board.redraw();
}

function run(isRunning: boolean): void {
  board.isRunning = isRunning;
  byId('run').textContent = isRunning ? 'Pause' : 'Play';
}

/** With reduced motion the crowd waits to be asked, and routes show what its movement would. */
function respectStillness(): void {
  routes.checked ||= stillness.matches;
  run(!stillness.matches);
}

byId('run').addEventListener('click', () => run(!board.isRunning));
byId('step').addEventListener('click', () => {
  board.yard.tick();
  say(tally(board.yard));
  run(false);
});
byId('restart').addEventListener('click', () => {
  yards.delete(sceneName());
  showScene();
  say('The scene has started again.');
});
units.addEventListener('input', () => {
  board.yard.populate(units.valueAsNumber);
  board.redraw();
});
routes.addEventListener('input', board.redraw);
stillness.addEventListener('change', respectStillness);
addEventListener('hashchange', showScene);

showScene();
respectStillness();

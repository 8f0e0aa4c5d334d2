// Puts a query and its answer into words, figures and code.
import { type Pathfinder, type Point, WALL } from '@gridquest/core';
import { counted, grouped } from '@gridquest/core/internal';
import { isSame } from '../../../src/shared.ts';
import { byId, create } from '../page/dom.ts';
import { canStand } from './ends.ts';
import type { Answer } from './queries.ts';
import type { Settings } from './settings.ts';
import type { Palette } from './terrain.ts';
import type { World } from './world.ts';

/** To two decimal places, or to three figures for a small cost. */
export function costText(cost: number): string {
  return cost.toLocaleString('en-GB', cost < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
}

function timeText(milliseconds: number): string {
  const [amount, unit] = milliseconds < 1 ? [milliseconds * 1000, 'µs'] : [milliseconds, 'ms'];
  return `${Number(amount.toPrecision(2))} ${unit}`;
}

export function describeCell({ grid }: World, palette: Palette, cell: Point): string {
  const { cost, name } = palette.terrainOf(grid.getCost(cell));
  const ground = cost === WALL ? 'wall' : `${name ? `${name.toLowerCase()}, ` : ''}cost ${cost}`;
  return `x ${cell.x}, y ${cell.y}: ${ground}.`;
}

export function describeShape({ grid }: World): string {
  const wrap = { x: ', wrapped across', y: ', wrapped down', both: ', wrapped both ways', none: '' };
  return `${grid.width} × ${grid.height} ${grid.hex ? 'hexes' : 'squares'}${wrap[grid.wrap ?? 'none']}`;
}

export function describeOutcome(world: World, finder: Pathfinder, answer: Answer): string {
  const { result, smoothed, range, view, cuts } = answer;
  const sentences = [result.path ? `The cheapest route costs ${costText(result.cost)}.` : whyNoRoute(world, finder)];
  if (smoothed)
    sentences.push(`Smoothed: ${costText(smoothed.cost)}, through ${counted(smoothed.path.length, 'point')}.`);
  if (range) sentences.push(`${counted(range.length, 'cell')} in range.`);
  if (view) sentences.push(`${counted(view.length, 'cell')} in view.`);
  if (cuts) sentences.push(`${counted(cuts.length, 'cut')}.`);
  return sentences.join(' ');
}

/** Says which ends of the map's `own` a large unit has to stand away from. */
export function describeMoves(own: World, asked: World): string {
  const moved = [!isSame(own.start, asked.start) && 'the start', !isSame(own.ends[0], asked.ends[0]) && 'the goal'];
  const names = moved.filter(Boolean).join(' and ');
  return names && ` This unit is too large for ${names}, so it stands at the nearest place with room.`;
}

function whyNoRoute({ start, ends }: World, finder: Pathfinder): string {
  const fits = (cell: Point) => canStand(finder, cell);
  if (!fits(start)) return 'No route: the unit cannot stand at the start.';
  return ends.some(fits) ? 'No route: the goal is cut off.' : 'No route: the unit cannot stand at the goal.';
}

export function showFigures({ result, expanded, milliseconds }: Answer): void {
  byId('cost').textContent = result.path ? costText(result.cost) : '–';
  byId('steps').textContent = result.path ? grouped(result.path.length - 1) : '–';
  byId('expanded').textContent = grouped(expanded);
  byId('time').textContent = timeText(milliseconds);
}

/** The calls that give this answer, for a reader to copy. */
export function showCode(
  { start, ends, freeGoal }: World,
  settings: Settings,
  isPrepared: boolean,
  answer: Answer,
): void {
  const { diagonals, size, range, view, smooth } = settings;
  const { status, cost } = answer.result;
  const point = ({ x, y }: Point) => `{ x: ${x}, y: ${y} }`;
  const options = [diagonals !== 'never' && `diagonals: '${diagonals}'`, size > 1 && `size: ${size}`].filter(Boolean);
  const lines = [
    `const finder = new Pathfinder(grid${options[0] ? `, {\n  ${options.join(', ')},\n}` : ''});`,
    isPrepared && 'prepare(finder);',
    `const from = ${point(start)};`,
    `const to = ${ends[1] ? 'map.ends' : point(ends[0]!)};`,
    `const route = finder.find(from, to${freeGoal ? ', {\n  freeGoal: true,\n}' : ''});`,
    `// '${status}'${cost === undefined ? '' : `, cost ${Number(cost.toPrecision(12))}`}`,
    smooth && cost !== undefined && 'smooth(finder, route.path);',
    range !== undefined && `finder.reach(from, ${range});`,
    view !== undefined && `fieldOfView(finder, from, ${view});`,
    answer.cuts && 'cuts(finder, from, to);',
  ];
  // Splitting by a group leaves the matches at the odd places.
  const pieces = lines
    .filter(Boolean)
    .join('\n')
    .split(/(\/\/.*|\w+(?=\())/)
    .map((piece, at) => (at % 2 ? create(piece.startsWith('//') ? 'span' : 'b', {}, piece) : piece));
  byId('code').replaceChildren(...pieces);
}

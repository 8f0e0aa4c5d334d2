import { GridquestError, type Point } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import { checkOnGrid } from '../map/ends.ts';
import { quote } from '../read/messages.ts';
import { between, shortNumber } from './marks.ts';
import { type Drawable, sceneOf } from './scene.ts';
import type { Sheet } from './sheet.ts';
import { pairOf, round, svgOf } from './svg.ts';

/** What the picture needs of a plan: each unit's point at each tick. */
export interface DrawablePlan {
  readonly paths: readonly (readonly Point[])[];
  readonly cost: number;
}

/** A place that a unit passes, in pixels, and when. It goes straight from one to the next. */
interface Keyframe {
  readonly tick: number;
  readonly place: Point;
}

/** A long plan plays faster, so as to take no more than `LONGEST_SECONDS`. */
const TICKS_A_SECOND = 5;
const LONGEST_SECONDS = 60;
/** The picture holds still at each end before it goes round again. */
const HOLD_SECONDS = 1;
const SMALLEST_RADIUS = 1.5;

/**
 * Draws a plan from `planCrowd` as an SVG file that plays in a loop, with no script. Each unit is a disc and its goal is
 * a ring of the same colour. A viewer that does not animate shows the units at their starts.
 */
export function drawCrowdSvg({ grid }: Drawable, plan: DrawablePlan): string {
  const paths = plan?.paths;
  if (!Array.isArray(paths) || !paths.every((path) => Array.isArray(path) && path.length > 0)) {
    throw new GridquestError('invalid-argument', `Give a plan that was found, with its paths, not ${quote(plan)}.`);
  }
  for (const path of paths) for (const point of path) checkOnGrid(grid, point, 'cell of a path');
  const ticks = paths.reduce((most, path) => Math.max(most, path.length - 1), 0);
  const caption = `${counted(paths.length, 'unit')}, ${counted(ticks, 'tick')}, cost ${shortNumber(plan.cost, 7)}`;
  const scene = sceneOf({ grid }, undefined, {}, caption.toUpperCase());
  const { sheet } = scene;
  const radius = Math.max(SMALLEST_RADIUS, sheet.cell * 0.35);
  const ticksASecond = Math.max(TICKS_A_SECOND, ticks / LONGEST_SECONDS);
  const hold = HOLD_SECONDS * ticksASecond;
  const loop = ticks + 2 * hold;
  const circle = (centre: Point): string =>
    `<circle cx="${round(centre.x)}" cy="${round(centre.y)}" r="${round(radius)}"`;

  const goals = paths.map((path) => `${circle(sheet.centreOf(path.at(-1)!))} stroke="${colourOf(sheet, path[0]!)}"/>`);
  const units = paths.map((path) => {
    const start = sheet.centreOf(path[0]!);
    const end = sheet.centreOf(path.at(-1)!);
    const frames = [{ tick: -hold, place: start }, ...keyframesOf(sheet, path), { tick: ticks + hold, place: end }];
    const values = frames.map(({ place }) => pairOf({ x: place.x - start.x, y: place.y - start.y }));
    const times = frames.map(({ tick }) => Number(((tick + hold) / loop).toFixed(5)));
    const timing = `keyTimes="${times.join(';')}" dur="${round(loop / ticksASecond)}s" repeatCount="indefinite"`;
    const motion = `<animateTransform attributeName="transform" type="translate" values="${values.join(';')}" ${timing}/>`;
    return `${circle(start)} fill="${colourOf(sheet, path[0]!)}">${motion}</circle>`;
  });
  const rings = `<g fill="none" stroke-width="${round(radius / 5)}" opacity="0.45">`;
  return svgOf(scene, [rings, ...goals, '</g>', ...units]);
}

/** By the bearing of its start from the middle of the map, so that units which set out together look like a team. */
function colourOf({ grid }: Sheet, { x, y }: Point): string {
  const turn = Math.atan2((y + 0.5) / grid.height - 0.5, (x + 0.5) / grid.width - 0.5) / (2 * Math.PI);
  return `hsl(${Math.round(380 + 360 * turn) % 360},75%,45%)`;
}

/** Only where the unit turns, starts or stops. It jumps in mid-tick along a link, or across a wrapped edge. */
function keyframesOf(sheet: Sheet, path: readonly Point[]): Keyframe[] {
  const frames: Keyframe[] = [{ tick: 0, place: sheet.centreOf(path[0]!) }];
  let heading: string | undefined;
  for (let tick = 1; tick < path.length; tick++) {
    const [from, to] = [path[tick - 1]!, path[tick]!];
    const [start, end] = [sheet.centreOf(from), sheet.centreOf(to)];
    const near = sheet.nearestCopy(from, to);
    const isNext = Math.abs(near.x - from.x) <= 1 && Math.abs(near.y - from.y) <= 1;
    const step = isNext && near === to ? pairOf({ x: end.x - start.x, y: end.y - start.y }) : undefined;
    if (step === undefined) {
      const leaves = isNext ? between(start, sheet.centreOf(near), 0.5) : start;
      const enters = { x: end.x + start.x - leaves.x, y: end.y + start.y - leaves.y };
      frames.push({ tick: tick - 0.5, place: leaves }, { tick: tick - 0.5, place: enters });
    } else if (step === heading) frames.pop();
    frames.push({ tick, place: end });
    heading = step;
  }
  return frames;
}

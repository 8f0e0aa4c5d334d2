// Makes a puzzle of a plot by playing against the two lazy strategies. While a shortest route is cheapest, a dragon is
// put across it; while dodging every monster is cheapest, a rabbit is put across the dodge.

import type { Random } from '../../base/random.ts';
import type { Work } from '../../game/work.ts';
import { bestRoute, type Measurements, measureFrom } from './measure.ts';
import { scatter, withGuard } from './monsters.ts';
import { type Course, cellAt, DRAGON, newPlot, OPEN, type Plot, RABBIT } from './plot.ts';

export interface Recipe {
  carve(): Work<Plot>;
  /** As `scatter` takes them. */
  readonly guarded: number;
  readonly roaming: number;
  /** How many monsters the cheapest route should meet. With 0, dodging them all may be cheapest. */
  readonly encounters: number;
  /** A tree, or a board too small for a choice of routes. */
  readonly hasOneRoute: boolean;
}

interface Verdict {
  readonly course: Course;
  /** Higher is a better puzzle. */
  readonly score: number;
  /** A cheapest route: a shortest or a monster-free one, while there is such. */
  readonly cheapest: number[];
  /** The best monster-free route, if there is one. */
  readonly dodge: number[] | undefined;
  /** What to put across the cheapest route to raise the score. */
  readonly nextMonster: number;
}

/** The least score at which both lazy strategies fail, and the score of a puzzle that grants all five wishes. */
const SOUND = 16;
const IDEAL = SOUND + 15;

/** A nudge adds one guard of monsters, and is a setback if it is taken back. After this many, a new plot is carved. */
const NUDGES_A_PLOT = 24;
const SETBACKS_A_PLOT = 4;

/** The search for the ideal puzzle stops after this many trials, or once they have covered this many cells in all. */
const MOST_TRIALS = 400;
const CELLS_FOR_TRIALS = 400_000;

/** With no sound puzzle by then, about this many more plots are tried before settling for the plain one. */
const SPARE_PLOTS = 8;

/** Up to this area a plot is nudged while bare, which leaves it the most ways round, and is populated afterwards. */
const SMALL_AREA = 1000;

export function* makePuzzle(width: number, height: number, recipe: Recipe, random: Random): Work<Course> {
  const area = width * height;
  const isBare = area <= SMALL_AREA && !recipe.hasOneRoute;
  // A large board is nearly always sound as scattered, and is not worth many trials.
  const patience = Math.min(MOST_TRIALS, Math.floor(CELLS_FOR_TRIALS / area));
  let best: Verdict | undefined;
  let scratch: Measurements | undefined;
  let trials = 0;
  const isDone = (): boolean =>
    best ? best.score === IDEAL || trials >= patience : trials >= patience + SPARE_PLOTS * NUDGES_A_PLOT;
  while (!isDone()) {
    const plot = yield* recipe.carve();
    scratch ??= { costs: new Int32Array(plot.cells.length), steps: new Int32Array(plot.cells.length) };
    const course = yield* placeEnds(plot, random, scratch);
    const fewestSteps = scratch.steps[course.end]!;
    if (!isBare) yield* scatter(course, random, recipe.guarded, recipe.roaming);
    let kept: Verdict | undefined;
    for (let nudges = 0, setbacks = 0; nudges < NUDGES_A_PLOT && setbacks < SETBACKS_A_PLOT && !isDone(); nudges++) {
      yield area;
      const trial = kept ? withGuard(kept.course, kept.cheapest, kept.nextMonster, random) : course;
      const verdict = yield* judge(trial, recipe, fewestSteps, scratch);
      if (verdict.score > (best?.score ?? SOUND - 1)) best = verdict;
      // A nudge that shuts the last way round the monsters takes a choice from the player, so it is taken back.
      if (++trials < patience && !verdict.dodge && !recipe.hasOneRoute) setbacks += kept ? 1 : SETBACKS_A_PLOT;
      else kept = verdict;
    }
  }
  if (!best) return plainPuzzle(width, height);
  // More monsters off the cheapest route only make the other routes dearer, so the puzzle stays sound.
  if (isBare)
    yield* scatter(
      best.course,
      random,
      recipe.guarded,
      recipe.roaming,
      new Set([...best.cheapest, ...(best.dodge ?? [])]),
    );
  return best.course;
}

/** The start is the open square nearest a corner, and the end is as many steps from it as can be. */
function* placeEnds(plot: Plot, random: Random, scratch: Measurements): Work<Course> {
  const { width, height, cells } = plot;
  const [fromRight, fromBottom] = [random(2), random(2)];
  let start = 0;
  for (let sum = 0; !cells[start]; sum++) {
    for (let x = Math.max(0, sum - height + 1); x <= Math.min(sum, width - 1) && !cells[start]; x++) {
      start = cellAt(plot, fromRight ? width - 1 - x : x, fromBottom ? height - 1 - sum + x : sum - x);
    }
  }
  const { costs } = yield* measureFrom(plot, start, OPEN, scratch);
  let end = start;
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = cellAt(plot, 0, y); x < width; x++, cell++) if (costs[cell]! > costs[end]!) end = cell;
    yield width;
  }
  return { ...plot, start, end };
}

function* judge(
  course: Course,
  { encounters, hasOneRoute }: Recipe,
  fewestSteps: number,
  scratch: Measurements,
): Work<Verdict> {
  const { cells, start, end } = course;
  const cheapest = bestRoute(course, yield* measureFrom(course, start, DRAGON, scratch));
  const par = scratch.costs[end]!;
  const detour = scratch.steps[end]! - fewestSteps;
  const met = cheapest.filter((cell) => cells[cell]! > OPEN).length;
  const hasBothMonsters = cells.includes(RABBIT) && cells.includes(DRAGON);
  const missing = cells.includes(RABBIT) ? DRAGON : RABBIT;
  if (hasOneRoute)
    return { course, score: hasBothMonsters ? IDEAL : SOUND, cheapest, dodge: undefined, nextMonster: missing };

  const dodge = (yield* measureFrom(course, start, OPEN, scratch)).costs[end] ? bestRoute(course, scratch) : undefined;
  const dodgeWins = encounters > 0 && scratch.costs[end] === par;
  const isSound = encounters === 0 || (detour > 0 && !dodgeWins);
  const wishes = [isSound, hasBothMonsters, dodge, detour > 2, met >= encounters];
  const score = wishes.reduce((sum: number, wish) => sum * 2 + (wish ? 1 : 0), 0);
  if (dodgeWins && detour > 0) return { course, score, cheapest: dodge!, dodge, nextMonster: RABBIT };
  const addsVariety = !hasBothMonsters && (detour > 2 || encounters === 0);
  return { course, score, cheapest, dodge, nextMonster: addsVariety ? missing : detour > 2 ? RABBIT : DRAGON };
}

/** Sound on any board from 2 × 3: a dragon on the one straight route, in a line of rabbits across all the others. */
function plainPuzzle(width: number, height: number): Course {
  const plot = newPlot(width, height, OPEN);
  const start = cellAt(plot, 0, 0);
  const [length, breadth, along, across] =
    width < height ? [height, width, plot.stride, 1] : [width, height, 1, plot.stride];
  for (let at = 0; at < breadth; at++) plot.cells[start + (length >> 1) * along + at * across] = at ? RABBIT : DRAGON;
  return { ...plot, start, end: start + (length - 1) * along };
}

// A JSON map's shape and steps.
import { type Grid, GridquestError, type GridShape, type Step, WALL } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import type { Reading } from '../map/ends.ts';
import { reshaped } from '../map/shape.ts';
import { quote } from '../read/messages.ts';
import { pointOn } from './ends.ts';
import { isObject, type JsonObject } from './object.ts';

/** What each key looks like where it is ours. Somebody else's JSON may use the same word for something else. */
const WORLD_KEYS: Readonly<Record<string, (value: unknown) => boolean>> = {
  hex: (value) => typeof value === 'string' && /^(odd|even)-[rq]$/.test(value),
  wrap: (value) => value === 'x' || value === 'y' || value === 'both',
  steps: (value) => Array.isArray(value) && isObject(value[0]) && 'extra' in value[0],
};

/** The keys of an object that give its shape and steps. Version 1 has none. */
export function worldKeys(json: JsonObject): string[] {
  const given = Object.keys(WORLD_KEYS).filter((key) => (json[key] ?? undefined) !== undefined);
  if (json.version === 2 && json.rows) return given;
  return json.version === undefined ? given.filter((key) => WORLD_KEYS[key]!(json[key])) : [];
}

export function withJsonWorld(reading: Reading, json: JsonObject): Reading {
  const { hex, wrap, steps = [] } = Object.fromEntries(worldKeys(json).map((key) => [key, json[key]]));
  const isPlain = hex === undefined && wrap === undefined;
  const grid = isPlain ? reading.grid : inJson('In the JSON', () => reshaped(reading.grid, { hex, wrap } as GridShape));
  if (!Array.isArray(steps))
    throw new GridquestError('malformed-input', `"steps" must be a list, not ${quote(steps)}.`);
  for (const [at, step] of steps.entries()) inJson(`In step ${at + 1} of ${steps.length}`, () => setStep(grid, step));
  return { ...reading, grid };
}

/** Core takes a bad value for a caller's mistake, and here it is the file's. */
function inJson<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof GridquestError)) throw error;
    const code = ['invalid-argument', 'conflicting-options'].includes(error.code) ? 'malformed-input' : error.code;
    throw new GridquestError(code, `${place}: ${error.message}`);
  }
}

function setStep(grid: Grid, step: unknown): void {
  const keys = ['from', 'to', 'extra', 'both'];
  if (!isObject(step) || step.extra === undefined || Object.keys(step).some((key) => !keys.includes(key))) {
    const message = 'A step has "from", "to" and "extra", and may have "both", and nothing else.';
    throw new GridquestError('malformed-input', message);
  }
  const extra = step.extra === '#' || step.extra === null ? WALL : (step.extra as number);
  const [from, to] = [pointOn(grid, step.from, "step's start"), pointOn(grid, step.to, "step's end")];
  grid.setStep(from, to, extra, { both: step.both as boolean | undefined });
}

/** A step as a JSON map holds it. */
interface JsonStep extends Omit<Step, 'extra'> {
  readonly extra: number | '#';
  readonly both?: true;
}

/** A grid's steps, with one entry for a pair that is the same both ways. */
export function jsonSteps(grid: Grid, most: number): JsonStep[] {
  const steps = grid.steps().flatMap(({ from, to, extra }): JsonStep | [] => {
    const step = { from, to, extra: extra === WALL ? ('#' as const) : extra };
    if (grid.getStep(to, from) !== extra) return step;
    return (from.y - to.y || from.x - to.x) < 0 ? { ...step, both: true } : [];
  });
  if (steps.length <= most) return steps;
  const cause = `The map has ${counted(steps.length, 'step')}, and JSON that can be read back holds ${most}.`;
  throw new GridquestError('too-large', `${cause} Save it with grid.toBytes().`);
}

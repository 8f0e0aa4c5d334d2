// The two searches whose answer is an area rather than a route.
import type { FieldOptions, Pathfinder } from '@gridquest/core';
import type { GridMap } from '@gridquest/formats';
import { z } from '@hono/zod-openapi';
import { endpoint } from '../http/endpoint.ts';
import { pastLimit } from '../http/problem.ts';
import { listOf } from '../http/validate.ts';
import type { Limits } from '../limits.ts';
import { EXAMPLE_MAZE, point } from './fields.ts';
import { blocked, MAP_OPTIONS, mapFields, metric, noStop, notes, points, within } from './map-fields.ts';
import { goalsOn, mapOf, notesOf, solverOn, startsOn } from './map-input.ts';
import { SearchBudget } from './search-budget.ts';

/** Neither search can be stopped part-way, and each may visit and list every cell, so the whole map must fit. */
function checkArea({ grid }: GridMap, limits: Limits): void {
  for (const name of ['maxReplyCells', 'maxSteps'] as const) {
    if (grid.width * grid.height > limits[name]) {
      throw pastLimit(limits, name, 'Send a map with no more cells than that.');
    }
  }
}

/** A field cannot be stopped part-way, so the two options that can multiply its work are judged beforehand. */
function checkFieldWork({ grid, size }: Pathfinder, options: FieldOptions, limits: Limits): void {
  const { within = 0, goalCosts = [], blocked = [] } = options;
  // The cells in range are marked once for each different goal cost.
  const cellsInRange = Math.min(grid.width * grid.height, (2 * within + size) ** 2);
  if (new Set(goalCosts).size * cellsInRange > limits.maxSteps) {
    throw pastLimit(limits, 'maxSteps', 'Give fewer different "goalCosts", or a smaller "within".');
  }
  // A field finds a way off each place that covers a blocked cell, and that looks at as many places again.
  const placesOverCell = size ** 2;
  if (blocked.length * placesOverCell ** 2 > limits.maxSteps) {
    throw pastLimit(limits, 'maxSteps', 'Give fewer "blocked" cells or a smaller "size", or make those cells walls.');
  }
}

const WHOLE_MAP = 'A maze’s `S` and `E` cost 1 here. The map may have at most `maxReplyCells` cells.';

export const reach = endpoint({
  id: 'reach',
  method: 'post',
  path: '/v1/reach',
  tag: 'Maps',
  summary: 'Find a movement range',
  description: `Every cell that a unit can end on for at most \`budget\`, its own included. ${WHOLE_MAP}`,
  input: z.strictObject({
    ...mapFields,
    from: points.optional().describe('Where the unit stands. The default is the map’s own start.'),
    budget: z.number().min(0).describe('The most that the unit may spend.'),
    blocked,
    noStop,
  }),
  example: { map: EXAMPLE_MAZE, budget: 2 },
  file: { field: 'map', options: [...MAP_OPTIONS, 'from', 'budget'] },
  reply: z
    .object({
      cells: z.array(z.object({ x: z.int(), y: z.int(), cost: z.number() })).describe('Each with its least cost.'),
      notes,
    })
    .openapi('Reach'),
  handle(input, limits) {
    const map = mapOf(input, [{ from: input.from, to: [] }], limits);
    checkArea(map, limits);
    const { finder } = solverOn(map, input);
    const from = startsOn(map, input.from, limits);
    const options = { blocked: input.blocked, noStop: input.noStop };
    new SearchBudget(finder, limits).admit(from, options);
    return { cells: finder.reach(from, input.budget, options).cells, ...notesOf(map) };
  },
});

export const field = endpoint({
  id: 'field',
  method: 'post',
  path: '/v1/field',
  tag: 'Maps',
  summary: 'Find the way from everywhere',
  description: `One search that steers any number of units to the nearest goal. ${WHOLE_MAP}`,
  input: z.strictObject({
    ...mapFields,
    to: points.optional().describe('The goal, or several. The default is the map’s own.'),
    blocked,
    within,
    metric,
    budget: z.number().min(0).optional().describe('Cells that cost more than this are left out, as null.'),
    goalCosts: listOf(z.number())
      .optional()
      .describe('A number for each goal, perhaps negative, added to the routes that end there.'),
  }),
  example: {
    rows: [
      [1, 10, 1],
      [1, '#', 1],
    ],
    to: { x: 2, y: 0 },
  },
  file: { field: 'map', options: [...MAP_OPTIONS, 'to', 'within', 'metric', 'budget'] },
  reply: z
    .object({
      costs: z.array(z.array(z.number().nullable())).describe('`costs[y][x]` is the least cost to a goal, or null.'),
      next: z
        .array(z.array(z.union([point, z.null()])))
        .describe(
          '`next[y][x]` is the cell to step to. It is null where ending is best, and where there is no way on.',
        ),
      notes,
    })
    .openapi('Field'),
  handle(input, limits) {
    const map = mapOf(input, [{ from: [], to: input.to }], limits);
    checkArea(map, limits);
    const { width, height } = map.grid;
    const { finder } = solverOn(map, input);
    const to = goalsOn(map, input.to, limits);
    const { blocked, within, metric, budget, goalCosts } = input;
    new SearchBudget(finder, limits).admit(to, { blocked });
    checkFieldWork(finder, input, limits);
    const flow = finder.field(to, { blocked, within, metric, budget, goalCosts });
    const rowsOf = <Value>(valueAt: (x: number, y: number) => Value): Value[][] =>
      Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => valueAt(x, y)));
    // JSON writes Infinity as null.
    const costs = rowsOf((x, y) => flow.costAt({ x, y }));
    return { costs, next: rowsOf((x, y) => flow.next({ x, y }) ?? null), ...notesOf(map) };
  },
});

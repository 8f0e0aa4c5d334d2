import type { GridMap, MapSolver } from '@gridquest/formats';
import { z } from '@hono/zod-openapi';
import { endpoint } from '../http/endpoint.ts';
import { pastLimit } from '../http/problem.ts';
import { listOf, naming } from '../http/validate.ts';
import type { Limits } from '../limits.ts';
import { EXAMPLE_MAZE, point } from './fields.ts';
import { blocked, MAP_OPTIONS, mapFields, metric, noStop, notes, points, within } from './map-fields.ts';
import { goalsOn, mapOf, notesOf, solverOn, startsOn } from './map-input.ts';
import { SearchBudget } from './search-budget.ts';

const flag = (meaning: string) => z.boolean().optional().describe(meaning);

const queryFields = {
  from: points
    .optional()
    .describe('The start, or several. The default is the map’s own. An `S` elsewhere then costs 1.'),
  to: points
    .optional()
    .describe(
      'The goal, or several: the cheapest pair wins. The default is the map’s own. An `E` elsewhere then costs 1.',
    ),
  freeGoal: flag(
    'Entering the goal costs nothing. It is the default on a map that marks its ends, unless `within` is set.',
  ),
  blocked,
  noStop,
  closest: flag('If no goal can be reached, gives the route to the reachable cell nearest one, as `partial`.'),
  within,
  metric,
  fewestTurns: flag('Among the cheapest routes, gives one with the fewest turns.'),
  straight: flag('Among the cheapest routes, gives one that keeps nearest the line from its start to its end.'),
  budget: z.number().min(0).optional().describe('Gives the status `limit` if every route costs more.'),
  maxExpansions: z.int().min(0).optional().describe('Gives up with the status `limit` after this many search steps.'),
  costOnly: flag('Leaves out `path`.'),
};

const query = z.strictObject(queryFields).openapi('Query', {
  description: 'One of many queries on a map. A field that it leaves out is taken from the request.',
});

const resultFields = {
  status: z.enum(['found', 'partial', 'unreachable', 'limit']),
  cost: z
    .number()
    .optional()
    .describe('With `found` and `partial`. A step costs the cell entered, times its length, plus any extra.'),
  path: z.array(point).optional().describe('With `found` and `partial`: every cell, start first, both ends included.'),
  smoothed: z
    .object({
      cost: z.number().describe('Each cell is paid for by the length of line in it, so this can differ from `cost`.'),
      path: z
        .array(point)
        .optional()
        .describe('The points that are kept. Each is in sight of the next, or linked to it.'),
    })
    .optional()
    .describe('With `smooth`: the route as straight lines.'),
};

const pathResult = z
  .object({ ...resultFields, notes })
  .openapi('PathResult', { description: 'The answer to one query.' });

const pathResults = z
  .object({ results: z.array(pathResult).describe('In the order of `queries`.'), notes })
  .openapi('PathResults');

type Query = z.infer<typeof query>;
export type PathResult = z.infer<typeof pathResult>;
export type PathResults = z.infer<typeof pathResults>;

/** Makes the function that answers each of a request's queries, within the request's limits. */
function answerer(map: GridMap, solver: MapSolver, limits: Limits): (query: Query) => PathResult {
  const budget = new SearchBudget(solver.finder, limits, solver);
  let listed = 0;
  return ({ from: givenFrom, to: givenTo, costOnly, ...options }) => {
    const from = startsOn(map, givenFrom, limits);
    const to = goalsOn(map, givenTo, limits);
    const freeGoal = options.freeGoal ?? (map.freeGoal && !options.within);
    const result = budget.search([...from, ...to], { ...options, freeGoal }, (all) => solver.solve({ from, to }, all));
    const { status, cost, path, smoothed } = result;
    const notes = result.notes && [...result.notes];
    // Smoothing is not counted in search steps. Its work follows the path's length, so this limit bounds it too.
    if (path && (smoothed || !costOnly)) listed += path.length;
    if (listed > limits.maxReplyCells) {
      throw pastLimit(
        limits,
        'maxReplyCells',
        smoothed ? 'Leave out "smooth", or ask for less.' : 'Set "costOnly", or ask for less.',
      );
    }
    if (costOnly) return { status, cost, smoothed: smoothed && { cost: smoothed.cost }, notes };
    return { status, cost, path, smoothed, notes };
  };
}

export const solve = endpoint({
  id: 'solve',
  method: 'post',
  path: '/v1/solve',
  tag: 'Maps',
  summary: 'Find a cheapest route',
  description:
    'Answers one query, or with `queries` many on the same map. All of a request’s queries share `maxSteps` and ' +
    '`maxReplyCells`. "No path" is a 200 with the status `unreachable`.',
  input: z.strictObject({
    ...mapFields,
    ...queryFields,
    smooth: flag('Adds `smoothed`: the route with straight lines wherever they are free and no dearer.'),
    queries: listOf(query).optional().describe('Many queries. The reply is then `PathResults`.'),
  }),
  example: { map: EXAMPLE_MAZE, diagonals: 'never' },
  file: {
    field: 'map',
    options: [
      ...MAP_OPTIONS,
      'smooth',
      ...Object.keys(queryFields).filter((name) => name !== 'blocked' && name !== 'noStop'),
    ],
  },
  reply: z.union([pathResult, pathResults]),
  handle(input, limits) {
    const { queries } = input;
    if (queries && queries.length > limits.maxQueries) throw pastLimit(limits, 'maxQueries', 'Send them in batches.');
    const shared: Query = Object.fromEntries(Object.entries(input).filter(([name]) => name in queryFields));
    const asked = (queries ?? [{}]).map((own) => ({ ...shared, ...own }));
    const map = mapOf(input, asked, limits);
    const answer = answerer(map, solverOn(map, input), limits);
    if (!queries) {
      const result = answer(shared);
      return { ...result, ...notesOf({ notes: [...map.notes, ...(result.notes ?? [])] }) };
    }
    const results = asked.map((each, index) => naming(`queries[${index}]`, () => answer(each)));
    return { results, ...notesOf(map) };
  },
});

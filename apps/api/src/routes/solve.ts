import { GridquestError, Pathfinder } from '@gridquest/core';
import { z } from '@hono/zod-openapi';
import { endpoint } from '../http/endpoint.ts';
import { pastLimit } from '../http/problem.ts';
import { listOf } from '../http/validate.ts';
import type { Limits } from '../limits.ts';
import { EXAMPLE_MAZE, point } from './fields.ts';
import { blocked, MAP_OPTIONS, mapFields, noStop, notes, points } from './map-fields.ts';
import { goalsOn, mapOf, notesOf, type RequestedMap, startsOn } from './map-input.ts';
import { SearchBudget } from './search-budget.ts';

const flag = (meaning: string) => z.boolean().optional().describe(meaning);
const count = (meaning: string) => z.int().min(0).optional().describe(meaning);

const queryFields = {
  from: points.optional().describe('The start, or several. The default is the map’s own.'),
  to: points.optional().describe('The goal, or several: the cheapest pair wins. The default is the map’s own.'),
  freeGoal: flag(
    'Entering the goal costs nothing. It is the default on a map that marks its ends, unless `within` is set.',
  ),
  blocked,
  noStop,
  closest: flag('If no goal can be reached, gives the route to the reachable cell nearest one, as `partial`.'),
  within: count('Any cell within this Manhattan distance of a goal ends the route. The goal may be a wall.'),
  fewestTurns: flag('Among the cheapest routes, gives one with the fewest turns.'),
  maxExpansions: count('Gives up with the status `limit` after expanding this many cells.'),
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
    .describe('With `found` and `partial`. A step costs the cell entered, times √2 on a diagonal.'),
  path: z.array(point).optional().describe('With `found` and `partial`: every cell, start first, both ends included.'),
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
function answerer(map: RequestedMap, finder: Pathfinder, limits: Limits): (query: Query) => PathResult {
  const budget = new SearchBudget(finder, limits);
  let listed = 0;
  return ({ from, to, costOnly, ...options }) => {
    const freeGoal = options.freeGoal ?? (map.freeGoal && !options.within);
    const result = budget.find(startsOn(map, from, limits), goalsOn(map, to, limits), { ...options, freeGoal });
    if (costOnly) return { status: result.status, cost: result.cost };
    listed += result.path?.length ?? 0;
    if (listed > limits.maxReplyCells) throw pastLimit(limits, 'maxReplyCells', 'Set "costOnly", or ask for less.');
    return result;
  };
}

function naming<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof GridquestError ? new GridquestError(error.code, `${place}: ${error.message}`) : error;
  }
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
    queries: listOf(query).optional().describe('Many queries. The reply is then `PathResults`.'),
  }),
  example: { map: EXAMPLE_MAZE, diagonals: 'never' },
  file: {
    field: 'map',
    options: [...MAP_OPTIONS, ...Object.keys(queryFields).filter((name) => name !== 'blocked' && name !== 'noStop')],
  },
  reply: z.union([pathResult, pathResults]),
  handle(input, limits) {
    const { queries, diagonals } = input;
    if (queries && queries.length > limits.maxQueries) throw pastLimit(limits, 'maxQueries', 'Send them in batches.');
    const shared: Query = Object.fromEntries(Object.entries(input).filter(([name]) => name in queryFields));
    const asked = (queries ?? [{}]).map((own) => ({ ...shared, ...own }));
    const map = mapOf(input, asked, limits);
    const answer = answerer(map, new Pathfinder(map.grid, { diagonals }), limits);
    if (!queries) return { ...answer(shared), ...notesOf(map) };
    const results = asked.map((each, index) => naming(`queries[${index}]`, () => answer(each)));
    return { results, ...notesOf(map) };
  },
});

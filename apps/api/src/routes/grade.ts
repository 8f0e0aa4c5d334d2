import { type FindOptions, Pathfinder } from '@gridquest/core';
import { gradeRoute, mazeGrid, parseMaze } from '@gridquest/core/maze';
import { z } from '@hono/zod-openapi';
import { endpoint } from '../http/endpoint.ts';
import { pastLimit } from '../http/problem.ts';
import { listOf } from '../http/validate.ts';
import { EXAMPLE_MAZE, point } from './fields.ts';
import { withinLines } from './lines.ts';
import { checkCells, withinEnds } from './map-input.ts';
import { SearchBudget } from './search-budget.ts';

const fault = z
  .object({
    step: z.int().describe('Counted from 1.'),
    from: point,
    to: point.optional(),
    reason: z.enum(['wrong-start', 'off-board', 'stone', 'not-adjacent', 'past-end', 'unfinished', 'no-route']),
    message: z.string().describe('For a person to read. It gives positions as (row, column).'),
  })
  .openapi('Fault', { description: 'The first illegal step of a route.' });

export const grade = endpoint({
  id: 'grade',
  method: 'post',
  path: '/v1/grade',
  tag: 'Maps',
  summary: 'Grade a route',
  description: 'Says whether a route through a maze is legal and cheapest. An illegal route is a 200.',
  input: z.strictObject({
    maze: z.string().describe('Maze text.'),
    route: z
      .union([z.string(), listOf(point)], 'expected text, or an array of points')
      .describe('Points, or a program’s output with (row, column) pairs or moves such as `DDRRR` somewhere in it.'),
  }),
  example: { maze: EXAMPLE_MAZE, route: 'My path: (0,0) (0,1) (0,2) (0,3) (1,3) (2,3)' },
  reply: z
    .object({
      verdict: z.enum(['cheapest', 'costlier', 'illegal']),
      cost: z.number().optional().describe('What a legal route costs.'),
      par: z.number().optional().describe('The least cost, where the maze has a route.'),
      steps: z.int().describe('How many steps were given, legal or not.'),
      path: z.array(point).readonly().describe('The route as it was read, start first, up to any fault.'),
      fault: fault.optional(),
      notes: z.array(z.string()).readonly().describe('What was assumed in reading the route.'),
    })
    .openapi('Grade'),
  handle({ maze: text, route }, limits) {
    if (route.length > limits.maxRouteLength) throw pastLimit(limits, 'maxRouteLength', 'Send the route alone.');
    const maze = parseMaze(withinLines(text, limits));
    checkCells(maze.width, maze.height, limits);
    const finder = new Pathfinder(mazeGrid(maze));
    const ends = withinEnds(maze.ends, limits);
    const find = (options: FindOptions) => finder.find(maze.start, ends, options);
    const par = new SearchBudget(finder, limits).search([maze.start, ...ends], { freeGoal: true }, find).cost;
    const given = typeof route === 'string' ? withinLines(route, limits) : route;
    const { verdict, cost, steps, path, fault, notes } = gradeRoute(maze, given, { par });
    if (path.length > limits.maxReplyCells) throw pastLimit(limits, 'maxReplyCells', 'Send a shorter route.');
    return { verdict, cost, par, steps, path, fault, notes };
  },
});

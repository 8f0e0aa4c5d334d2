import { generateCave as caveFromSeed } from '@gridquest/core/hunt';
import { MAZE_DIFFICULTIES, MAZE_STYLES, generateMaze as mazeFromSeed } from '@gridquest/core/maze';
import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { endpoint } from '../http/endpoint.ts';
import { pastLimit } from '../http/problem.ts';
import type { Limits } from '../limits.ts';
import { side } from './fields.ts';
import { cavePuzzle, mazePuzzle, showCave, showMaze } from './puzzles.ts';

const MAZE_SIZE = { width: 21, height: 15 };
const CAVE_SIZE = { width: 15, height: 15 };

function recipeFields(size: typeof MAZE_SIZE) {
  return {
    seed: z.string().min(1).max(200).optional().describe('Any text or number. The default is a random one.'),
    width: side.optional().describe(`The default is ${size.width}.`),
    height: side.optional().describe(`The default is ${size.height}.`),
    difficulty: z.enum(MAZE_DIFFICULTIES).optional().describe('The default is `medium`.'),
  };
}

const seed = z.string().describe('Ask with it again for the same puzzle.');

/** Settles the seed, within the limits. A reply may be cached only where the caller chose its seed. */
function settle<Recipe extends { width: number; height: number; seed?: string }>(
  recipe: Recipe,
  limits: Limits,
  c: Context,
): Recipe & { seed: string } {
  if (recipe.width * recipe.height > limits.maxGeneratedCells) {
    throw pastLimit(limits, 'maxGeneratedCells', 'Ask for a smaller one.');
  }
  c.header('Cache-Control', recipe.seed === undefined ? 'no-store' : 'public, max-age=86400');
  return { ...recipe, seed: recipe.seed ?? crypto.randomUUID().slice(0, 8) };
}

const STABLE = 'The same fields give the same puzzle in every release, here and in the library.';

export const generateMaze = endpoint({
  id: 'generateMaze',
  method: 'get',
  path: '/v1/generate/maze',
  tag: 'Puzzles',
  summary: 'Generate a maze',
  description: `A solvable maze with rabbits and dragons. ${STABLE}`,
  input: z.strictObject({
    ...recipeFields(MAZE_SIZE),
    style: z.enum(MAZE_STYLES).optional().describe('The default is `braided`.'),
  }),
  example: { seed: '42', width: 11, height: 7 },
  reply: z.object({ seed, ...mazePuzzle.shape }).openapi('GeneratedMaze'),
  handle(input, limits, c) {
    const recipe = settle({ ...MAZE_SIZE, ...input }, limits, c);
    return { seed: recipe.seed, ...showMaze(mazeFromSeed(recipe)) };
  },
});

export const generateCave = endpoint({
  id: 'generateCave',
  method: 'get',
  path: '/v1/generate/cave',
  tag: 'Puzzles',
  summary: 'Generate a cave',
  description: `A connected cave to hunt in. ${STABLE}`,
  input: z.strictObject(recipeFields(CAVE_SIZE)),
  example: { seed: '42', width: 9, height: 7 },
  reply: z.object({ seed, ...cavePuzzle.shape }).openapi('GeneratedCave'),
  handle(input, limits, c) {
    const recipe = settle({ ...CAVE_SIZE, ...input }, limits, c);
    return { seed: recipe.seed, ...showCave(caveFromSeed(recipe)) };
  },
});

import { huntPar } from '@gridquest/core/hunt';
import { z } from '@hono/zod-openapi';
import { endpoint } from '../http/endpoint.ts';
import { EXAMPLE_CAVE } from './fields.ts';
import { boardFields, boardOf } from './hunt-board.ts';

export const par = endpoint({
  id: 'par',
  method: 'post',
  path: '/v1/par',
  tag: 'Puzzles',
  summary: 'Find a hunt’s par',
  description:
    'The fewest digs that find the treasure wherever it lies, on an open board or in a cave. For a maze’s par, ' +
    'solve it.',
  input: z.strictObject(boardFields),
  example: { cave: EXAMPLE_CAVE },
  file: { field: 'cave', options: [] },
  reply: z
    .object({
      par: z.int().describe('This many digs always win.'),
      proven: z.boolean().describe('No strategy needs fewer. False only where `maxSolverSteps` ran out first.'),
    })
    .openapi('Par'),
  handle: (input, limits) => huntPar(boardOf(input, limits), { maxSteps: limits.maxSolverSteps }),
});

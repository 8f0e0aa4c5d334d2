import type { Point } from '@gridquest/core';
import { type HuntBoard, startHunt } from '@gridquest/core/hunt';
import { z } from '@hono/zod-openapi';
import { type Endpoint, endpoint } from '../http/endpoint.ts';
import { refusal } from '../http/problem.ts';
import type { Limits } from '../limits.ts';
import { caveOfDay } from './daily.ts';
import { date, EXAMPLE_CAVE } from './fields.ts';
import { boardFields, boardOf } from './hunt-board.ts';

const square = {
  x: z.int().describe('Zero-based from the left.'),
  y: z.int().describe('Zero-based from the bottom.'),
};
const distance = z.int().describe('Steps from this square to the treasure. 0 is the winning dig.');
const hints = z.int().describe('How many hints have been taken.');
const id = z.string().describe('The hunt’s id. Whoever holds it can play the hunt.');

const huntRequest = z.strictObject({
  ...boardFields,
  sly: z.boolean().optional().describe('Places no treasure: each dig gets the hardest answer that is still true.'),
  daily: date.optional().describe('Plays the daily cave of this date, which is always sly. Give no other field.'),
});

const huntView = z
  .object({
    id,
    width: z.int(),
    height: z.int(),
    cave: z
      .array(z.string())
      .nullable()
      .describe('Rows of `.` for floor and `#` for stone, top row first. Null where there is no stone.'),
    sly: z.boolean(),
    daily: date.nullable().describe('The date, for a daily cave.'),
    digs: z.array(z.object({ ...square, distance }).openapi('Dig')).describe('In order. Their number is the score.'),
    found: z.boolean(),
    hints,
    hint: z
      .object(square)
      .nullable()
      .describe('The hint taken since the last dig, or null. Showing it again costs nothing.'),
    par: z.int().nullable().describe('The fewest digs that always win, or null if `maxSolverSteps` cannot prove it.'),
    expiresAt: z.iso.datetime().describe('When the hunt will be deleted. Each new dig or hint puts it off.'),
  })
  .openapi('Hunt', { description: 'All that a player may know of a hunt: enough to draw it and carry on.' });

const digReply = z
  .object({
    ...square,
    distance,
    found: z.boolean().describe('Whether this dig is the winning one.'),
    number: z.int().describe('This dig’s place in the hunt’s `digs`, counted from 1.'),
  })
  .openapi('DigReply');

const hintReply = z.object({ ...square, hints }).openapi('HintReply');

export type HuntRequest = z.infer<typeof huntRequest>;
export type HuntView = z.infer<typeof huntView>;
export type DigReply = z.infer<typeof digReply>;
export type HintReply = z.infer<typeof hintReply>;

/** What never changes about a hunt. A sly one has no treasure. */
export interface HuntSetup {
  readonly board: HuntBoard;
  readonly treasure: Point | null;
  readonly daily: string | null;
}

/** Where hunts are kept. Each method settles only once its change is durable. */
export interface HuntStore {
  create(setup: HuntSetup): Promise<HuntView>;
  view(id: string): Promise<HuntView>;
  dig(id: string, point: Point): Promise<DigReply>;
  hint(id: string): Promise<HintReply>;
}

/** A whole number below `bound`. Draws from the uneven top of the range are thrown away, so none is likelier. */
function secureRandom(bound: number): number {
  const evenRange = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const draw = crypto.getRandomValues(new Uint32Array(1))[0]!;
    if (draw < evenRange) return draw % bound;
  }
}

function setupOf({ daily, sly, ...board }: HuntRequest, limits: Limits): HuntSetup {
  if (daily === undefined) {
    const { view, treasure } = startHunt(boardOf(board, limits), sly ? { sly } : { random: secureRandom });
    return { board: view, treasure, daily: null };
  }
  if (sly === false || Object.keys(board).length > 0) {
    throw refusal(422, 'conflicting-options', 'The daily cave has its own board and is sly. Give "daily" alone.');
  }
  return { board: caveOfDay(daily), treasure: null, daily };
}

/** The routes of hunts that `store` holds. */
export function huntEndpoints(store: HuntStore): Endpoint[] {
  return [
    endpoint({
      id: 'createHunt',
      method: 'post',
      path: '/v1/hunts',
      tag: 'Hunts',
      summary: 'Start a hunt',
      description:
        'Give an open board, a cave or a date. The server hides the treasure with its secure random source, so ' +
        'there is no seed. The `Location` header is the new hunt’s path. Each request starts another hunt.',
      input: huntRequest,
      example: { cave: EXAMPLE_CAVE, sly: true },
      file: { field: 'cave', options: ['sly'] },
      status: 201,
      reply: huntView,
      problems: [503],
      async handle(input, limits, c) {
        const view = await store.create(setupOf(input, limits));
        c.header('Location', `/v1/hunts/${view.id}`);
        return view;
      },
    }),
    endpoint({
      id: 'getHunt',
      method: 'get',
      path: '/v1/hunts/{id}',
      tag: 'Hunts',
      summary: 'Read a hunt',
      description:
        'The board, the digs so far and any hint taken since the last one. Reading a hunt does not put off its deletion.',
      input: z.strictObject({ id }),
      example: {},
      reply: huntView,
      problems: [404, 503],
      handle(input, _limits, c) {
        c.header('Cache-Control', 'no-store');
        return store.view(input.id);
      },
    }),
    endpoint({
      id: 'dig',
      method: 'post',
      path: '/v1/hunts/{id}/digs',
      tag: 'Hunts',
      summary: 'Dig a square',
      description:
        'The dig is stored before it is answered. A repeated dig gets the same reply and counts once, even after ' +
        'the win, so it is always safe to send again. A refused dig costs nothing.',
      input: z.strictObject({ id, ...square }),
      example: { x: 0, y: 0 },
      reply: digReply,
      problems: [404, 409, 503],
      handle: (input) => store.dig(input.id, { x: input.x, y: input.y }),
    }),
    endpoint({
      id: 'hint',
      method: 'post',
      path: '/v1/hunts/{id}/hints',
      tag: 'Hunts',
      summary: 'Take a hint',
      description:
        'The best square to dig next, worked out only from what the player can see. Asking again before the next ' +
        'dig gets the same reply and counts once.',
      input: z.strictObject({ id }),
      example: {},
      reply: hintReply,
      problems: [404, 409, 503],
      handle: (input) => store.hint(input.id),
    }),
  ];
}

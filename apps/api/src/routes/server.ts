import { grouped } from '@gridquest/core/internal';
import { z } from '@hono/zod-openapi';
import { endpoint } from '../http/endpoint.ts';
import { LIMIT_NAMES, LIMITS, type LimitName } from '../limits.ts';

export const health = endpoint({
  id: 'health',
  method: 'get',
  path: '/healthz',
  tag: 'Server',
  summary: 'Check that the server is up',
  description: 'It is not rate-limited and touches no storage.',
  input: z.strictObject({}),
  example: {},
  reply: z.object({ status: z.literal('ok') }).openapi('Health'),
  handle(_input, _limits, c) {
    c.header('Cache-Control', 'no-store');
    return { status: 'ok' as const };
  },
});

const limitFields = Object.fromEntries(
  LIMIT_NAMES.map((name) => [
    name,
    z.int().describe(`The most ${LIMITS[name].counts}. The default is ${grouped(LIMITS[name].value)}.`),
  ]),
) as Record<LimitName, z.ZodInt>;

export const limits = endpoint({
  id: 'limits',
  method: 'get',
  path: '/v1/limits',
  tag: 'Server',
  summary: 'Read this server’s limits',
  description: 'A request past one of them gets a problem whose `limit` names it.',
  input: z.strictObject({}),
  example: {},
  reply: z.object(limitFields).openapi('Limits'),
  handle: (_input, limitsInForce) => limitsInForce,
});

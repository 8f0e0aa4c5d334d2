import { GridquestError } from '@gridquest/core';
import { z } from '@hono/zod-openapi';
import { LIMIT_NAMES, LIMITS, type LimitName, type Limits } from '../limits.ts';
import { safeText } from './safe-text.ts';

export const PROBLEM_TYPE = 'application/problem+json';

/** Every status that a problem can have: its title, and when it is given. */
export const STATUSES = {
  400: ['Bad Request', 'The body is not JSON, or was cut off.'],
  404: ['Not Found', 'There is no such route or hunt. A hunt is deleted once it has been idle too long.'],
  405: ['Method Not Allowed', 'The route takes another method, which the `Allow` header names.'],
  409: ['Conflict', 'The treasure has been found, so the hunt is over.'],
  413: ['Content Too Large', 'The body is past `maxBodyBytes`.'],
  415: ['Unsupported Media Type', 'The body is a multipart form, or is compressed.'],
  422: ['Unprocessable Content', 'The input is wrong, or is past the limit that `limit` names.'],
  429: ['Too Many Requests', 'This address is past `requestsPerMinute`. Wait for `Retry-After` seconds.'],
  500: ['Internal Server Error', 'The server has a bug.'],
  503: [
    'Service Unavailable',
    'The hunt’s storage did not answer. With the code `unavailable`, a read, dig or hint may be sent again after ' +
      '`Retry-After` seconds. With `overloaded`, do not retry automatically.',
  ],
} as const;

export type ProblemStatus = keyof typeof STATUSES;

export const problemSchema = z
  .object({
    type: z.literal('about:blank'),
    title: z.string().describe('The name of the status.'),
    status: z.int(),
    detail: z.string().describe('The cause and the mend, for a person to read.'),
    code: z.string().describe('The stable cause, for a program to read, such as `off-grid` or `too-large`.'),
    line: z.int().optional().describe('Where in a text the fault is, counted from 1.'),
    column: z.int().optional(),
    limit: z
      .object({ name: z.enum(LIMIT_NAMES), value: z.int() })
      .optional()
      .describe('The limit that the request is past.'),
  })
  .openapi('Problem', { description: 'An error, as an RFC 9457 problem document.' });

/** An error, as an RFC 9457 problem document. */
export type Problem = z.infer<typeof problemSchema>;

type RefusalCode =
  | GridquestError['code']
  | 'not-found'
  | 'method-not-allowed'
  | 'rate-limited'
  | 'unavailable'
  | 'overloaded'
  | 'internal-error';

/** The `Retry-After` header of the problems that pass with time, in seconds. */
export const RETRY_AFTER: Readonly<Record<string, number>> = { unavailable: 1, overloaded: 60, 'rate-limited': 60 };

/** Thrown to answer with a problem. The library's own errors need no wrapping: see {@link problemOf}. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

type Particulars = Pick<Problem, 'line' | 'column' | 'limit'>;

/** `detail` may quote the caller's text as it came. */
export function refusal(status: ProblemStatus, code: RefusalCode, detail: string, more?: Particulars): Refusal {
  return new Refusal({
    type: 'about:blank',
    title: STATUSES[status][0],
    status,
    detail: safeText(detail),
    code,
    ...more,
  });
}

/** The refusal of a request that is past a limit. `mend` is a sentence of advice. */
export function pastLimit(limits: Limits, name: LimitName, mend: string): Refusal {
  const limit = { name, value: limits[name] };
  const detail = `This is past the server's limit of ${limit.value} ${LIMITS[name].counts} (${name}). ${mend}`;
  if (name === 'requestsPerMinute') return refusal(429, 'rate-limited', detail, { limit });
  return refusal(name === 'maxBodyBytes' ? 413 : 422, 'too-large', detail, { limit });
}

/** The one place where errors become statuses. Anything unforeseen is logged, and its text is kept from the caller. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  if (error instanceof GridquestError) {
    const { code, message, line, column } = error;
    return refusal(code === 'game-over' ? 409 : 422, code, message, { line, column }).problem;
  }
  console.error(error);
  return refusal(500, 'internal-error', 'The server failed. This is a bug in Gridquest: please report it.').problem;
}

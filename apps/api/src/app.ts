import { type Context, Hono } from 'hono';
import { cors } from 'hono/cors';
import { discardBody } from './http/body.ts';
import type { Endpoint } from './http/endpoint.ts';
import { inputReader } from './http/input.ts';
import { PROBLEM_TYPE, problemOf, RETRY_AFTER, refusal } from './http/problem.ts';
import { type RateLimiter, rateLimit } from './http/rate-limit.ts';
import { safeText } from './http/safe-text.ts';
import type { Limits } from './limits.ts';
import { addReference } from './reference/routes.ts';

const PREFLIGHT_CACHE_SECONDS = 24 * 60 * 60;

export interface AppParts {
  readonly endpoints: readonly Endpoint[];
  readonly limits: Limits;
  readonly limiter?: RateLimiter;
}

async function answerProblem(error: unknown, c: Context): Promise<Response> {
  await discardBody(c.req.raw);
  const problem = problemOf(error);
  if (problem.code in RETRY_AFTER) c.header('Retry-After', String(RETRY_AFTER[problem.code]));
  const headers = { 'Content-Type': PROBLEM_TYPE, 'Cache-Control': 'no-store' };
  return c.body(JSON.stringify(problem), problem.status as 400, headers);
}

function addEndpoint(app: Hono, endpoint: Endpoint, limits: Limits): void {
  const path = endpoint.path.replace(/\{(\w+)\}/g, ':$1');
  const readInput = inputReader(endpoint, limits);
  app.on(endpoint.method, path, async (c) => {
    const reply = await endpoint.handle(await readInput(c), limits, c);
    // A reply may hold the caller's text, such as a seed, and curl prints it straight to a terminal.
    return c.body(safeText(JSON.stringify(reply)), endpoint.status ?? 200, { 'Content-Type': 'application/json' });
  });
  app.all(path, (c) => {
    const method = endpoint.method.toUpperCase();
    c.header('Allow', method === 'GET' ? 'GET, HEAD, OPTIONS' : 'POST, OPTIONS');
    throw refusal(405, 'method-not-allowed', `${endpoint.path} takes ${method}, not ${c.req.method}.`);
  });
}

/** Serves the endpoints, with the OpenAPI document and the reference page that describe them. */
export function assembleApp({ endpoints, limits, limiter }: AppParts): Hono {
  const app = new Hono({ strict: false });
  const exposeHeaders = ['Location', 'Retry-After'];
  app.use(cors({ allowMethods: ['GET', 'POST'], exposeHeaders, maxAge: PREFLIGHT_CACHE_SECONDS }));
  app.use((c, next) => {
    c.header('X-Content-Type-Options', 'nosniff');
    return next();
  });
  if (limiter) app.use('/v1/*', rateLimit(limiter, limits));
  for (const endpoint of endpoints) addEndpoint(app, endpoint, limits);
  addReference(app, endpoints, limits);
  app.notFound((c) => answerProblem(refusal(404, 'not-found', 'There is no such route. /reference lists them.'), c));
  app.onError(answerProblem);
  return app;
}

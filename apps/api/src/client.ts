// Imports only types, so it adds nothing of the server's to a bundle.
import type { z } from '@hono/zod-openapi';
import type { Endpoint } from './http/endpoint.ts';
import type { Problem } from './http/problem.ts';
import type { field, reach } from './routes/areas.ts';
import type { caveOfTheDay, mazeOfTheDay } from './routes/daily.ts';
import type { generateCave, generateMaze } from './routes/generate.ts';
import type { grade } from './routes/grade.ts';
import type { DigReply, HintReply, HuntRequest, HuntView } from './routes/hunts.ts';
import type { par } from './routes/par.ts';
import type { health, limits } from './routes/server.ts';
import type { PathResult, PathResults, solve } from './routes/solve.ts';

export type { DigReply, HintReply, HuntView, Problem };

type Input<Route extends Endpoint> = z.infer<Route['input']>;
type Reply<Route extends Endpoint> = Promise<z.infer<Route['reply']>>;
type SolveInput = Input<typeof solve>;

/** One method for each `operationId` of the OpenAPI document. Each rejects with an {@link ApiError} on a problem. */
export interface Client {
  solve(request: SolveInput & Required<Pick<SolveInput, 'queries'>>): Promise<PathResults>;
  solve(request: SolveInput & { queries?: undefined }): Promise<PathResult>;
  reach(request: Input<typeof reach>): Reply<typeof reach>;
  field(request: Input<typeof field>): Reply<typeof field>;
  grade(request: Input<typeof grade>): Reply<typeof grade>;
  generateMaze(recipe?: Input<typeof generateMaze>): Reply<typeof generateMaze>;
  generateCave(recipe?: Input<typeof generateCave>): Reply<typeof generateCave>;
  dailyMaze(date: string): Reply<typeof mazeOfTheDay>;
  dailyCave(date: string): Reply<typeof caveOfTheDay>;
  par(board: Input<typeof par>): Reply<typeof par>;
  createHunt(request: HuntRequest): Promise<HuntView>;
  getHunt(id: string): Promise<HuntView>;
  dig(id: string, square: Pick<DigReply, 'x' | 'y'>): Promise<DigReply>;
  hint(id: string): Promise<HintReply>;
  health(): Reply<typeof health>;
  limits(): Reply<typeof limits>;
}

export interface ClientOptions {
  /** In place of the global `fetch`, to add a timeout, retries or headers. */
  readonly fetch?: ((request: Request) => Promise<Response>) | undefined;
}

/** The server refused a request. */
export class ApiError extends Error {
  override readonly name: string = 'ApiError';
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

async function problemIn(response: Response): Promise<Problem> {
  if (response.headers.get('content-type') === 'application/problem+json') return response.json() as Promise<Problem>;
  // A proxy's error page, or some other server's.
  await response.body?.cancel();
  const { status, statusText: title } = response;
  const detail = `The reply is a ${status} that is not from Gridquest. Check the address, or try again.`;
  return { type: 'about:blank', title, status, detail, code: 'unavailable' };
}

function queryString(fields: object = {}): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given).toString();
}

/**
 * A typed client of the API at `baseUrl`.
 * @example await createClient('http://127.0.0.1:8787').solve({ map: 'S . E' })
 */
export function createClient(baseUrl: string | URL, options: ClientOptions = {}): Client {
  const { fetch = (request: Request) => globalThis.fetch(request) } = options;
  const base = String(baseUrl).replace(/\/+$/, '');
  const segment = encodeURIComponent;

  async function send<Result>(path: string, init?: RequestInit): Promise<Result> {
    const response = await fetch(new Request(base + path, init));
    if (response.ok && response.headers.get('content-type')?.includes('json')) return response.json() as Result;
    throw new ApiError(await problemIn(response));
  }

  function post<Result>(path: string, body: object = {}): Promise<Result> {
    return send(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });
  }

  return {
    solve: (request: SolveInput) => post<PathResult & PathResults>('/v1/solve', request),
    reach: (request) => post('/v1/reach', request),
    field: (request) => post('/v1/field', request),
    grade: (request) => post('/v1/grade', request),
    generateMaze: (recipe) => send(`/v1/generate/maze?${queryString(recipe)}`),
    generateCave: (recipe) => send(`/v1/generate/cave?${queryString(recipe)}`),
    dailyMaze: (date) => send(`/v1/daily/${segment(date)}/maze`),
    dailyCave: (date) => send(`/v1/daily/${segment(date)}/cave`),
    par: (board) => post('/v1/par', board),
    createHunt: (request) => post('/v1/hunts', request),
    getHunt: (id) => send(`/v1/hunts/${segment(id)}`),
    dig: (id, { x, y }) => post(`/v1/hunts/${segment(id)}/digs`, { x, y }),
    hint: (id) => post(`/v1/hunts/${segment(id)}/hints`),
    health: () => send('/healthz'),
    limits: () => send('/v1/limits'),
  };
}

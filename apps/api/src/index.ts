import { assembleApp } from './app.ts';
import { type Limits, limitsWith } from './limits.ts';
import { statelessEndpoints } from './routes/stateless.ts';

export type { Limits } from './limits.ts';

export interface AppOptions {
  readonly limits?: Partial<Limits> | undefined;
}

export interface App {
  readonly fetch: (request: Request) => Promise<Response>;
}

/**
 * Every route but the hunts, for any runtime that has `Request` and `Response`. It has no rate limit.
 * @example Deno.serve({ hostname: '127.0.0.1' }, createApp().fetch)
 */
export function createApp(options: AppOptions = {}): App {
  const app = assembleApp({ endpoints: statelessEndpoints, limits: limitsWith(options.limits) });
  return { fetch: async (request) => app.fetch(request) };
}

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Miniflare, type MiniflareOptions } from 'miniflare';
import { LIMIT_NAMES, type Limits, limitsWith, variableOf } from '../limits.ts';
import { catchWorkerd, guard } from './guard.ts';

export interface ServerOptions {
  /** The default, 0, takes a free port. */
  readonly port?: number | undefined;
  /** Where hunts are kept. Without it they last until the server stops. */
  readonly dataDirectory?: string | undefined;
  /** Static files to serve beside the API. */
  readonly siteDirectory?: string | undefined;
  readonly limits?: Partial<Limits> | undefined;
}

export interface LocalServer {
  /** Such as `http://127.0.0.1:8787`. */
  readonly url: string;
  /** The process id of workerd. */
  readonly pid: number;
  /** Settles once workerd has ended, whether or not by `stop`. */
  readonly ended: Promise<void>;
  stop(): Promise<void>;
}

const HOST = '127.0.0.1';
const packageRoot = fileURLToPath(new URL('../..', import.meta.url));

/** The Worker as wrangler.json deploys it. */
function miniflareOptions({
  port = 0,
  dataDirectory,
  siteDirectory,
  limits: changes,
}: ServerOptions): MiniflareOptions {
  const config = JSON.parse(readFileSync(resolve(packageRoot, 'wrangler.json'), 'utf8'));
  const [hunts] = config.durable_objects.bindings;
  const [limiter] = config.ratelimits;
  const limits = limitsWith(changes);
  return {
    host: HOST,
    port,
    cf: false,
    // Stored hunts are filed under the Worker's name, which must therefore not follow a renamed deployment.
    name: 'gridquest',
    modulesRoot: packageRoot,
    modules: [{ type: 'ESModule', path: resolve(packageRoot, config.main) }],
    compatibilityDate: config.compatibility_date,
    bindings: Object.fromEntries(LIMIT_NAMES.map((name) => [variableOf(name), limits[name]])),
    durableObjects: { [hunts.name]: { className: hunts.class_name, useSQLite: true } },
    durableObjectsPersist: dataDirectory && resolve(dataDirectory),
    ratelimits: { [limiter.name]: { simple: { ...limiter.simple, limit: limits.requestsPerMinute } } },
    assets: siteDirectory ? { directory: resolve(siteDirectory), routerConfig: { has_user_worker: true } } : undefined,
  };
}

// Servers start one at a time, so that each can tell which workerd is its own.
let starting: Promise<unknown> = Promise.resolve();

/** Runs the built Worker in workerd on 127.0.0.1. It needs no account and calls nothing outside. */
export function startServer(options: ServerOptions = {}): Promise<LocalServer> {
  const server = starting.then(() => start(options));
  starting = server.catch(() => {});
  return server;
}

async function start(options: ServerOptions): Promise<LocalServer> {
  const miniflare = new Miniflare(miniflareOptions(options));
  try {
    const workerd = await catchWorkerd(() => miniflare.ready);
    guard(workerd);
    let stopping: Promise<void> | undefined;
    return {
      url: (await miniflare.ready).origin,
      pid: workerd.pid!,
      ended: once(workerd, 'exit').then(() => {}),
      stop: () => (stopping ??= miniflare.dispose()),
    };
  } catch (error) {
    // Disposing of a failed start cleans up, then throws the same error again.
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}

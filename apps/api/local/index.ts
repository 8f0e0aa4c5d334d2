// Tooling that runs the built Worker on this machine. Nothing in this folder is deployed, and nothing in src needs it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Miniflare, type WorkerOptions } from 'miniflare';
import { LIMIT_NAMES, type Limits, limitsWith, variableOf } from '#built/limits';
import { openProxy } from './proxy.ts';
import { catchWorkerd, startWatchdog } from './watchdog.ts';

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

// Stored hunts are filed under the Worker's name, which must therefore not follow a renamed deployment.
const WORKER_NAME = 'gridquest';

const config = JSON.parse(readFileSync(resolve(packageRoot, 'wrangler.json'), 'utf8'));

/** Whether a request skips the site's files, as wrangler.json has it do on Cloudflare. */
function isForWorker(url: string): boolean {
  const [path = ''] = url.split('?');
  const patterns: string[] = config.assets.run_worker_first;
  return patterns.some((pattern) => (pattern.endsWith('*') ? path.startsWith(pattern.slice(0, -1)) : path === pattern));
}

/** The Worker as wrangler.json deploys it. */
function apiWorker(limits: Limits): WorkerOptions {
  const [hunts] = config.durable_objects.bindings;
  const [limiter] = config.ratelimits;
  return {
    name: WORKER_NAME,
    modulesRoot: packageRoot,
    modules: [{ type: 'ESModule', path: resolve(packageRoot, config.main) }],
    compatibilityDate: config.compatibility_date,
    bindings: Object.fromEntries(LIMIT_NAMES.map((name) => [variableOf(name), limits[name]])),
    durableObjects: { [hunts.name]: { className: hunts.class_name, useSQLite: true } },
    ratelimits: { [limiter.name]: { simple: { ...limiter.simple, limit: limits.requestsPerMinute } } },
    unsafeDirectSockets: [{ host: HOST, port: 0 }],
  };
}

/** As on Cloudflare, a path that is no file of the site goes to the Worker. */
function siteWorker(directory: string): WorkerOptions {
  return {
    name: 'site',
    modules: true,
    script: 'export default { fetch: (request, { API }) => API.fetch(request) }',
    compatibilityDate: config.compatibility_date,
    serviceBindings: { API: WORKER_NAME },
    assets: { directory: resolve(directory), routerConfig: { has_user_worker: true } },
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

async function start({ port = 0, dataDirectory, siteDirectory, limits }: ServerOptions): Promise<LocalServer> {
  const miniflare = new Miniflare({
    host: HOST,
    port: 0,
    cf: false,
    durableObjectsPersist: dataDirectory && resolve(dataDirectory),
    workers: [...(siteDirectory ? [siteWorker(siteDirectory)] : []), apiWorker(limitsWith(limits))],
  });
  try {
    const workerd = await catchWorkerd(() => miniflare.ready);
    startWatchdog(workerd);
    const ended = once(workerd, 'exit').then(() => {});
    const [site, api] = await Promise.all([miniflare.ready, miniflare.unsafeGetDirectURL(WORKER_NAME)]);
    const proxy = await openProxy(HOST, port, (path) => (siteDirectory && !isForWorker(path) ? site : api));
    let stopping: Promise<void> | undefined;
    return {
      url: proxy.url,
      pid: workerd.pid!,
      ended,
      stop: () => (stopping ??= proxy.close().then(() => miniflare.dispose())),
    };
  } catch (error) {
    // Disposing of a failed start cleans up, then throws the same error again.
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}

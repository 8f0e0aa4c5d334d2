// `npm run serve`: the Worker and the site in workerd, set up from the environment.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { limitsFromEnvironment } from '../dist/limits.js';
import { startServer } from '../dist/local/index.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const { PORT, GRIDQUEST_DATA } = process.env;
const port = Number(PORT || 8787);
const dataDirectory = GRIDQUEST_DATA ? resolve(GRIDQUEST_DATA) : resolve(root, '.gridquest-data');
const site = resolve(root, 'apps/web/dist/site');
const siteDirectory = existsSync(site) ? site : undefined;

/**
 * @param {string} message
 * @param {number} code
 * @returns {never}
 */
function fail(message, code) {
  console.error(message);
  process.exit(code);
}

if (process.argv.length > 2) fail('The server takes no arguments. Set PORT or GRIDQUEST_DATA instead.', 2);
if (!Number.isInteger(port) || port < 0 || port > 65_535) {
  fail(`PORT must be a whole number up to 65535, or 0 for any free port, not "${PORT}".`, 2);
}

async function start() {
  try {
    return await startServer({ port, dataDirectory, siteDirectory, limits: limitsFromEnvironment(process.env) });
  } catch (error) {
    const { code, syscall, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'EADDRINUSE') fail(`Port ${port} is in use. Set PORT to another, or to 0 for any.`, 2);
    if (syscall === 'mkdir') fail(`Hunts cannot be kept in ${dataDirectory} (${code}). Set GRIDQUEST_DATA.`, 2);
    return fail(message, 2);
  }
}

const server = await start();

let stopping = false;
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
  // Miniflare's own listener would exit at once, before workerd has let go of the port.
  process.removeAllListeners(signal);
  process.on(signal, () => {
    stopping = true;
    server.stop().then(() => process.exit(0));
  });
}

console.log(`Gridquest is at ${server.url}`);
console.error(`  API reference: ${server.url}/reference\n  Hunts are kept in ${dataDirectory}\n  Ctrl+C stops it.`);
if (!siteDirectory) console.error('  The site is not built, so this is the API alone. `npm run serve` builds both.');

await server.ended;
await server.stop();
if (!stopping) fail('workerd ended unexpectedly. Every acknowledged dig is kept: start the server again.', 1);

// Serves the stateless app with whichever runtime runs this file, and prints its address.
import { createApp } from '../../dist/index.js';

const options = { hostname: '127.0.0.1', port: 0, fetch: createApp({ limits: { maxBodyBytes: 10_000 } }).fetch };
const announce = (runtime) => (server) => console.log(`http://127.0.0.1:${server.port}/#${runtime}`);

if (globalThis.Deno) Deno.serve({ ...options, onListen: announce('deno') }, options.fetch);
else if (globalThis.Bun) announce('bun')(Bun.serve(options));
else (await import('@hono/node-server')).serve(options, announce('node'));

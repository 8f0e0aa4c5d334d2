import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** What becomes of one request: it is lost on its way there, its reply is lost or cut short, or it is answered as given. */
export type Fate = 'pass' | 'lose-request' | 'lose-reply' | 'cut-reply' | { status: number; body: string };

/** The server may close an idle connection just as it is used again, which would be a drop that no test planned. */
export const NO_KEEP_ALIVE = { connection: 'close' };

/** A proxy on loopback, in front of a server on loopback, that drops connections as `fateOf` says. */
export async function flakyProxy(target: string, fateOf: (method: string, path: string) => Fate): Promise<string> {
  const proxy = createServer(async (request, response) => {
    const { method = '', url = '' } = request;
    const sent = Buffer.concat(await request.toArray());
    const fate = fateOf(method, url);
    if (fate === 'lose-request') return response.destroy();
    if (typeof fate === 'object') return response.writeHead(fate.status).end(fate.body);
    const headers = { 'content-type': 'application/json', ...NO_KEEP_ALIVE };
    const reply = await fetch(target + url, { method, headers, body: sent.length > 0 ? sent : undefined });
    const body = Buffer.from(await reply.arrayBuffer());
    if (fate === 'lose-reply') return response.destroy();
    response.writeHead(reply.status, { ...headers, 'content-length': body.length });
    return fate === 'pass' ? response.end(body) : response.write(body.subarray(0, 5), () => response.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close().closeAllConnections();
  });
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

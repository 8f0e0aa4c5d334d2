// workerd has one thread, and drops a kept connection five seconds after its last reply, even if a request is waiting
// unread on it. Each new hunt blocks that thread on eight disk flushes, so a crowd can keep it busy for that long.
// Callers therefore connect here, and a request that workerd dropped unread is sent to it again.
import { once } from 'node:events';
import {
  Agent,
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Problem } from '#built/http/problem';

export interface RunningProxy {
  readonly url: string;
  close(): Promise<void>;
}

const MOST_HELD_BYTES = 65_536;
const MOST_WAITING_CONNECTIONS = 4096;
const KEEP_ALIVE_MILLISECONDS = 120_000;

/** Headers that describe one connection, and headers that would steer Miniflare. */
const UNFORWARDED_HEADER = /^(connection|keep-alive|upgrade|expect|mf-.*)$/;

const NOT_HTTP: Problem = {
  type: 'about:blank',
  title: 'Bad Request',
  status: 400,
  detail: 'The request is not valid HTTP. Percent-encode its URL, and keep that and its headers under 16 kB.',
  code: 'malformed-input',
};

function refuse(socket: Duplex): void {
  const head = 'HTTP/1.1 400 Bad Request\r\nContent-Type: application/problem+json\r\nConnection: close';
  if (socket.writable) socket.end(`${head}\r\n\r\n${JSON.stringify(NOT_HTTP)}`, () => socket.destroy());
}

function forwarded(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !UNFORWARDED_HEADER.test(name)));
}

/** A short body is held in memory, so it can be sent again if a kept connection fails. A long one gets a new connection. */
function forward(incoming: IncomingMessage, outgoing: ServerResponse, { hostname, port }: URL, kept: Agent): void {
  const options = { hostname, port, method: incoming.method, path: incoming.url, headers: forwarded(incoming.headers) };

  function send(agent: Agent | false, body?: Buffer): void {
    let isAnswered = false;
    const sending = request({ ...options, agent }, (reply) => {
      isAnswered = true;
      const { 'transfer-encoding': _framing, ...headers } = forwarded(reply.headers);
      outgoing.writeHead(reply.statusCode!, headers);
      reply.on('error', () => outgoing.destroy()).pipe(outgoing);
    });
    sending.on('error', () => {
      if (isAnswered || outgoing.destroyed) return;
      if (agent) send(false, body);
      else outgoing.destroy();
    });
    outgoing.on('close', () => sending.destroy());
    if (body) sending.end(body);
    // A caller may read no refusal until it has sent the rest of its body.
    else incoming.pipe(sending).on('close', () => incoming.unpipe().resume());
  }

  if (incoming.headers['transfer-encoding'] || Number(incoming.headers['content-length']) > MOST_HELD_BYTES)
    send(false);
  else {
    const chunks: Buffer[] = [];
    incoming.on('data', (chunk) => chunks.push(chunk)).on('end', () => send(kept, Buffer.concat(chunks)));
  }
}

/** Listens for callers, and hands each request to the server that `serverFor` names for its path. */
export async function openProxy(host: string, port: number, serverFor: (path: string) => URL): Promise<RunningProxy> {
  const kept = new Agent({ keepAlive: true });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MILLISECONDS }, (incoming, outgoing) => {
    // workerd would answer `OPTIONS *` with a 500.
    if (incoming.url!.startsWith('/')) forward(incoming, outgoing, serverFor(incoming.url!), kept);
    else refuse(incoming.socket);
  });
  server.on('clientError', (_error, socket) => refuse(socket));
  await once(server.listen({ host, port, backlog: MOST_WAITING_CONNECTIONS }), 'listening');
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      kept.destroy();
      await once(server, 'close');
    },
  };
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { HuntServer } from './client-hunt.ts';

const NOW = 'Mon, 01 Mar 2027 12:00:00 GMT';

test.each([
  ['7', 7000],
  ['Mon, 01 Mar 2027 12:01:30 GMT', 90_000],
  ['Mon, 01 Mar 2027 11:00:00 GMT', 0],
  ['Fri, 31 Dec 2100 23:59:59 GMT', 2 ** 31 - 1],
  ['-5', 0],
  ['soon', 0],
])('a Retry-After of "%s" asks for a wait of %i ms', async (asked, waitMs) => {
  const busy = createServer((_, reply) => reply.writeHead(503, { 'retry-after': asked, date: NOW }).end());
  await once(busy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => busy.close().closeAllConnections());
  const beforeRetry = (setback) => Promise.reject(setback);
  const server = new HuntServer(`http://127.0.0.1:${busy.address().port}`, { beforeRetry });
  await expect(server.resume('any')).rejects.toEqual({ cause: 'status 503', waitMs });
});

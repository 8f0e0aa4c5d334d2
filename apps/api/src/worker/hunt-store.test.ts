// Local workerd is never overloaded and never moves an object, so a namespace stands in that fails as Cloudflare's does.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { assembleApp } from '../app.ts';
import { limitsWith } from '../limits.ts';
import { huntEndpoints } from '../routes/hunts.ts';
import { durableHunts } from './hunt-store.ts';

vi.mock('cloudflare:workers', () => ({ DurableObject: class {} }));
beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));
afterEach(() => vi.restoreAllMocks());

const CREATE = ['POST', '/v1/hunts', '{ "width": 2, "height": 2 }'];
const OTHERS = [
  ['GET', '/v1/hunts/id', undefined],
  ['POST', '/v1/hunts/id/digs', '{ "x": 0, "y": 0 }'],
  ['POST', '/v1/hunts/id/hints', undefined],
];

async function answerWhenFailing(marks: object, [method, path, body]) {
  const fail = vi.fn(() => Promise.reject(Object.assign(new Error('internal words'), marks)));
  const stub = { create: fail, view: fail, dig: fail, hint: fail };
  const store = durableHunts({ get: () => stub, idFromString: String, newUniqueId: String });
  const app = assembleApp({ endpoints: huntEndpoints(store), limits: limitsWith() });
  const response = await app.request(path, { method, body });
  expect(fail).toHaveBeenCalledOnce();
  return { ...(await response.json()), retryAfter: response.headers.get('retry-after') };
}

test.each([CREATE, ...OTHERS])('an overloaded hunt is not to be retried on %s %s', async (...request) => {
  const answer = await answerWhenFailing({ overloaded: true, retryable: true }, request);
  expect(answer).toMatchObject({ status: 503, code: 'overloaded', retryAfter: '60' });
  expect(answer.detail).not.toMatch(/again/);
});

test.each(OTHERS)('a hunt that restarted says when to repeat %s %s', async (...request) => {
  const answer = await answerWhenFailing({ retryable: true }, request);
  expect(answer).toMatchObject({ status: 503, code: 'unavailable', retryAfter: '1' });
  expect(answer.detail).toMatch(/will not count twice/);
});

test('starting a hunt is not called safe to repeat', async () => {
  const answer = await answerWhenFailing({ retryable: true }, CREATE);
  expect(answer).toMatchObject({ status: 503, code: 'unavailable', detail: expect.stringMatching(/starts another/) });
});

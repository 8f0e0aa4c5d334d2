import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

export interface Call {
  readonly path: string;
  /** Makes it a POST. */
  readonly body?: string;
}

export interface Answer {
  readonly status: number;
  readonly text: string;
}

/** Sends calls over kept connections. It is far lighter than `fetch`, which would be what the benchmark measured. */
export function caller(url: string): (call: Call) => Promise<Answer> {
  const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });
  return ({ path, body }) =>
    new Promise((resolve, reject) => {
      const method = body === undefined ? 'GET' : 'POST';
      request(url + path, { agent, method }, (response) => {
        text(response).then((text) => resolve({ status: response.statusCode!, text }), reject);
      })
        .on('error', reject)
        .end(body);
    });
}

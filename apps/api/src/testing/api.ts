import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type LocalServer, type ServerOptions, startServer } from '@gridquest/api/local';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { contractOf } from './contract.ts';

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  // biome-ignore lint/suspicious/noExplicitAny: a test reads whatever the server sent
  readonly body: any;
}

/** A running server. Every answer has been checked against the server's own OpenAPI document. */
export interface Api {
  readonly url: string;
  send(path: string, init?: RequestInit): Promise<Answer>;
  /** Text and bytes go as a file, and anything else as JSON. */
  post(path: string, body?: unknown): Promise<Answer>;
}

/** By the text of the document, which most servers share. */
const contracts = new Map<string, ReturnType<typeof contractOf>>();

export async function connect(url: string): Promise<Api> {
  const document = await (await fetch(`${url}/openapi.json`)).text();
  const check = contracts.get(document) ?? contractOf(JSON.parse(document));
  contracts.set(document, check);
  async function send(path: string, init: RequestInit = {}): Promise<Answer> {
    const response = await fetch(url + path, init);
    const answer = { status: response.status, headers: response.headers, body: await response.json() };
    check(init.method ?? 'GET', new URL(url + path).pathname, answer);
    return answer;
  }
  function post(path: string, body?: unknown): Promise<Answer> {
    const isFile = typeof body === 'string' || body instanceof Uint8Array;
    const headers = { 'content-type': isFile ? 'text/plain' : 'application/json' };
    return send(path, { method: 'POST', headers, body: isFile ? (body as BodyInit) : JSON.stringify(body) });
  }
  return { url, send, post };
}

/** One server for a whole file or `describe`. */
export function useApi(options?: ServerOptions): Api {
  const api = {} as Api;
  let server: LocalServer;
  beforeAll(async () => {
    server = await startServer(options);
    Object.assign(api, await connect(server.url));
  });
  afterAll(() => server?.stop());
  return api;
}

/** A server for the current test. */
export async function startApi(options?: ServerOptions): Promise<Api & LocalServer> {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return { ...server, ...(await connect(server.url)) };
}

/** A folder that is removed when the current test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gridquest-api-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A file of the repository's shared cases. */
export function caseFile(path: string): Buffer {
  return readFileSync(new URL(`../../../../fixtures/cases/${path}`, import.meta.url));
}

/** The rows of one of the shared cases' tables. */
export function caseTable(name: string): string[][] {
  const [, ...rows] = caseFile(name).toString().trimEnd().split('\n');
  return rows.map((row) => row.split('\t'));
}

export function expectProblem({ body }: Answer, status: number, code: string, detail: RegExp = /./): void {
  expect(body).toMatchObject({ status, code, detail: expect.stringMatching(detail) });
}

/** Waits for something that must happen, however slow the machine. */
export function eventually<Value>(read: () => Value): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(read, { timeout: 90_000, interval: 100 });
}

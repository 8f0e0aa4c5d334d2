import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import type { Answer } from './api.ts';

type Responses = Record<string, { content: Record<string, unknown> }>;

interface Document {
  readonly paths: Record<string, Record<string, { responses: Responses }>>;
}

/** Replies leave room for new fields. Here that room is closed, so that a field missing from the document fails. */
function closed(document: Document): object {
  return JSON.parse(JSON.stringify(document), (_name, value) =>
    value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
  );
}

/** Makes the assertion that an answer is one that the document describes, by a validator that knows nothing of zod. */
export function contractOf(document: Document): (method: string, path: string, answer: Answer) => void {
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(closed(document), 'api');

  function conform(pointer: string[], body: unknown): void {
    const escaped = pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1')));
    const validate = ajv.getSchema(`api#/${escaped.join('/')}`);
    const reply = JSON.stringify(body).slice(0, 500);
    expect(validate, `The document has no ${pointer.join(' ')}, for ${reply}`).toBeDefined();
    expect(validate!(body) ? [] : validate!.errors, reply).toEqual([]);
  }

  return (method, path, { status, headers, body }) => {
    const verb = method.toLowerCase();
    const type = headers.get('content-type')!;
    const route = Object.keys(document.paths).find((each) =>
      new RegExp(`^${each.replace(/\{\w+\}/g, '[^/]+')}/?$`).test(path),
    );
    expect(headers.get('access-control-allow-origin')).toBe('*');
    if (status >= 400) expect([type, body.status]).toEqual(['application/problem+json', status]);
    if (route && document.paths[route]![verb]) {
      conform(['paths', route, verb, 'responses', String(status), 'content', type, 'schema'], body);
    } else {
      expect(status).toBe(route ? 405 : 404);
      conform(['components', 'schemas', 'Problem'], body);
    }
  };
}

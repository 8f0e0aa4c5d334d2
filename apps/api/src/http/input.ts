import { decodeText } from '@gridquest/core/maze';
import type { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Limits } from '../limits.ts';
import { readBody } from './body.ts';
import { type Endpoint, type FieldPlaces, fieldPlaces } from './endpoint.ts';
import { pastLimit, refusal } from './problem.ts';
import { quote, validate } from './validate.ts';

type Fields = Record<string, unknown>;

/** A query string has only text, so a value is read as whatever its field accepts. */
function typed(text: string, schema: z.ZodType): unknown {
  const point = /^(-?\d+), ?(-?\d+)$/.exec(text);
  const readings = [
    /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text,
    text === 'true' || text === '' ? true : text === 'false' ? false : text,
    point ? { x: Number(point[1]), y: Number(point[2]) } : text,
    text,
    text.split(','),
  ];
  return readings.find((reading) => schema.safeParse(reading).success) ?? readings[0];
}

function queryFields(c: Context, { input }: Endpoint, allowed: readonly string[]): Fields {
  if (allowed.length === 0) return {};
  const fields: Fields = {};
  for (const [name, texts] of Object.entries(c.req.queries())) {
    if (!allowed.includes(name)) {
      const detail = `The query string has no option named ${quote(name)}. The options are: ${allowed.join(', ')}.`;
      throw refusal(422, 'invalid-argument', detail);
    }
    if (texts.length > 1) throw givenTwice(name);
    fields[name] = typed(texts[0]!, input.shape[name]);
  }
  return fields;
}

function givenTwice(name: string): Error {
  return refusal(422, 'conflicting-options', `"${name}" is given twice. Give it once.`);
}

/** Parsed, three bytes of `{},` take a hundred. Brackets in strings count too, as a map in one may be parsed next. */
function withinObjects(text: string, limits: Limits): string {
  if (text.length <= limits.maxJsonObjects || !/^\s*[[{]/.test(text)) return text;
  const opening = /[[{]|\\u00[57]b/gi;
  for (let count = 1; opening.test(text); count++) {
    if (count > limits.maxJsonObjects) throw pastLimit(limits, 'maxJsonObjects', 'Send fewer points or queries.');
  }
  return text;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = text.trim() ? (error as Error).message : 'it is empty';
    throw refusal(400, 'malformed-input', `The body is not JSON (${cause}). Send a JSON object.`);
  }
}

/**
 * Whether a body is a file rather than a request. `fetch` labels any string text/plain and curl labels anything a
 * form, so only the label JSON counts. A JSON object is a file if it has a field that map files have and no request.
 */
function isFile(text: string, type: string): boolean {
  if (/^\s*\{/.test(text)) return /"(tilewidth|version)"\s*:/.test(text);
  if (/^application\/([\w.-]+\+)?json\b/i.test(type)) return false;
  if (/^application\/x-www-form-urlencoded/i.test(type) && !/^\s*[[<]|[\r\n]/.test(text)) {
    const cause = 'The body is one line, labelled as a form. That is what curl -d makes of a file of many lines.';
    throw refusal(422, 'ambiguous-input', `${cause} Use --data-binary, or send it as text/plain.`);
  }
  return true;
}

function bodyFields(text: string, type: string, { file }: Endpoint, places: FieldPlaces): Fields {
  if (file && isFile(text, type)) return { [file.field]: text };
  const fields = parseJson(text);
  if (typeof fields === 'object' && fields !== null && !Array.isArray(fields)) return fields as Fields;
  throw refusal(422, 'invalid-argument', `The body must be a JSON object. Its fields are: ${places.body.join(', ')}.`);
}

/** Makes the function that gathers an endpoint's input from the path, query string and body, and validates it. */
export function inputReader(endpoint: Endpoint, limits: Limits): (c: Context) => Promise<Fields> {
  const places = fieldPlaces(endpoint);
  return async (c) => {
    const bytes = endpoint.method === 'post' ? await readBody(c.req.raw, limits) : undefined;
    const type = c.req.header('content-type') ?? '';
    const text = bytes && places.body.length > 0 ? withinObjects(decodeText(bytes), limits) : undefined;
    const fields = text === undefined ? {} : bodyFields(text, type, endpoint, places);
    for (const [name, value] of Object.entries({ ...queryFields(c, endpoint, places.query), ...c.req.param() })) {
      if (Object.hasOwn(fields, name)) throw givenTwice(name);
      fields[name] = value;
    }
    return validate(endpoint.input, fields, places.body);
  };
}

import { decodeText } from '@gridquest/core/maze';
import type { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Limits } from '../limits.ts';
import { readBody } from './body.ts';
import { type Endpoint, type FieldPlaces, fieldPlaces } from './endpoint.ts';
import { imageAsDataUrl } from './image.ts';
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
  ];
  return readings.find((reading) => schema.safeParse(reading).success) ?? readings[0];
}

function queryFields(c: Context, { method, input }: Endpoint, allowed: readonly string[]): Fields {
  // A GET with no options lets a query string pass, which callers add to get round caches.
  if (allowed.length === 0 && method === 'get') return {};
  const fields: Fields = {};
  for (const [name, texts] of Object.entries(c.req.queries())) {
    if (!allowed.includes(name)) {
      const mend = allowed.length > 0 ? `The options are: ${allowed.join(', ')}.` : 'This route takes none.';
      throw refusal(422, 'invalid-argument', `The query string has no option named ${quote(name)}. ${mend}`);
    }
    const isList = input.shape[name].safeParse(['']).success;
    if (texts.length > 1 && !isList) throw givenTwice(name);
    fields[name] = isList ? texts : typed(texts[0]!, input.shape[name]);
  }
  return fields;
}

function givenTwice(name: string): Error {
  return refusal(422, 'conflicting-options', `"${name}" is given twice. Give it once.`);
}

/**
 * The text, unless it opens too many objects: the three bytes of `{},` take about a hundred once parsed. Brackets
 * inside strings count too, because a string may hold a JSON map that is parsed next.
 */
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

/** `fetch` labels any string text/plain and curl labels anything a form, so neither label makes JSON a file. */
function isTextFile(text: string, type: string): boolean {
  if (/^\s*\{/.test(text) || /^application\/([\w.-]+\+)?json\b/i.test(type)) return false;
  if (!text.trim()) throw refusal(422, 'empty-input', 'The body is empty. Send a JSON object, or a file.');
  if (/^\s*[[<]/.test(text)) return true;
  if (/^application\/x-www-form-urlencoded/i.test(type) && !/[\r\n]/.test(text)) {
    const cause = 'The body is one line, labelled as a form. That is what curl -d makes of a file of many lines.';
    throw refusal(422, 'ambiguous-input', `${cause} Use --data-binary, or send it as text/plain.`);
  }
  return true;
}

/** Fields that mark a JSON object as a map file: Gridquest's own, Tiled's or LDtk's. No request has one. */
const ONLY_IN_MAPS = ['version', 'tilewidth', 'jsonVersion', 'layerInstances'];

const IN_MAPS_AND_REQUESTS = ['rows', 'layers', 'freeGoal', 'hex', 'wrap', 'steps'];

/** An object that also has a field of a request is not taken for a map, because that field would be ignored. */
function isJsonMap(fields: object, places: FieldPlaces): boolean {
  const isRequest = places.body.some((name) => name in fields && !IN_MAPS_AND_REQUESTS.includes(name));
  return ONLY_IN_MAPS.some((name) => name in fields) && !isRequest;
}

function bodyFields(bytes: Uint8Array, type: string, endpoint: Endpoint, limits: Limits): Fields {
  const { file } = endpoint;
  const image = file?.field === 'map' && imageAsDataUrl(bytes);
  if (image) return { map: image };
  const text = withinObjects(decodeText(bytes), limits);
  const places = fieldPlaces(endpoint);
  if (file && isTextFile(text, type)) return { [file.field]: text };
  const fields = parseJson(text);
  if (file?.field === 'map' && Array.isArray(fields)) return { map: text };
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) {
    throw refusal(
      422,
      'invalid-argument',
      `The body must be a JSON object. Its fields are: ${places.body.join(', ')}.`,
    );
  }
  return file?.field === 'map' && isJsonMap(fields, places) ? { map: text } : (fields as Fields);
}

/** Makes the function that gathers an endpoint's input from the path, query string and body, and validates it. */
export function inputReader(endpoint: Endpoint, limits: Limits): (c: Context) => Promise<Fields> {
  const places = fieldPlaces(endpoint);
  return async (c) => {
    const bytes = endpoint.method === 'post' ? await readBody(c.req.raw, limits) : undefined;
    const type = c.req.header('content-type') ?? '';
    const fields = bytes && places.body.length > 0 ? bodyFields(bytes, type, endpoint, limits) : {};
    for (const [name, value] of Object.entries({ ...queryFields(c, endpoint, places.query), ...c.req.param() })) {
      if (Object.hasOwn(fields, name)) throw givenTwice(name);
      fields[name] = value;
    }
    return validate(endpoint.input, fields, places.body);
  };
}

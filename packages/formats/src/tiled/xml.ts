import { SaxesParser } from 'saxes';
import type { JsonObject } from '../json.ts';
import { MAX_DEPTH, MAX_ITEMS, tooLarge } from '../limits.ts';
import { errorAt, tame } from '../messages.ts';
import { LINE, toNumber } from './values.ts';

type Element = Record<string, unknown>;

const LAYER_TYPES = new Map(
  Object.entries({ layer: 'tilelayer', group: 'group', objectgroup: 'objectgroup', imagelayer: 'imagelayer' }),
);
const LIST_NAMES = new Map(
  Object.entries({ tileset: 'tilesets', tile: 'tiles', object: 'objects', chunk: 'chunks', property: 'properties' }),
);

/** Reads a TMX map, tileset or template into the shape of its JSON twin. No entity is expanded and nothing is fetched. */
export function parseTiledXml(text: string): JsonObject {
  const parser = new SaxesParser();
  const open: { name: string; element: Element }[] = [];
  const leadingSpace = text.search(/\S/);
  const skippedLines = text.slice(0, leadingSpace).match(/\n/g)?.length ?? 0;
  const place = (): { line: number; column: number } => ({
    line: parser.line + skippedLines,
    column: Math.max(1, parser.column),
  });
  let root: Element = {};
  let elements = 0;

  parser.on('error', ({ message }) => {
    const cause = tame(message.replace(/^\d+:\d+: |\.$/g, ''), 80);
    throw errorAt('malformed-input', place(), `The XML is not valid (${cause}). Save the map from Tiled again.`);
  });
  parser.on('doctype', (doctype) => {
    if (!doctype.includes('<!ENTITY')) return;
    throw errorAt(
      'unsupported-format',
      place(),
      'The XML declares entities, which are not expanded. Remove its DOCTYPE.',
    );
  });
  parser.on('opentag', ({ name, attributes }) => {
    const parent = open.at(-1);
    if (open.length === MAX_DEPTH)
      throw errorAt('too-large', place(), `The XML nests past the limit of ${MAX_DEPTH} levels. Flatten it.`);
    if (parent && name === 'tile' && holdsTiles(parent.name)) {
      append(parent.element, 'gids', toNumber(attributes.gid ?? 0));
      open.push({ name, element: parent.element });
      return;
    }
    if (++elements > MAX_ITEMS) throw tooLarge(`The XML is past the limit of ${MAX_ITEMS} elements.`);
    // These two only wrap what JSON puts straight into their parent.
    const element: Element =
      parent && (name === 'data' || name === 'properties') ? parent.element : { [LINE]: place().line };
    Object.assign(element, attributes);
    if (!parent) root = Object.assign(element, { type: name });
    else if (element !== parent.element) attach(parent.element, name, element);
    open.push({ name, element });
  });
  const addText = (content: string): void => {
    const { name, element } = open.at(-1) ?? {};
    if (element && (name === 'property' || holdsTiles(name))) element.text = `${element.text ?? ''}${content}`;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const { name, element } = open.pop()!;
    if (name === 'property') element.value = typedValue(element);
    if (holdsTiles(name)) element.data = element.gids ?? element.text ?? '';
  });
  parser.write(text.slice(leadingSpace)).close();
  return root;
}

function holdsTiles(name: string | undefined): boolean {
  return name === 'data' || name === 'chunk';
}

function append(parent: Element, key: string, item: unknown): void {
  const list = parent[key];
  if (Array.isArray(list)) list.push(item);
  else parent[key] = [item];
}

function attach(parent: Element, name: string, element: Element): void {
  const list = LIST_NAMES.get(name);
  if (LAYER_TYPES.has(name)) append(parent, 'layers', Object.assign(element, { type: LAYER_TYPES.get(name) }));
  else if (name === 'object' && parent.type === 'template') parent.object = element;
  else if (list) append(parent, list, element);
  else if (['image', 'ellipse', 'capsule', 'point', 'polygon', 'polyline'].includes(name)) parent[name] = true;
}

function typedValue(property: Element): unknown {
  const { type, properties } = property;
  if (type === 'class')
    return Object.fromEntries((Array.isArray(properties) ? properties : []).map(({ name, value }) => [name, value]));
  const value = property.value ?? property.text ?? '';
  if (type === 'bool') return value === 'true' || value === '1';
  const isNumber = (type === 'int' || type === 'float' || type === 'object') && !Number.isNaN(toNumber(value));
  return isNumber ? toNumber(value) : value;
}

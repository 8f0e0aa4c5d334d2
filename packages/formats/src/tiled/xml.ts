import { SaxesParser } from 'saxes';
import type { JsonObject } from '../json/object.ts';
import { LINE } from '../level/fields.ts';
import { MAX_DEPTH, MAX_ITEMS, tooLarge } from '../options/limits.ts';
import { errorAt, tame } from '../read/messages.ts';
import { toNumber } from '../text/number.ts';
import { XmlFeeder } from './xml-feeder.ts';

type Element = Record<string, unknown>;

const LAYER_TYPES = new Map(
  Object.entries({ layer: 'tilelayer', group: 'group', objectgroup: 'objectgroup', imagelayer: 'imagelayer' }),
);
const LIST_NAMES = new Map(
  Object.entries({
    tileset: 'tilesets',
    tile: 'tiles',
    object: 'objects',
    chunk: 'chunks',
    property: 'properties',
    item: 'items',
  }),
);

/** Those that the reader uses. No other is kept, so that a file cannot fill the memory with them. */
const ATTRIBUTES = new Set(
  [
    'name type class id x y width height',
    'orientation infinite tilewidth tileheight staggeraxis staggerindex hexsidelength skewx skewy',
    'firstgid source tilecount objectalignment offsetx offsety encoding compression',
    'gid rotation template value propertytype',
  ].flatMap((names) => names.split(' ')),
);

/** Reads a TMX map, tileset or template into the shape of its JSON twin. No entity is expanded and nothing is fetched. */
export function parseTiledXml(text: string): JsonObject {
  const parser = new SaxesParser();
  const feeder = new XmlFeeder(parser, text);
  const open: { name: string; element: Element }[] = [];
  let root: Element = {};
  let elements = 0;
  const countElement = (): void => {
    if (++elements > MAX_ITEMS) throw tooLarge(`The XML is past the limit of ${MAX_ITEMS} elements and points.`);
  };

  parser.on('error', ({ message }) => {
    const cause = tame(message.replace(/^\d+:\d+: |\.$/g, ''), 80);
    throw errorAt('malformed-input', feeder.place(), `The XML is not valid (${cause}). Save the map from Tiled again.`);
  });
  parser.on('doctype', (doctype) => {
    if (!doctype.includes('<!ENTITY')) return;
    const message = 'The XML declares entities, which are not expanded. Remove its DOCTYPE.';
    throw errorAt('unsupported-format', feeder.place(), message);
  });
  parser.on('opentag', ({ name, attributes }) => {
    const parent = open.at(-1);
    if (open.length === MAX_DEPTH)
      throw errorAt('too-large', feeder.place(), `The XML nests past the limit of ${MAX_DEPTH} levels. Flatten it.`);
    if (parent && name === 'tile' && holdsTiles(parent.name)) {
      if (!(parent.element.gids instanceof Numbers)) parent.element.gids = new Numbers();
      (parent.element.gids as Numbers).push(toNumber(attributes.gid ?? 0));
      open.push({ name, element: parent.element });
      return;
    }
    countElement();
    // These two only wrap what JSON puts straight into their parent.
    const element: Element =
      parent && (name === 'data' || name === 'properties') ? parent.element : { [LINE]: feeder.place().line };
    for (const key in attributes) if (ATTRIBUTES.has(key)) element[key] = feeder.keep(attributes[key]!);
    if (!parent) root = Object.assign(element, { type: name });
    else if (name === 'polygon' || name === 'polyline')
      parent.element[name] = pointsOf(attributes.points, countElement);
    else if (element !== parent.element) attach(parent.element, name, element);
    open.push({ name, element });
  });
  const addText = (content: string): void => {
    const { name, element } = open.at(-1) ?? {};
    if (!element || !(isProperty(name) || holdsTiles(name))) return;
    // The space between a layer's elements is of no use, and there may be millions of them.
    if (!/\S/.test(content) && holdsTiles(name) && !element.text) return;
    element.text = `${element.text ?? ''}${feeder.keep(content)}`;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    feeder.countElement();
    const { name, element } = open.pop()!;
    if (isProperty(name)) element.value = typedValue(element);
    if (holdsTiles(name))
      element.data = element.gids instanceof Numbers ? element.gids.toArray() : (element.text ?? '');
  });
  feeder.feed();
  return root;
}

/** A growing list that stays off the JavaScript heap. */
class Numbers {
  private values = new Float64Array(1);
  private length = 0;

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Float64Array(2 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  toArray(): Float64Array {
    return this.values.subarray(0, this.length);
  }
}

function holdsTiles(name: string | undefined): boolean {
  return name === 'data' || name === 'chunk';
}

function isProperty(name: string | undefined): boolean {
  return name === 'property' || name === 'item';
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
  else if (name === 'image')
    Object.assign(parent, { image: true, imagewidth: element.width, imageheight: element.height });
  else if (name === 'tileoffset') parent.tileoffset = element;
  else if (['ellipse', 'capsule', 'point', 'text'].includes(name)) parent[name] = true;
}

/** Reads "0,0 16,0 16,8". */
function pointsOf(text: string | undefined, count: () => void): Element[] {
  return Array.from((text ?? '').matchAll(/\S+/g), ([pair]) => {
    count();
    const [x, y] = pair.split(',', 2).map(toNumber);
    return { y, x };
  });
}

function typedValue(property: Element): unknown {
  const { type } = property;
  const listed = (list: unknown): Element[] => (Array.isArray(list) ? list : []);
  if (type === 'class') return Object.fromEntries(listed(property.properties).map(({ name, value }) => [name, value]));
  if (type === 'list') return listed(property.items).map(({ type = 'string', value }) => ({ type, value }));
  const value = property.value ?? property.text ?? '';
  if (type === 'bool') return value === 'true' || value === '1';
  const isNumber = (type === 'int' || type === 'float' || type === 'object') && !Number.isNaN(toNumber(value));
  return isNumber ? toNumber(value) : value;
}

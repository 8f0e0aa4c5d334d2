import { GridquestError, type Point } from '@gridquest/core';
import { isObject, type JsonObject } from '../json.ts';
import { MAX_NOTES } from '../limits.ts';
import { quote } from '../messages.ts';
import { type Loader, unreadFile } from './document.ts';
import type { Layer } from './layers.ts';
import type { Tilesets } from './tilesets.ts';
import { numberIn, objectsIn, textIn } from './values.ts';

/** An object's centre and its size before rotation, in the map's pixels. */
export interface Shape {
  readonly centre: Point;
  readonly width: number;
  readonly height: number;
}

/** A layer's objects, each filled in from its template. An object that already has another name needs none. */
export function objectsOf(layer: Layer, load: Loader, notes: Set<string>): JsonObject[] {
  return objectsIn(layer.source, 'objects', layer.owner).map((object) => {
    const path = textIn(object, 'template');
    if (!path || (layer.role !== 'wall' && textIn(object, 'name') && !markerOf(object))) return object;
    const template = load(path)?.object;
    if (isObject(template)) {
      // A template numbers its tile within its own tileset, which says nothing about the map's.
      return { ...template, ...(template.gid === undefined ? {} : { gid: 0 }), ...object };
    }
    if (layer.role === 'wall' || markerOf(object)) throw unreadFile('template', path, 'detach the objects from it');
    if (notes.size < MAX_NOTES) notes.add(`The template ${quote(path)} was not read, so its objects were skipped.`);
    return object;
  });
}

export function markerOf(object: JsonObject): 'start' | 'end' | undefined {
  const name = textIn(object, 'name').trim().toLowerCase();
  return name === 'start' || name === 'end' ? name : undefined;
}

export function shapeOf(object: JsonObject, layer: Layer, tilesets: Tilesets): Shape {
  const field = (key: string): number => numberIn(object, key, `an object in ${layer.owner}`, 0);
  const [width, height] = [field('width'), field('height')];
  const anchor = object.gid === undefined ? { x: 0, y: 0 } : tilesets.anchorOf(field('gid'));
  const [across, down] = [(0.5 - anchor.x) * width, (0.5 - anchor.y) * height];
  // An object turns clockwise about its position.
  const angle = (field('rotation') * Math.PI) / 180;
  const x = layer.offset.x + field('x') + across * Math.cos(angle) - down * Math.sin(angle);
  const y = layer.offset.y + field('y') + across * Math.sin(angle) + down * Math.cos(angle);
  return { centre: { x, y }, width, height };
}

/** The upright rectangle that an object in a wall layer covers. Other shapes are refused. */
export function wallOf(object: JsonObject, layer: Layer, tilesets: Tilesets): Shape {
  const quarterTurns = numberIn(object, 'rotation', 'an object', 0) / 90;
  const kind = ['ellipse', 'capsule', 'polygon', 'polyline'].find((name) => object[name]);
  if (kind || !Number.isInteger(quarterTurns)) {
    const cause = `In ${layer.owner}, object ${quote(object.id)} is of the shape "${kind ?? 'slanted rectangle'}".`;
    throw new GridquestError('unsupported-format', `${cause} Draw walls with tiles or upright rectangles.`);
  }
  const shape = shapeOf(object, layer, tilesets);
  return quarterTurns % 2 === 0 ? shape : { centre: shape.centre, width: shape.height, height: shape.width };
}

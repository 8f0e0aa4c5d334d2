import { GridquestError, type Point, WALL } from '@gridquest/core';
import { MAYBE_WALL } from '../level/canvas.ts';
import { plainName } from '../level/members.ts';
import type { LevelObject } from '../level/types.ts';
import { Markers } from '../map/markers.ts';
import { toNumber } from '../text/number.ts';
import type { Context, Sources } from './context.ts';
import type { Geometry } from './geometry.ts';
import type { Layer } from './layers.ts';
import { type MapObject, objectsOf } from './objects.ts';
import { paintShape } from './paint-shape.ts';
import { thingOf } from './properties.ts';
import { type Shape, shapeOf } from './shapes.ts';
import { paintTileShapes } from './tile-shapes.ts';

// Each point of a polygon takes as long as painting so many tiles.
const WORK_OF_POINT = 10;

function roleOf(name: string): 'start' | 'end' | undefined {
  return (['start', 'end'] as const).find((role) => role === plainName(name));
}

/** The cells of the objects named start and end, or failing any, of those of that class. */
export function findMarkers(layers: readonly Layer[], sources: Sources, geometry: Geometry): Markers {
  const markers = new Markers();
  for (const layer of layers) {
    for (const object of objectsOf(layer, sources)) {
      const [byName, byClass] = [roleOf(object.name), roleOf(object.traits.type)];
      const role = byName ?? byClass;
      if (role) markers.add(role, geometry.pixelToCell(shapeOf(object, layer.offset, geometry).centre), byName ? 0 : 1);
    }
  }
  return markers;
}

/** Paints the walls and costs of a layer's objects, and adds them to `list` if there is one. */
export function paintObjects(layer: Layer, context: Context, list?: LevelObject[]): void {
  const { rules, canvas, geometry } = context;
  for (const object of objectsOf(layer, context)) {
    const { name, traits, tile, gid } = object;
    const isMarker = roleOf(name) ?? roleOf(traits.type);
    let shape: Shape;
    try {
      shape = shapeOf(object, layer.offset, geometry);
    } catch (error) {
      // Only an object that could be a wall or a cost is worth refusing the map for.
      if (!(error instanceof GridquestError) || (layer.role !== 'ignored' && costOf(object, layer, context).cost))
        throw error;
      rules.note(`Skipped a damaged object. ${error.message}`);
      continue;
    }
    canvas.spend(shape.pointCount * WORK_OF_POINT);
    list?.push(listed(object, layer, shape, geometry.pixelToCell(shape.centre)));
    // Before Tiled had points, a rectangle with no size stood for one.
    const isPoint = shape.kind === 'point' || (layer.role !== 'wall' && shape.width === 0 && shape.height === 0);
    if (isMarker || isPoint || shape.kind === 'text' || layer.role === 'ignored') {
      rules.meet(thingOf(traits, name));
      continue;
    }
    const { cost, isOpen } = costOf(object, layer, context);
    if (cost !== 0) paintShape(shape, cost, canvas, geometry);
    const hasShapes = cost !== WALL && !isOpen && tile?.tileset?.tile(tile.id).shapes[0] && !rules.ignores('shapes');
    if (hasShapes && paintTileShapes(tile, gid, shape.placeInPicture, context))
      rules.list('walls', 'collision "shapes"');
  }
}

function costOf(
  { name, traits, tile, owner }: MapObject,
  layer: Layer,
  { rules }: Context,
): { cost: number; isOpen: boolean } {
  const aliases = tile ? [String(tile.gid), tile.tileset?.name ?? ''] : [];
  const thing = { ...thingOf(traits, name), aliases };
  const { meaning, isOpen, members } = rules.judge(thing);
  if (meaning === WALL || layer.role === 'wall' || (layer.cost === WALL && !isOpen)) return { cost: WALL, isOpen };
  const isLayerOfWalls = layer.cost === WALL || layer.cost === MAYBE_WALL;
  const cost = rules.costOfObject(members, owner, [layer.name, ...thing.names]);
  return { cost: cost || (isOpen && isLayerOfWalls ? 0 : layer.cost), isOpen };
}

function listed({ source, name, traits }: MapObject, layer: Layer, shape: Shape, cell: Point): LevelObject {
  const { type, properties } = traits;
  const { kind, centre, width, height } = shape;
  const id = toNumber(source.id) || 0;
  return { id, name, type, layer: layer.name, shape: kind, pixel: centre, cell, width, height, properties };
}

import { GridquestError, type Point } from '@gridquest/core';
import { objectsIn } from '../level/fields.ts';
import type { LevelObject } from '../level/types.ts';
import { hintOf } from '../level/wall-words.ts';
import { Markers, markerNamed } from '../map/markers.ts';
import { toNumber } from '../text/number.ts';
import type { Context } from './context.ts';
import { wallSign } from './hints.ts';
import type { Layer } from './layers.ts';
import { type MapObject, ObjectReader } from './objects.ts';
import { membersOf } from './properties.ts';
import { type Shape, shapeOf } from './shapes.ts';
import { collides } from './terrain.ts';
import { paintWall } from './wall-shapes.ts';

// A template can give its properties and points to any number of objects. Each takes as long as painting so many tiles.
const WORK = { property: 50, point: 10 };

/** Reads object layers: paints their walls, finds their markers, and lists their objects if asked to. */
export class ObjectPainter {
  readonly objects: LevelObject[] = [];
  private readonly context: Context;
  private readonly reader: ObjectReader;
  private readonly listsObjects: boolean;
  private readonly byName = new Markers();
  private readonly byClass = new Markers();

  constructor(context: Context, listsObjects: boolean) {
    this.context = context;
    this.reader = new ObjectReader(context);
    this.listsObjects = listsObjects;
  }

  /** The objects with that name, or failing any, those of that class. */
  markers(role: 'start' | 'end'): Point[] {
    return this.byName[role][0] ? this.byName[role] : this.byClass[role];
  }

  /** Gives whether the layer has an object that was left open, and whether one such seems to be meant as a wall. */
  paint(layer: Layer): { hasOpen: boolean; hasWallLike: boolean } {
    const { canvas, geometry, wallTiles } = this.context;
    const found = { hasOpen: false, hasWallLike: false };
    for (const source of objectsIn(layer.source, 'objects', layer.owner)) {
      const object = this.reader.read(source, layer);
      const { name, traits, tile } = object;
      const members = membersOf(traits.properties);
      const marker = markerNamed(name) ?? markerNamed(traits.type);
      const isWall = (wallTiles.matches(traits, members) && layer.role !== 'ignored') || layer.role === 'wall';
      const shape = marker || isWall ? shapeOf(object, layer.offset, geometry) : this.shapeIfAble(object, layer);
      if (!shape) continue;
      canvas.spend((members.length + traits.propertyClasses.length) * WORK.property + shape.pointCount * WORK.point);
      const cell = geometry.pixelToCell(shape.centre);
      if (this.listsObjects) this.objects.push(listed(object, layer, shape, cell));

      if (marker) (markerNamed(name) ? this.byName : this.byClass).add(marker, cell);
      else if (layer.role === 'ignored' || shape.kind === 'point' || shape.kind === 'text') continue;
      else if (isWall) paintWall(shape, canvas, geometry);
      else {
        found.hasOpen = true;
        found.hasWallLike ||=
          collides(members) ||
          hintOf(name) === 'wall' ||
          Boolean(wallSign(traits, members) ?? tile?.tileset?.tile(tile.id).hasShape);
      }
    }
    return found;
  }

  /** For an object that the grid does not depend on. */
  private shapeIfAble(object: MapObject, layer: Layer): Shape | undefined {
    try {
      return shapeOf(object, layer.offset, this.context.geometry);
    } catch (error) {
      if (!(error instanceof GridquestError)) throw error;
      this.context.notes.addIfRoom(`Skipped a damaged object. ${error.message}`);
      return undefined;
    }
  }
}

function listed({ source, name, traits }: MapObject, layer: Layer, shape: Shape, cell: Point): LevelObject {
  const { type, properties } = traits;
  const { kind, centre, width, height } = shape;
  const id = toNumber(source.id) || 0;
  return { id, name, type, layer: layer.name, shape: kind, pixel: centre, cell, width, height, properties };
}

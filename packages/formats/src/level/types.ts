import type { Point } from '@gridquest/core';
import type { JsonObject } from '../json/object.ts';
import type { GridMap, ReadOptions } from '../map/types.ts';
import type { Legend } from '../options/legend.ts';

/** The options of either editor's reader, with any legend read. */
export interface LevelSettings extends Omit<ReadOptions, 'legend'> {
  readonly legend?: Legend;
  readonly needsEnds?: boolean;
}

/** Converts between a grid's cells and the pixels of the level as its editor draws it. */
export interface Placement {
  /** The cell under a pixel. It may be off the grid, which `grid.contains` tells. */
  pixelToCell(pixel: Point): Point;
  /** The pixel at a cell's centre. */
  cellToPixel(cell: Point): Point;
}

/** A Tiled object or an LDtk entity. */
export interface LevelObject {
  /** Tiled's number for it, or LDtk's `iid`. */
  readonly id: number | string;
  /** Its name in Tiled, or `''`. An entity's is its identifier. */
  readonly name: string;
  /** Its class in Tiled, or `''`. An entity's is its identifier. */
  readonly type: string;
  readonly layer: string;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** Its centre, in the pixels that `pixelToCell` takes. */
  readonly pixel: Point;
  /** The cell under its centre. It may be off the grid. */
  readonly cell: Point;
  /** In the editor's units, before any rotation. */
  readonly width: number;
  readonly height: number;
  /** Its custom properties or fields, over those of its template and tile. */
  readonly properties: Readonly<Record<string, unknown>>;
}

/** A level from Tiled or LDtk. */
export interface Level extends GridMap, Placement {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** From every layer, chosen or not, in the file's order. */
  readonly objects: readonly LevelObject[];
}

/** What a layer has in either editor. */
export interface LevelLayer {
  readonly source: JsonObject;
  readonly name: string;
  /** As a message names it. */
  readonly owner: string;
  /** What the options make of it. */
  readonly role: 'wall' | 'terrain' | 'ignored';
  /** What it says of all that is in it: `WALL`, `MAYBE_WALL`, a cost, or 0 for nothing. */
  readonly cost: number;
  /** In pixels, with that of any groups. */
  readonly offset: Point;
}

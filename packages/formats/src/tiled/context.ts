import type { JsonObject } from '../json/object.ts';
import type { Canvas, Spend } from '../level/canvas.ts';
import type { Rules } from '../level/rules.ts';
import type { TiledOptions } from '../map/types.ts';
import type { Geometry } from './geometry.ts';
import type { Traits } from './properties.ts';
import type { OneSidedCells } from './sides.ts';
import type { Decode } from './tile-data.ts';
import type { Tileset, Tilesets } from './tilesets.ts';

/** What a map takes from other files. A file that cannot be read throws if it `isNeeded`. */
export interface Links {
  readonly hasProject: boolean;
  /** Adds the default properties of classes, which Tiled keeps in the project and not in the map. */
  withDefaults(traits: Traits): Traits;
  /** One that was not read has no tiles. */
  tilesetAt(path: string, isNeeded: boolean): Tileset;
  /** Throws for a tileset that was not read, unless it is ignored. */
  needTileset(path: string): void;
  templateAt(path: string, isNeeded: boolean): Template | undefined;
}

export interface Template {
  readonly source: JsonObject;
  readonly traits: Traits;
  readonly tilesets: Tilesets;
}

/** What the layers of one map share while they are read. */
export interface Sources {
  readonly options: TiledOptions;
  readonly rules: Rules;
  readonly links: Links;
  readonly tilesets: Tilesets;
  readonly spend: Spend;
  readonly decode: Decode;
}

/** What they also share once the map's size is known. */
export interface Context extends Sources {
  readonly geometry: Geometry;
  readonly canvas: Canvas;
  readonly oneSided: OneSidedCells;
}

import type { Grid, GridShape, Point } from '@gridquest/core';
import type { Maze } from '@gridquest/core/maze';

/** The formats that can be read, as the `format` option names them. */
export const MAP_FORMATS = [
  'maze',
  'symbols',
  'spaces',
  'pacman',
  'lines',
  'csv',
  'digits',
  'json',
  'movingai',
  'tiled',
  'ldtk',
  'png',
  'pgm',
  'esri',
] as const;

export type MapFormat = (typeof MAP_FORMATS)[number];

/** What a file holds: a grid, and the ends of a route where it has them. */
export interface GridMap {
  readonly format: MapFormat;
  readonly grid: Grid;
  readonly start?: Point | undefined;
  /** The cheapest to reach wins. */
  readonly ends: readonly Point[];
  /** The end is a marker with no cost of its own, as a maze's `E`. Pass it on to `find`. */
  readonly freeGoal: boolean;
  /** The start is a marker with no cost of its own, so `countStart` adds nothing. */
  readonly freeStart: boolean;
  /** The maze itself, where the file is Gridquest's own maze text. Aimed at a wall, it keeps the file's ends. */
  readonly maze?: Maze | undefined;
  /** The cells that are walls only because nothing is painted there, and a note that says how to open them. */
  readonly emptySpace?: { readonly has: (cell: Point) => boolean; readonly note: string } | undefined;
  /** What was assumed or skipped, as sentences to show the user. */
  readonly notes: readonly string[];
}

/** A map with a start and at least one end, none of them on a wall. */
export interface RouteMap extends GridMap {
  readonly start: Point;
}

/** One kind of tile, as it appears in one layer. */
export interface Tile {
  /** Its number across the whole map, without flip flags. */
  readonly gid: number;
  /** Its number within its tileset. */
  readonly id: number;
  readonly tileset: string;
  readonly layer: string;
  /** Its class in Tiled, or `''`. */
  readonly type: string;
  readonly properties: Readonly<Record<string, unknown>>;
  /** Whether it has a shape from Tiled's collision editor. */
  readonly hasShape: boolean;
}

/** Limits lower than the defaults, for a server that reads other people's files. */
export interface Limits {
  /** The default and the most is core's `MAX_CELLS`. */
  readonly maxCells?: number | undefined;
  /** For each file. A string counts one byte a character. The default and the most is `MAX_BYTES`. */
  readonly maxBytes?: number | undefined;
}

/** Options to spread over those in use. `null` is a value for the user to choose, and `undefined` leaves one out. */
export type AdvisedOptions = { readonly [Name in keyof ReadOptions]?: ReadOptions[Name] | null | undefined };

/** One way to settle a refusal. */
export interface Advice {
  /** The start of a sentence, such as "If line 1 is a header". */
  readonly purpose: string;
  /** A legend has a `?` for each meaning that the user must give. */
  readonly options: AdvisedOptions;
}

export interface Wording {
  /**
   * Words the options that a message or a note advises, as your users would give them: as flags, say, or as the fields of
   * a form. Return `undefined` for options that you do not offer. By default they are worded as code.
   */
  readonly wordOptions?: ((options: AdvisedOptions) => string | undefined) | undefined;
}

export interface EndOptions extends Wording {
  /** Moves the start. */
  readonly from?: Point | undefined;
  /** Moves the end, and replaces all of several. */
  readonly to?: Point | undefined;
  /** Lets `to` be a wall, for a search with `closest` or `within`. The wall stays. */
  readonly aimAtWall?: boolean | undefined;
}

export interface TiledOptions extends Limits, EndOptions {
  /** The layers or groups whose tiles count, by name. The default is all, hidden ones too. */
  readonly layers?: readonly string[] | undefined;
  /** Layers or groups in which every tile and shape is a wall, by name. */
  readonly wallLayers?: readonly string[] | undefined;
  /** More walls: each a class, a name, a tag, a true property, `property=value`, a tile's number or a tileset. */
  readonly wallTiles?: readonly string[] | undefined;
  /** The property that holds costs, in place of `cost`, `move_cost` and the like. */
  readonly costProperty?: string | undefined;
  /** Properties, classes, names, tags, layers or files that must say nothing. `'shapes'` is all collision shapes. */
  readonly ignore?: readonly string[] | undefined;
  /** What a cell with no tile is. By default it is a wall where the level paints its ground. */
  readonly empty?: 'open' | 'wall' | undefined;
  /** Accepts a level that has no wall and no cost, which is otherwise refused. */
  readonly allOpen?: boolean | undefined;
  /** Gives a tile's cost or `WALL`, or `undefined` to go by what the level says. */
  readonly tileCost?: ((tile: Tile) => number | undefined) | undefined;
  /**
   * Gives an external tileset or template, as text, bytes or parsed JSON. The path is as Tiled wrote it: relative to
   * the map's folder, or absolute. Without this function no reference is followed, and
   * `undefined` from it is an error.
   */
  readonly loadFile?: ((path: string) => string | Uint8Array | object | undefined) | undefined;
  /** Gives the map's .tiled-project file, if it has one. Tiled keeps the default properties of classes there. */
  readonly loadProject?: (() => string | Uint8Array | object | undefined) | undefined;
}

export interface ReadOptions extends TiledOptions, GridShape {
  /** Skips detection. */
  readonly format?: MapFormat | undefined;
  /** What symbols mean, as in `'X=wall,O=1,~=5,A=start,B=end'`. */
  readonly legend?: string | undefined;
  /** In a grid of numbers, the one that is a wall. A 0 that is not the wall costs 1. */
  readonly wall?: number | undefined;
  /** How many lines at the top of a text to ignore. Even 0 says that the next line is no header of numbers. */
  readonly skipLines?: number | undefined;
  /** Charges for entering the end on a map of letters too, unless the route ends at the file's own marker. */
  readonly countGoal?: boolean | undefined;
  /** Which level of an LDtk project, by name. */
  readonly level?: string | undefined;
  /** In an image, tones darker than this are walls and the rest are floor. Black is 0, and white is mostly 255. */
  readonly threshold?: number | undefined;
}

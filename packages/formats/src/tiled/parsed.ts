// The entry @gridquest/formats/tiled-json, for games. It has no XML parser and no codec, and it follows no other file.
import { GridquestError } from '@gridquest/core';
import { isObject } from '../json/object.ts';
import type { TiledOptions } from '../map/types.ts';
import { checkOptions, FUNCTION, LEVEL_OPTIONS } from '../options/kinds.ts';
import type { Links } from './context.ts';
import { type Parts, readTiledWith } from './reading.ts';
import { Tileset } from './tilesets.ts';
import type { TiledMap } from './types.ts';

export type { LevelObject } from '../level/types.ts';
export type { Tile } from '../map/types.ts';
export type { TiledMap } from './types.ts';

export type ParsedTiledOptions = Omit<TiledOptions, 'loadFile' | 'loadProject' | 'maxBytes'>;

function beyondThisEntry(): never {
  const reach = 'This readTiled takes parsed JSON, with CSV layers, embedded tilesets and no templates.';
  throw new GridquestError('unsupported-format', `${reach} Export the map so, or import from @gridquest/formats.`);
}

const NO_PARTS: Parts = {
  decode: beyondThisEntry,
  links(_, rules) {
    const need = (path: string): undefined => (rules.ignores(path) ? undefined : beyondThisEntry());
    const links: Links = {
      hasProject: false,
      withDefaults: (traits) => traits,
      tilesetAt: (path) => new Tileset({}, links, path),
      templateAt: (path, isNeeded) => (isNeeded ? need(path) : undefined),
      needTileset: need,
    };
    return links;
  },
};

/** As `readTiled` from `@gridquest/formats`, for the parsed JSON of a map that is all in one file. */
export function readTiled(json: object, options: ParsedTiledOptions = {}): TiledMap {
  checkOptions(options, { ...LEVEL_OPTIONS, tileCost: FUNCTION });
  return readTiledWith(NO_PARTS, () => (isObject(json) ? json : beyondThisEntry()), options);
}

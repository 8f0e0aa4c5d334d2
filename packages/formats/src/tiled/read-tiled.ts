import { parseJson } from '../json/parse.ts';
import { documentOf, type Editor } from '../level/files.ts';
import type { TiledOptions } from '../map/types.ts';
import { checkOptions } from '../options/kinds.ts';
import { TILED_OPTIONS } from '../options/names.ts';
import { emptyFile } from '../text/lines.ts';
import { decodeTiles } from './decode-tiles.ts';
import { LinkedFiles } from './linked-files.ts';
import { type Parts, readTiledWith } from './reading.ts';
import type { TiledMap } from './types.ts';
import { parseTiledXml } from './xml.ts';

export const TILED: Editor & Parts = {
  name: 'Tiled',
  endings: '.tmj or .tmx',
  parse(text, limits) {
    const start = text.trimStart()[0];
    if (!start) throw emptyFile();
    return start === '<' ? parseTiledXml(text) : parseJson(text, limits);
  },
  decode: decodeTiles,
  links: (options, rules) => new LinkedFiles(TILED, options, rules),
};

/**
 * Reads a Tiled map of any orientation: a .tmj or .tmx file, or its parsed JSON, such as `scene.cache.tilemap.get(key)`
 * in Phaser. The input is not changed.
 * @example readTiled(json, { tileCost: (tile) => (tile.type === 'forest' ? WALL : undefined) })
 */
export function readTiled(input: string | Uint8Array | object, options: TiledOptions = {}): TiledMap {
  checkOptions(options, TILED_OPTIONS);
  return readTiledWith(TILED, () => documentOf(input, TILED, options), options);
}

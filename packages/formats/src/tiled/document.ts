import { type JsonObject, parseJson } from '../json/parse.ts';
import { type Editor, parseDocument } from '../level/files.ts';
import type { Limits } from '../map/types.ts';
import { emptyFile } from '../text/lines.ts';
import { parseTiledXml } from './xml.ts';

export const TILED: Editor = {
  name: 'Tiled',
  endings: '.tmj or .tmx',
  parse(text, limits) {
    const start = text.trimStart()[0];
    if (!start) throw emptyFile();
    return start === '<' ? parseTiledXml(text) : parseJson(text, limits);
  },
};

/** A map, tileset or template in the shape of Tiled's JSON. */
export function parseTiledText(text: string, limits: Limits): JsonObject {
  return parseDocument(text, TILED, limits);
}

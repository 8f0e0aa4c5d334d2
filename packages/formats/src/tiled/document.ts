import { GridquestError } from '@gridquest/core';
import { isObject, type JsonObject, parseJson } from '../json.ts';
import { textOf } from '../limits.ts';
import type { Limits, TiledOptions } from '../map.ts';
import { quote, tame } from '../messages.ts';
import { emptyFile } from '../text/lines.ts';
import { parseTiledXml } from './xml.ts';

type TiledInput = string | Uint8Array | object;

export function parseTiledText(text: string, limits: Limits): JsonObject {
  const start = text.trimStart()[0];
  if (!start) throw emptyFile();
  if (/^[^<{[\n]{1,300}\.(tm[jx]|json)$/i.test(text)) {
    throw new GridquestError('invalid-argument', 'This is the name of a file. Read or fetch it, and give its content.');
  }
  return asDocument(start === '<' ? parseTiledXml(text) : parseJson(text, limits));
}

/** A map, tileset or template in the shape of Tiled's JSON, from text, bytes or JSON that is already parsed. */
export function documentOf(input: TiledInput, limits: Limits): JsonObject {
  const content = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (typeof content === 'string' || ArrayBuffer.isView(content))
    return parseTiledText(textOf(content as Uint8Array, limits), limits);
  if (input instanceof Promise) throw new GridquestError('invalid-argument', 'This is a promise. Await it first.');
  return asDocument(input);
}

function asDocument(value: unknown): JsonObject {
  if (isObject(value)) return value;
  throw new GridquestError(
    'malformed-input',
    `A Tiled file holds an object, not ${quote(value)}. Give a .tmj or .tmx file.`,
  );
}

export function unreadFile(kind: string, path: string, mend: string): GridquestError {
  const cause = `The ${kind} ${quote(path)} is in another file, which is not read here.`;
  return new GridquestError('unreadable-file', `${cause} In Tiled, ${mend}.`);
}

const MAX_FILES = 1000;

/** Loads the files that a map refers to, each once. Gives `undefined` where the caller follows no references. */
export type Loader = (path: string) => JsonObject | undefined;

export function loaderFor(options: TiledOptions): Loader {
  const loaded = new Map<string, JsonObject>();
  return (path) => {
    if (!options.loadFile || loaded.has(path)) return loaded.get(path);
    if (loaded.size === MAX_FILES) {
      throw new GridquestError(
        'too-large',
        `The map is past the limit of ${MAX_FILES} other files. Embed its tilesets.`,
      );
    }
    const named = `The map refers to "${tame(path, 200)}"`;
    let content: TiledInput | undefined;
    try {
      content = options.loadFile(path);
    } catch (error) {
      const reason = tame(error instanceof Error ? error.message : String(error), 300).replace(/\.$/, '');
      const code = error instanceof GridquestError ? error.code : 'unreadable-file';
      throw new GridquestError(
        code,
        `${named}, which cannot be read: ${reason}. Put it there, or embed it in the map.`,
      );
    }
    if (content === undefined || content instanceof Promise) {
      const cause = `${named}, and loadFile gave ${content === undefined ? 'nothing' : 'a promise'}.`;
      throw new GridquestError('invalid-argument', `${cause} Load the file first, and return its content.`);
    }
    try {
      loaded.set(path, documentOf(content, options));
    } catch (error) {
      if (!(error instanceof GridquestError)) throw error;
      // The map may name any file at all, so the message must not quote what is in it.
      const where = error.line === undefined ? '' : ` (see its line ${error.line})`;
      const fault =
        error.code === 'too-large'
          ? `is too large. ${error.message}`
          : `is not a valid Tiled file${where}. Save it from Tiled again.`;
      throw new GridquestError(error.code, `${named}, which ${fault}`);
    }
    return loaded.get(path);
  };
}

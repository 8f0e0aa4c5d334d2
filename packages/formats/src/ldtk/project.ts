import { GridquestError } from '@gridquest/core';
import { isObject, type JsonObject } from '../json/object.ts';
import { parseJson } from '../json/parse.ts';
import { damaged, objectsIn, textIn } from '../level/fields.ts';
import { type Editor, Files } from '../level/files.ts';
import { noSuchName, type Rules } from '../level/rules.ts';
import type { LevelSettings } from '../level/types.ts';
import { advise } from '../read/advice.ts';
import { listNames, quote } from '../read/messages.ts';

/** The key that holds a level's layers. A project may have hundreds of levels, so only the chosen one is parsed. */
export const LEVEL_CONTENT = 'layerInstances';

export const LDTK: Editor = {
  name: 'LDtk',
  endings: '.ldtk',
  parse: (text, limits) => parseJson(text, limits, LEVEL_CONTENT),
};

/** Whether JSON is an LDtk project, or one of its separate level files. */
export function isLdtk(json: unknown): json is JsonObject {
  return isObject(json) && ('layerInstances' in json || ('defs' in json && ('levels' in json || 'worlds' in json)));
}

/** The level that the options choose, or else the first, with its layers loaded. */
export function chooseLevel(file: JsonObject, options: LevelSettings, rules: Rules): JsonObject {
  const { level: name } = options;
  if (!isLdtk(file)) throw new GridquestError('unsupported-format', 'This is not an LDtk project. Give a .ldtk file.');
  const levels = levelsOf(file);
  if (levels.length === 0) throw new GridquestError('empty-input', 'The project has no level. Draw one in LDtk.');
  const fullNames = levels.map(({ names }) => names[0]!);
  const chosen = name === undefined ? levels.slice(0, 1) : levels.filter(({ names }) => names.includes(name));
  if (!chosen[0]) throw noSuchName('level', name!, fullNames);
  if (chosen[1]) {
    const choices = listNames(chosen.map(({ names }) => names[0]!));
    throw new GridquestError('ambiguous-input', `Several levels are named ${quote(name)}. Choose from: ${choices}.`);
  }
  if (name === undefined && levels.length > 1) {
    const rule = `Took the first of ${levels.length} levels: ${listNames(fullNames)}.`;
    rules.note(rule, advise('To choose another', { level: null }));
  }
  return withLayers(chosen[0].level, options);
}

/** Each level with the names that it answers to. In a project of several worlds, the first is "world/level". */
function levelsOf(file: JsonObject): { level: JsonObject; names: string[] }[] {
  const worlds = 'layerInstances' in file ? [{ levels: [file] }] : [file, ...objectsIn(file, 'worlds', 'the project')];
  const hasSeveral = worlds.length > 2;
  return worlds.flatMap((world) =>
    objectsIn(world, 'levels', 'the project').map((level) => {
      const [name, iid] = [textIn(level, 'identifier'), textIn(level, 'iid')];
      const inWorld = `${textIn(world, 'identifier')}/${name}`;
      return { level, names: hasSeveral ? [inWorld, name, iid] : [name, inWorld, iid] };
    }),
  );
}

function withLayers(listed: JsonObject, options: LevelSettings): JsonObject {
  const path = textIn(listed, 'externalRelPath');
  let level = listed;
  if (!listed.layerInstances && path) {
    const files = new Files(LDTK, options);
    const loaded = files.load(path, true);
    if (!loaded) files.need('level', path, 'Give that file as the map, or save the project with its levels in it.');
    if (!loaded?.layerInstances || loaded.uid !== listed.uid) {
      throw damaged(listed, `The file ${quote(path)} does not hold the level that the project expects.`);
    }
    level = loaded;
  }
  const { layerInstances } = level;
  return typeof layerInstances === 'function' ? { ...level, layerInstances: layerInstances() } : level;
}

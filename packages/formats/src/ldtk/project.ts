import { GridquestError } from '@gridquest/core';
import { isObject, type JsonObject, parseJson } from '../json/parse.ts';
import { damaged, objectsIn, textIn } from '../level/fields.ts';
import { type Editor, Files, unreadFile } from '../level/files.ts';
import { listNames, type Notes } from '../level/notes.ts';
import { type LevelOptions, noSuchName } from '../level/options.ts';
import { quote } from '../read/messages.ts';

export const LDTK: Editor = { name: 'LDtk', endings: '.ldtk', parse: parseJson };

/** Whether JSON is an LDtk project, or one of its separate level files. */
export function isLdtk(json: unknown): json is JsonObject {
  return isObject(json) && ('layerInstances' in json || ('defs' in json && ('levels' in json || 'worlds' in json)));
}

/** The level that `name` chooses, or else the first, with its layers loaded. */
export function chooseLevel(file: JsonObject, name: unknown, options: LevelOptions, notes: Notes): JsonObject {
  if (!isLdtk(file)) throw new GridquestError('unsupported-format', 'This is not an LDtk project. Give a .ldtk file.');
  if (name !== undefined && typeof name !== 'string') {
    throw new GridquestError('invalid-argument', `Give the level by its name, not as ${quote(name)}.`);
  }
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
    notes.add(`Took the first of ${levels.length} levels. Choose with --level NAME from: ${listNames(fullNames)}.`);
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

function withLayers(level: JsonObject, options: LevelOptions): JsonObject {
  const path = textIn(level, 'externalRelPath');
  if (level.layerInstances || !path) return level;
  const loaded = new Files(LDTK, options).load(path);
  if (!loaded) throw unreadFile('level', path, 'Give that file as the map, or save the project with its levels in it.');
  const isSameLevel = Array.isArray(loaded.layerInstances) && loaded.uid === level.uid;
  if (!isSameLevel) throw damaged(level, `The file ${quote(path)} does not hold the level that the project expects.`);
  return loaded;
}

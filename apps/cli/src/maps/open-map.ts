import { dirname, resolve } from 'node:path';
import { GridquestError } from '@gridquest/core';
import type { GridMap, ReadOptions } from '@gridquest/formats';
import { statOf } from '../io/file-trouble.ts';
import { remark } from '../io/output.ts';
import { readFile, readInput } from '../io/read-input.ts';
import { quoted } from '../io/safe-text.ts';
import type { MapFlags } from '../usage/reading-options.ts';
import { asFlags } from './flags.ts';
import { findProject } from './tiled-project.ts';

/** Reads what a map refers to. A map may come from anyone, so it gets plain files on this machine and nothing else. */
function referredFile(mapPath: string, reference: string): Uint8Array {
  // A scheme has two letters or more, unlike a Windows drive. Two slashes name another machine there.
  const elsewhere = /^([a-z][a-z\d+.-]+:\/\/|[\\/]{2})|\0/i.test(reference);
  const path = resolve(dirname(mapPath), reference.replaceAll('\\', '/'));
  // A pipe or a device would never end.
  if (elsewhere || statOf(path)?.isFile() === false) {
    const message = `The map refers to ${quoted(reference)}, which is not a file on disk. Save a copy beside the map, or embed it.`;
    throw new GridquestError('unreadable-file', message);
  }
  return readFile(path);
}

/** The library's options for these flags. */
function readOptions(path: string, flags: MapFlags): ReadOptions {
  const { format, legend, wall, skipLines, threshold, from, to, countGoal, hex, wrap } = flags;
  const { level, layer: layers, wallLayer: wallLayers, wallTiles, costProperty, ignore, empty, allOpen } = flags;
  const loadFile = (reference: string) => referredFile(path, reference);
  const loadProject = () => {
    const project = flags.project ?? (path === '-' ? undefined : findProject(path));
    return project === undefined ? undefined : readFile(project);
  };
  const ofAnyMap = { format, legend, wall, skipLines, threshold, from, to, countGoal, hex, wrap };
  const ofLevels = { level, layers, wallLayers, wallTiles, costProperty, ignore, empty, allOpen };
  return { ...ofAnyMap, ...ofLevels, loadFile, loadProject, wordOptions: asFlags };
}

/** Reads a map file with one of the formats package's readers, and tells what was assumed. */
export async function openMap<Opened extends Pick<GridMap, 'notes'>>(
  read: (input: Uint8Array, options: ReadOptions) => Opened | Promise<Opened>,
  path: string,
  flags: MapFlags,
): Promise<Opened> {
  const map = await read(await readInput(path), readOptions(path, flags));
  for (const text of map.notes) remark(text);
  return map;
}

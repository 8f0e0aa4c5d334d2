import type { Point } from '@gridquest/core';
import type { MapFormat, ReadOptions } from '@gridquest/formats';
import { readBytes } from '../../../src/chrome/sources.ts';
import { byId, valuesOf } from '../page/dom.ts';
import type { OpenedMap } from './read-maze.ts';

const TILED_PART = /\.(tsx|tsj|tx|tj|png)$/i;

const form = byId<HTMLFormElement>('options');
const panel = byId<HTMLDetailsElement>('reading');
let chosen: File[] = [];

/** Reads a map and any tilesets chosen with it. The last map's options are forgotten. */
export function openFiles(files: File[]): Promise<OpenedMap> {
  chosen = files;
  form.reset();
  panel.open = false;
  return readAgain();
}

/** Reads the last files with the options now in the form, which opens if the reader asks for one. */
export async function readAgain(): Promise<OpenedMap> {
  const { MAP_FORMATS, readMaze } = await import('./read-maze.ts').catch(() => {
    throw new Error('The map reader could not be downloaded. Check your connection, and reload the page.');
  });
  const formats = form.querySelector('select')!;
  if (formats.length === 1) formats.append(...MAP_FORMATS.map((name) => new Option(name)));
  panel.hidden = false;

  const contents = new Map<string, Uint8Array>();
  for (const file of chosen) contents.set(file.name, await readBytes(file.stream()));
  const { name } = chosen.find((file) => !TILED_PART.test(file.name)) ?? chosen[0]!;
  const loadFile = (path: string): Uint8Array => {
    const bytes = contents.get(path.split(/[\\/]/).at(-1)!);
    if (bytes) return bytes;
    throw new Error('Choose it together with the map, under Open a map file');
  };
  try {
    return readMaze(contents.get(name)!, { ...optionsInForm(), loadFile });
  } catch (error) {
    const { message } = error as Error;
    if (!/--[a-z]/.test(message)) throw error;
    panel.open = true;
    throw new Error(`${message} You can set that under “How to read it”.`, { cause: error });
  }
}

function optionsInForm(): ReadOptions {
  const { format, wall, legend, from, to, layers, wallLayers } = valuesOf(form);
  const list = (text?: string) => (text ? text.split(',').map((item) => item.trim()) : undefined);
  const point = (text?: string): Point | undefined => {
    const [row, column] = list(text) ?? [];
    return row ? { x: Number(column), y: Number(row) } : undefined;
  };
  return {
    format: (format as MapFormat) || undefined,
    wall: wall ? Number(wall) : undefined,
    legend: legend || undefined,
    from: point(from),
    to: point(to),
    layers: list(layers),
    wallLayers: list(wallLayers),
  };
}

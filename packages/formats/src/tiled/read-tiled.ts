import { Grid, GridquestError, type GridShape, WALL, type Wrap } from '@gridquest/core';
import { isObject, type JsonObject } from '../json/parse.ts';
import { Canvas } from '../level/canvas.ts';
import { documentOf, Files, withLoadFileAdvice } from '../level/files.ts';
import { Notes } from '../level/notes.ts';
import { checkLevelOptions } from '../level/options.ts';
import { checkOnGrid, corners, moveEnds, type Reading } from '../map/ends.ts';
import { cellBeside } from '../map/shape.ts';
import type { GridMap, TiledOptions } from '../map/types.ts';
import { checkOptionNames, TILED_OPTIONS } from '../options/names.ts';
import { boundsOf } from './bounds.ts';
import type { Context } from './context.ts';
import { TILED } from './document.ts';
import { geometryOf, orientationOf } from './geometry.ts';
import { CLASS_DEFAULTS, layerHint } from './hints.ts';
import { flattenLayers, type Layer } from './layers.ts';
import { ObjectPainter } from './object-layers.ts';
import { traitsOf } from './properties.ts';
import { OneSidedCells } from './sides.ts';
import { TilePainter } from './tile-layers.ts';
import { Tilesets } from './tilesets.ts';
import type { TiledMap } from './types.ts';
import { WallTiles } from './wall-tiles.ts';

/**
 * Reads a Tiled map of any orientation: a .tmj or .tmx file, or its parsed JSON, such as `scene.cache.tilemap.get(key)`
 * in Phaser. The input is not changed.
 * @example readTiled(json, { tileCost: (tile) => (tile.type === 'forest' ? WALL : undefined) })
 */
export function readTiled(input: string | Uint8Array | object, options: TiledOptions = {}): TiledMap {
  checkOptionNames(options, TILED_OPTIONS);
  const document = documentOf(input, TILED, options);
  const map = !document.layers && isObject(document.data) ? document.data : document;
  const { reading, level } = withLoadFileAdvice(options, () => read(map, options, true));
  return { ...moveEnds(reading, options), ...level };
}

/** A map's steps are set as it is read, so whether its edges meet must be known by then. */
type Settings = TiledOptions & Pick<GridShape, 'wrap'>;

export function tiledReading(map: JsonObject, options: Settings): Reading {
  return read(map, options, false).reading;
}

function read(
  map: JsonObject,
  options: Settings,
  listsObjects: boolean,
): { reading: Reading; level: Omit<TiledMap, keyof GridMap> } {
  const { context, layers } = open(map, options);
  const { notes, canvas, oneSided, geometry } = context;
  const [tiles, objects] = [new TilePainter(context), new ObjectPainter(context, listsObjects)];
  for (const layer of layers) {
    const hasOpenTiles = layer.role !== 'ignored' && layer.blocks.length > 0 && tiles.paint(layer);
    const { hasOpen, hasWallLike } = objects.paint(layer);
    const suspect = hasWallLike ? layer.name : hasOpenTiles || hasOpen ? layer.wallLikeName : undefined;
    if (suspect !== undefined) notes.addIfRoom(layerHint(suspect));
  }
  context.wallTiles.check(() => context.tilesets.allTraits());

  const grid = gridOf(context, options.wrap);
  const [starts, ends] = [objects.markers('start'), objects.markers('end')];
  if (!options.from) for (const start of starts) checkOnGrid(grid, start, 'object "start"');
  if (!options.to) for (const end of ends) checkOnGrid(grid, end, 'object "end"');
  const { orientation, tileWidth, tileHeight, origin, pixelToCell, cellToPixel } = geometry;
  if (origin.x !== 0 || origin.y !== 0)
    notes.add(`The map is infinite. Row 0, column 0 is Tiled's tile x ${origin.x}, y ${origin.y}.`);
  if (layers.filter(isCharacterLayer).length > 1) {
    notes.add(
      "Grid Engine's character layers were read as one floor. To read one of them, name its layers with --layer.",
    );
  }
  if (!canvas.hasCosts && oneSided.isEmpty) {
    const mend = 'Give tiles a "collides" or "cost" property, or use --wall-layer NAME or --wall-tiles NAME.';
    notes.add(`Warning: this map yields no wall and no cost. ${mend}${tiles.hasMetClass ? ` ${CLASS_DEFAULTS}` : ''}`);
  }
  const markers = { starts, ends, freeStart: false, freeGoal: false, defaults: corners(grid) };
  return {
    reading: { format: 'tiled', grid, ...markers, notes: notes.toArray(), ...canvas.unpainted() },
    level: { orientation, tileWidth, tileHeight, origin, objects: objects.objects, pixelToCell, cellToPixel },
  };
}

/** Checks the map's kind and size, and the work that its layers ask for, before any of them is unpacked. */
function open(map: JsonObject, options: TiledOptions): { context: Context; layers: readonly Layer[] } {
  checkLevelOptions(options);
  const { type = 'map' } = map;
  if (type !== 'map' || (map.layers === undefined && map.orientation === undefined)) {
    const kind = type === 'tileset' || type === 'template' ? `a Tiled ${type}, not a map` : 'not a Tiled map';
    throw new GridquestError('unsupported-format', `This file is ${kind}. Give a map's .tmj or .tmx file.`);
  }
  orientationOf(map);
  const [notes, files] = [new Notes(), new Files(TILED, options)];
  const tilesets = new Tilesets(map, files);
  const { width, height, origin, offset, layers } = boundsOf(map, flattenLayers(map, options), options, notes);
  const canvas = new Canvas(width, height, options);
  for (const { role, blocks } of layers)
    if (role !== 'ignored') for (const block of blocks) canvas.spend(block.width * block.height);
  const geometry = geometryOf(map, origin, offset);
  const [wallTiles, oneSided] = [new WallTiles(options.wallTiles), new OneSidedCells(canvas)];
  return { context: { options, notes, files, tilesets, wallTiles, geometry, canvas, oneSided }, layers };
}

function isCharacterLayer({ source, role }: Layer): boolean {
  return role !== 'ignored' && 'ge_charLayer' in traitsOf(source).properties;
}

function gridOf({ canvas, oneSided, geometry: { hex, orientation } }: Context, wrap: Wrap | undefined): Grid {
  const { width, height } = canvas;
  const grid = Grid.from(width, height, (x, y) => canvas.costAt(x, y), { hex, wrap });
  oneSided.applyTo(grid);
  if (orientation !== 'staggered') return grid;
  // Staggered diamonds lie as hexagons do, but two in one staggered row touch only at a corner.
  const [across, down] = hex!.endsWith('r') ? [1, 0] : [0, 1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const next = cellBeside(grid, { x, y }, across, down);
      if (next) grid.setStep({ x, y }, next, WALL, { both: true });
    }
  }
  return grid;
}

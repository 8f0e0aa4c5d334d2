// Reads a Tiled map that has been parsed. Its caller brings the parsers and codecs, so that a game need not ship them.
import { type Grid, GridquestError, type GridShape, type Point, WALL } from '@gridquest/core';
import { isObject, type JsonObject } from '../json/object.ts';
import { Canvas, MAYBE_WALL, workBudget } from '../level/canvas.ts';
import { objectsIn } from '../level/fields.ts';
import { finishLevel } from '../level/finish.ts';
import { Rules } from '../level/rules.ts';
import type { LevelObject } from '../level/types.ts';
import { moveEnds, type Reading } from '../map/ends.ts';
import { cellBeside } from '../map/shape.ts';
import type { GridMap, TiledOptions } from '../map/types.ts';
import { inCallersWords } from '../read/advice.ts';
import { alignLayers, paintedBounds, statedBounds } from './bounds.ts';
import type { Context, Links, Sources } from './context.ts';
import { geometryOf } from './geometry.ts';
import { flattenLayers, isInfinite } from './layers.ts';
import { findMarkers, paintObjects } from './object-layers.ts';
import { OneSidedCells } from './sides.ts';
import type { Decode } from './tile-data.ts';
import { TilePainter } from './tile-layers.ts';
import { Tilesets } from './tilesets.ts';
import type { TiledMap } from './types.ts';

/** What reading a map may take beyond its own JSON. */
export interface Parts {
  readonly decode: Decode;
  links(options: TiledOptions, rules: Rules): Links;
}

/** `open` gives the parsed map. The caller has checked the options. */
export function readTiledWith(parts: Parts, open: () => JsonObject, options: TiledOptions): TiledMap {
  return inCallersWords(options, () => {
    const document = open();
    if (typeof document.getTileAt === 'function') {
      const message = 'This is a live Phaser tilemap. Give it to fromTilemap, from @gridquest/phaser.';
      throw new GridquestError('invalid-argument', message);
    }
    const map = !document.layers && isObject(document.data) ? document.data : document;
    const objects: LevelObject[] = [];
    const { level, ...reading } = tiledReading(map, options, parts, objects);
    return { ...moveEnds(reading, options), ...level, objects };
  });
}

/** A map's steps are set as it is read, so whether its edges meet must be known by then. */
type Settings = TiledOptions & Pick<GridShape, 'wrap'>;

/** Adds the map's objects to `objects`, if that is given. */
export function tiledReading(
  map: JsonObject,
  options: Settings,
  parts: Parts,
  objects?: LevelObject[],
): Reading & { level: Omit<TiledMap, keyof GridMap | 'objects'> } {
  const sources = sourcesOf(map, options, parts);
  const { rules, spend } = sources;
  const stored = flattenLayers(map, sources);
  const { layers, offset } = alignLayers(map, stored, sources);
  const found = findMarkers(layers, sources, geometryOf(map, { x: 0, y: 0 }, offset));
  const { width, height, origin } =
    (isInfinite(map) && paintedBounds(layers, [...found.start, ...found.end], sources)) ||
    statedBounds(map, stored, sources);

  // A layer that does not count still shows where the level has something, and so where its space is empty.
  const painted = layers.filter(({ role, isOtherFloor }) => role !== 'ignored' || !(options.empty || isOtherFloor));
  for (const block of painted.flatMap(({ blocks }) => blocks)) spend(block.width * block.height);
  const [canvas, geometry] = [new Canvas(width, height, spend), geometryOf(map, origin, offset)];
  const context: Context = { ...sources, canvas, geometry, oneSided: new OneSidedCells(canvas) };
  const tiles = new TilePainter(context);
  for (const layer of painted) tiles.paint(layer);
  for (const layer of layers) paintObjects(layer, context, objects);
  rules.checkNames(() => sources.tilesets.allTiles());
  tiles.addNotes();
  if (origin.x !== 0 || origin.y !== 0) {
    rules.note(`The map is infinite. Row 0, column 0 is Tiled's tile x ${origin.x}, y ${origin.y}.`);
  }

  const onGrid = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
  const reading = finishLevel(
    {
      ...context,
      format: 'tiled',
      markers: { start: found.start.map(onGrid), end: found.end.map(onGrid) },
      lastResort: layers.filter(({ cost }) => cost === MAYBE_WALL).map(({ name }) => name),
      shape: { hex: geometry.hex, wrap: options.wrap },
      mayHaveBareFloor: !isInfinite(map),
      saysMore: !context.oneSided.isEmpty || layers.some(({ isOtherFloor }) => isOtherFloor),
    },
    options,
  );
  const { orientation, tileWidth, tileHeight, pixelToCell, cellToPixel } = geometry;
  context.oneSided.applyTo(reading.grid);
  if (orientation === 'staggered') partDiamonds(reading.grid);
  return { ...reading, level: { orientation, tileWidth, tileHeight, origin, pixelToCell, cellToPixel } };
}

function sourcesOf(map: JsonObject, options: TiledOptions, parts: Parts): Sources {
  const { type = 'map' } = map;
  if (type !== 'map' || (map.layers === undefined && map.orientation === undefined)) {
    const kind = type === 'tileset' || type === 'template' ? `a Tiled ${type}, not a map` : 'not a Tiled map';
    throw new GridquestError('unsupported-format', `This file is ${kind}. Give a map's .tmj or .tmx file.`);
  }
  const rules = new Rules(options);
  const links = parts.links(options, rules);
  const tilesets = new Tilesets(objectsIn(map, 'tilesets', 'the map'), links);
  return { options, rules, links, tilesets, spend: workBudget(options), decode: parts.decode };
}

/** Staggered diamonds lie as hexagons do, but two in one staggered row touch only at a corner. */
function partDiamonds(grid: Grid): void {
  const [across, down] = grid.hex!.endsWith('r') ? [1, 0] : [0, 1];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const next = cellBeside(grid, { x, y }, across, down);
      if (next) grid.setStep({ x, y }, next, WALL, { both: true });
    }
  }
}

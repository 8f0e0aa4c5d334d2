import { Grid, GridquestError, type Point, WALL } from '@gridquest/core';
import { checkOnGrid, corners, moveEnds, type Reading } from '../ends.ts';
import { isObject, type JsonObject } from '../json.ts';
import { cellLimit, checkArea, MAX_ITEMS, MAX_NOTES, tooLarge } from '../limits.ts';
import type { TiledMap, TiledOptions } from '../map.ts';
import { quote } from '../messages.ts';
import { checkOptionNames, TILED_OPTIONS } from '../options.ts';
import { documentOf, loaderFor } from './document.ts';
import { layerHint } from './hints.ts';
import { type Block, flattenLayers, isInfinite, type Layer } from './layers.ts';
import { markerOf, objectsOf, type Shape, shapeOf, wallOf } from './objects.ts';
import { tileData } from './tile-data.ts';
import { GID_MASK, Tilesets } from './tilesets.ts';
import { damaged, integerIn } from './values.ts';

type Geometry = Pick<TiledMap, 'tileWidth' | 'tileHeight' | 'origin'>;

/** The cells of a map while its layers are painted on, where 0 is a cell that nothing has given a cost. */
interface Canvas extends Geometry {
  readonly width: number;
  readonly height: number;
  readonly costs: Float64Array;
}

// All layers together may cover the largest allowed map this many times.
const MAX_COVER = 8;

/**
 * Reads an orthogonal Tiled map: a .tmj or .tmx file, or its parsed JSON, such as `scene.cache.tilemap.get(key)` in
 * Phaser. The input is not changed.
 * @example readTiled(json, { tileCost: (tile) => (tile.type === 'forest' ? WALL : undefined) })
 */
export function readTiled(input: string | Uint8Array | object, options: TiledOptions = {}): TiledMap {
  checkOptionNames(options, TILED_OPTIONS);
  const document = documentOf(input, options);
  try {
    const reading = tiledReading(!document.layers && isObject(document.data) ? document.data : document, options);
    const { tileWidth, tileHeight, origin } = reading;
    return { ...moveEnds(reading, options), tileWidth, tileHeight, origin };
  } catch (error) {
    // Only this entry's callers write code, and so can be told of the option.
    if (options.loadFile || !(error instanceof GridquestError) || error.code !== 'unreadable-file') throw error;
    throw new GridquestError(error.code, `${error.message} Or pass the option loadFile, to hand the file over.`);
  }
}

export function tiledReading(map: JsonObject, options: TiledOptions): Reading & Geometry {
  checkKind(map);
  const notes = new Set<string>();
  const load = loaderFor(options);
  const tilesets = new Tilesets(map, load, options, notes);
  const layers = flattenLayers(map, options);
  const spend = workBudget(options);
  const bounds = boundsOf(map, layers, options);
  for (const { role, blocks } of layers)
    if (role !== 'ignored') for (const block of blocks) spend(block.width * block.height);
  const { width, height, origin } = bounds;
  const [tileWidth, tileHeight] = [
    integerIn(map, 'tilewidth', 'the map', 1),
    integerIn(map, 'tileheight', 'the map', 1),
  ];
  const canvas: Canvas = { ...bounds, tileWidth, tileHeight, costs: new Float64Array(width * height) };

  const markers = { start: [] as Point[], end: [] as Point[] };
  for (const layer of layers) {
    let hasSilentTiles = false;
    if (layer.role !== 'ignored' && layer.blocks.length > 0) {
      hasSilentTiles = paintTiles(canvas, layer, tilesets, spend);
      if (Math.abs(layer.offset.x) * 2 >= tileWidth || Math.abs(layer.offset.y) * 2 >= tileHeight) {
        notes.add('Ignored the offsets at which tile layers are drawn.');
      }
    }
    const areas: JsonObject[] = [];
    for (const object of objectsOf(layer, load, notes)) {
      const marker = markerOf(object);
      if (marker) markers[marker].push(cellAt(canvas, shapeOf(object, layer, tilesets).centre));
      else if (!object.point) areas.push(object);
    }
    if (layer.role === 'wall') for (const area of areas) spend(paintWall(canvas, wallOf(area, layer, tilesets)));
    const hint = layer.role === 'terrain' && (hasSilentTiles || areas[0]) && layerHint(layer, areas, tilesets);
    if (hint && notes.size < MAX_NOTES) notes.add(hint);
  }

  const grid = Grid.from(width, height, (x, y) => canvas.costs[y * width + x] || 1);
  if (!options.from) for (const start of markers.start) checkOnGrid(grid, start, 'object "start"');
  if (!options.to) for (const end of markers.end) checkOnGrid(grid, end, 'object "end"');
  if (origin.x !== 0 || origin.y !== 0)
    notes.add(`The map is infinite. Row 0, column 0 is Tiled's tile x ${origin.x}, y ${origin.y}.`);
  if (!canvas.costs.some(Boolean)) {
    notes.add(
      'Warning: this map yields no wall and no cost. Give tiles a "collides" or "cost" property, or use --wall-layer NAME.',
    );
  }
  const ends = { starts: markers.start, ends: markers.end, freeStart: false, freeGoal: false, defaults: corners(grid) };
  return { format: 'tiled', grid, ...ends, notes: [...notes], tileWidth, tileHeight, origin };
}

function checkKind(map: JsonObject): void {
  const { type = 'map', orientation = 'orthogonal' } = map;
  if (type !== 'map' || (map.layers === undefined && map.orientation === undefined)) {
    const kind = type === 'tileset' || type === 'template' ? `a Tiled ${type}, not a map` : 'not a Tiled map';
    throw new GridquestError('unsupported-format', `This file is ${kind}. Give a map's .tmj or .tmx file.`);
  }
  if (orientation !== 'orthogonal') {
    throw new GridquestError(
      'unsupported-format',
      `The map's orientation is ${quote(orientation)}. Only orthogonal maps can be read.`,
    );
  }
}

function workBudget(options: TiledOptions): (tiles: number) => void {
  const most = MAX_COVER * cellLimit(options) + MAX_ITEMS;
  let spent = 0;
  return (tiles) => {
    spent += tiles;
    if (spent > most)
      throw tooLarge(`The map's layers are past the limit of ${most} tiles in all.`, 'Choose fewer with --layer NAME.');
  };
}

/** An infinite map spans the chunks of all its layers, chosen or not, so that every choice gives the same cells. */
function boundsOf(
  map: JsonObject,
  layers: readonly Layer[],
  options: TiledOptions,
): Pick<Canvas, 'width' | 'height' | 'origin'> {
  const blocks = layers.flatMap((layer) => layer.blocks);
  if (isInfinite(map) && blocks.length > 0) {
    const least = (edge: (block: Block) => number): number =>
      blocks.reduce((low, block) => Math.min(low, edge(block)), Infinity);
    const origin = { x: least(({ x }) => x), y: least(({ y }) => y) };
    const [width, height] = [
      -least(({ x, width }) => -x - width) - origin.x,
      -least(({ y, height }) => -y - height) - origin.y,
    ];
    checkArea(
      width,
      height,
      options,
      'An infinite map spans all its chunks, so erase tiles that lie far from the rest.',
    );
    return { width, height, origin };
  }
  const [width, height] = [integerIn(map, 'width', 'the map', 1), integerIn(map, 'height', 'the map', 1)];
  checkArea(width, height, options);
  for (const { blocks, owner } of layers) {
    const outside = blocks.find(
      (block) => block.x < 0 || block.y < 0 || block.x + block.width > width || block.y + block.height > height,
    );
    if (outside)
      throw damaged(outside.source, `The map is ${width} wide and ${height} high, and ${owner} reaches outside it.`);
  }
  return { width, height, origin: { x: 0, y: 0 } };
}

// Looking up a new kind of tile takes about as long as painting this many.
const LOOKUP_WORK = 100;

/** Gives whether the layer has a tile that says nothing about cost. */
function paintTiles(
  { costs, width, origin }: Canvas,
  layer: Layer,
  tilesets: Tilesets,
  spend: (tiles: number) => void,
): boolean {
  const known = new Map<number, number>([[0, 0]]);
  for (const block of layer.blocks) {
    const gids = tileData(block.source, layer.source, block.width * block.height, layer.owner);
    for (let y = 0; y < block.height; y++) {
      const first = (block.y - origin.y + y) * width + block.x - origin.x;
      for (let x = 0; x < block.width; x++) {
        const gid = gids[y * block.width + x]! & GID_MASK;
        let cost = layer.role === 'wall' && gid !== 0 ? WALL : known.get(gid);
        if (cost === undefined) {
          spend(LOOKUP_WORK);
          cost = tilesets.costOf(gid, layer.name);
          known.set(gid, cost);
        }
        if (cost > costs[first + x]!) costs[first + x] = cost;
      }
    }
  }
  return [...known].some(([gid, cost]) => gid !== 0 && cost === 0);
}

function cellAt({ tileWidth, tileHeight, origin }: Geometry, pixel: Point): Point {
  return { x: Math.floor(pixel.x / tileWidth) - origin.x, y: Math.floor(pixel.y / tileHeight) - origin.y };
}

/** Walls the cells whose centres a rectangle covers, at least one thick. Gives their number. */
function paintWall(canvas: Canvas, { centre, width, height }: Shape): number {
  const span = (middle: number, size: number, tile: number, origin: number, cells: number): [number, number] => {
    const [from, to] = [Math.round((middle - size / 2) / tile), Math.round((middle + size / 2) / tile)];
    const first = to > from ? from : Math.floor(middle / tile);
    return [Math.max(0, first - origin), Math.min(cells, Math.max(to, first + 1) - origin)];
  };
  const [left, right] = span(centre.x, width, canvas.tileWidth, canvas.origin.x, canvas.width);
  const [top, bottom] = span(centre.y, height, canvas.tileHeight, canvas.origin.y, canvas.height);
  if (right <= left || bottom <= top) return 0;
  for (let y = top; y < bottom; y++) canvas.costs.fill(WALL, y * canvas.width + left, y * canvas.width + right);
  return (right - left) * (bottom - top);
}

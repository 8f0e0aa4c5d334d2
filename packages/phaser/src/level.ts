import { Grid, GridquestError, type Point, WALL } from '@gridquest/core';
import { checkOptionNames } from '@gridquest/core/internal';
import type Phaser from 'phaser';
import { ORTHOGONAL, placementOf, STAGGERED } from './placement.ts';
import { type TileCost, tileCosts } from './tile-costs.ts';

type Layer = Phaser.Tilemaps.LayerData;

export interface TilemapOptions {
  /** The layers that count: names, indices, or what `createLayer` gave. The default is all of them. */
  readonly layers?: readonly (string | number | { readonly layer: Layer })[] | undefined;
  /** A cost, `WALL`, or `undefined` to go by the tile's collision and its `cost` property. Empty tiles are not asked about. */
  readonly tileCost?: TileCost | undefined;
}

/** A live tilemap as a grid. Pixels are the world's, and follow the layers when they are moved or scaled. */
export interface Level {
  readonly grid: Grid;
  /** The cell under a pixel. It may be off the grid: ask `grid.contains`. */
  pixelToCell(pixel: Point): Point;
  /** The centre of a cell. */
  cellToPixel(cell: Point): Point;
  /** Takes in the tiles that have changed. Your own edits to other cells of the grid stay. */
  sync(): void;
}

/**
 * The walls are the tiles that Phaser says collide, so set the map's collisions first. Any other cell costs 1, or the
 * highest `cost` property of its tiles. The cells are those of the largest layer.
 * @example
 * map.setCollisionByProperty({ collides: true });
 * const { grid, pixelToCell } = fromTilemap(map);
 */
export function fromTilemap(map: Phaser.Tilemaps.Tilemap, options: TilemapOptions = {}): Level {
  checkOptionNames(options, ['layers', 'tileCost']);
  const areaOf = (layer: Layer): number => (layer.tilemapLayer ? layer.width * layer.height : 0);
  const layers = layersOf(map, options);
  // Where no chosen layer is drawn, as with one that only marks walls, one that is drawn says where the map lies.
  const base = (layers.some(areaOf) ? layers : map.layers).reduce((a, b) => (areaOf(b) > areaOf(a) ? b : a));
  const { width, height } = base;
  const { tileWidth, tileHeight } = map;
  const { hex, centreOf, cellAt } = placementOf(base, tileWidth, tileHeight);
  const grid = new Grid(width, height, 1, { hex });
  if (Number(base.orientation) === STAGGERED) {
    // Staggered diamonds lie as hexagons do, but two in one row touch only at a corner.
    for (let y = 0; y < height; y++) {
      for (let x = 1; x < width; x++) grid.setStep({ x: x - 1, y }, { x, y }, WALL, { both: true });
    }
  }

  /** How many cells a layer lies from the base. On other orientations an offset stands for height, and moves no cell. */
  const shiftOf = (layer: Layer): Point => {
    if (Number(base.orientation) !== ORTHOGONAL) return { x: 0, y: 0 };
    const [own, frame] = layer.tilemapLayer ? [frameOf(layer), frameOf(base)] : [unscaled(layer), unscaled(base)];
    return {
      x: Math.round((own.x - frame.x) / frame.scaleX / tileWidth),
      y: Math.round((own.y - frame.y) / frame.scaleY / tileHeight),
    };
  };
  const beginReading = tileCosts(map, options.tileCost);
  let known = new Float64Array(width * height);
  const sync = (): void => {
    const costOf = beginReading();
    const costs = new Float64Array(width * height);
    for (const layer of layersOf(map, options)) {
      const shift = shiftOf(layer);
      const [own, frame] = [frameOf(layer), frameOf(base)];
      const fits = !layer.tilemapLayer || (own.scaleX === frame.scaleX && own.scaleY === frame.scaleY);
      for (const row of layer.data) {
        for (const tile of row) {
          const cost = tile && costOf(tile);
          if (!cost) continue;
          if (!fits) refuse(`Layers "${layer.name}" and "${base.name}" differ in scale. Leave one out of layers.`);
          const cell = { x: tile.x + shift.x, y: tile.y + shift.y };
          const at = cell.y * width + cell.x;
          if (grid.contains(cell)) costs[at] = Math.max(costs[at]!, cost);
        }
      }
    }
    costs.forEach((cost, at) => {
      if (cost !== known[at]) grid.setCost({ x: at % width, y: Math.floor(at / width) }, cost || 1);
    });
    known = costs;
  };
  sync();

  return {
    grid,
    sync,
    pixelToCell(pixel) {
      const { x, y, scaleX, scaleY } = frameOf(base);
      return cellAt({ x: (pixel.x - x) / scaleX, y: (pixel.y - y) / scaleY });
    },
    cellToPixel(cell) {
      const { x, y, scaleX, scaleY } = frameOf(base);
      const centre = centreOf(cell);
      return { x: x + centre.x * scaleX, y: y + centre.y * scaleY };
    },
  };
}

function layersOf(map: Phaser.Tilemaps.Tilemap, { layers }: TilemapOptions): Layer[] {
  if (typeof map?.getLayerIndex !== 'function') refuse('fromTilemap needs a Tilemap, such as a layer’s .tilemap.');
  const chosen = layers === undefined ? map.layers : [layers].flat().map((key) => layerOf(map, key));
  return chosen.length > 0 ? chosen : refuse('There is no tile layer to read. Create or choose one.');
}

function layerOf({ layers }: Phaser.Tilemaps.Tilemap, key: string | number | { readonly layer: Layer }): Layer {
  const isMeant = (layer: Layer, at: number): boolean => [at, layer.name, layer.tilemapLayer].includes(key as string);
  const names = layers.map(({ name }) => name).join(', ');
  return layers.find(isMeant) ?? refuse(`The map has no layer ${key}. It has ${names}.`);
}

interface Frame extends Point {
  readonly scaleX: number;
  readonly scaleY: number;
}

/** Where a layer lies in the world. */
function frameOf(layer: Layer): Frame {
  const drawn = layer.tilemapLayer;
  if (!drawn) return unscaled(layer);
  const camera = drawn.scene.cameras.main;
  return {
    x: drawn.x + camera.scrollX * (1 - drawn.scrollFactorX),
    y: drawn.y + camera.scrollY * (1 - drawn.scrollFactorY),
    scaleX: drawn.scaleX,
    scaleY: drawn.scaleY,
  };
}

/** Where the map's file puts a layer. */
function unscaled({ x, y }: Layer): Frame {
  return { x, y, scaleX: 1, scaleY: 1 };
}

function refuse(message: string): never {
  throw new GridquestError('invalid-argument', message);
}

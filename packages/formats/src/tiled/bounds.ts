// Which cells a map has, and where its tile layers lie on them.
import type { Point } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import type { JsonObject } from '../json/object.ts';
import { damaged } from '../level/fields.ts';
import { checkArea } from '../options/limits.ts';
import type { Sources } from './context.ts';
import { orientationOf, sizeIn } from './geometry.ts';
import { isInfinite, type Layer } from './layers.ts';
import { tileData } from './tile-data.ts';

/** The layers with their tiles moved to where they are drawn, and where the grid is drawn, in pixels. */
export function alignLayers(
  map: JsonObject,
  stored: readonly Layer[],
  { rules }: Sources,
): { layers: Layer[]; offset: Point } {
  const tileLayers = stored.filter(({ blocks }) => blocks.length > 0);
  // Where every tile layer is moved, the grid moves with the first, so that objects stay on the tiles drawn under them.
  const base =
    (tileLayers.find(({ offset }) => offset.x === 0 && offset.y === 0) ?? tileLayers[0])?.offset ?? pixel(0, 0);
  const [width, height] = sizeIn(map, 'tile');
  const layers = stored.map((layer) => {
    const drawn = [(layer.offset.x - base.x) / width, (layer.offset.y - base.y) / height];
    if (layer.blocks.length === 0 || drawn.every((cells) => Math.abs(cells) < 0.5)) return layer;
    // On other orientations an offset shows height, and games look tiles up where they are stored.
    const isFollowed = orientationOf(map) === 'orthogonal' && drawn.every((cells) => Math.abs(cells) < 2 ** 31);
    const [x = 0, y = 0] = drawn.map((cells) => (isFollowed ? Math.sign(cells) * Math.ceil(Math.abs(cells) - 0.5) : 0));
    const where = x || y ? 'its offset draws them' : 'they are stored, whatever its offset';
    if (layer.role !== 'ignored') rules.note(`The tiles of ${layer.owner} count where ${where}.`);
    return { ...layer, blocks: layer.blocks.map((block) => ({ ...block, x: block.x + x, y: block.y + y })) };
  });
  return { layers, offset: base };
}

export interface Bounds {
  readonly width: number;
  readonly height: number;
  readonly origin: Point;
}

/** The size that a map states, which its layers must keep within. */
export function statedBounds(map: JsonObject, stored: readonly Layer[], { options }: Sources): Bounds {
  const [width, height] = sizeIn(map, '');
  checkArea(width, height, options);
  for (const { blocks, owner } of isInfinite(map) ? [] : stored) {
    const outside = blocks.find(
      (block) => block.x < 0 || block.y < 0 || block.x + block.width > width || block.y + block.height > height,
    );
    if (outside)
      throw damaged(outside.source, `The map is ${width} wide and ${height} high, and ${owner} reaches outside it.`);
  }
  return { width, height, origin: { x: 0, y: 0 } };
}

/**
 * An infinite map ends at its tiles and its markers. All layers count, chosen or not, so that every choice gives the same
 * cells. Gives `undefined` if it has no tile.
 */
export function paintedBounds(
  layers: readonly Layer[],
  markers: readonly Point[],
  sources: Sources,
): Bounds | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number): void => {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  };
  for (const layer of layers) {
    for (const block of layer.blocks) {
      checkArea(block.width, block.height, sources.options);
      sources.spend(block.width * block.height);
      const gids = tileData(block, layer, sources.decode);
      for (let at = 0; at < gids.length; at++) {
        if (gids[at]) include(block.x + (at % block.width), block.y + Math.floor(at / block.width));
      }
    }
  }
  if (left > right) return undefined;
  for (const { x, y } of markers) include(x, y);
  const [width, height] = [right - left + 1, bottom - top + 1];
  checkArea(width, height, sources.options, 'Erase the tiles that lie far from the rest.');
  return { width, height, origin: { x: left, y: top } };
}

// Which cells a map has, and where its tile layers lie on them.
import type { Point } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import type { JsonObject } from '../json/parse.ts';
import { damaged, integerIn } from '../level/fields.ts';
import type { Notes } from '../level/notes.ts';
import type { Limits } from '../map/types.ts';
import { checkArea } from '../options/limits.ts';
import { orientationOf } from './geometry.ts';
import { type Block, isInfinite, type Layer } from './layers.ts';

export interface Bounds {
  readonly width: number;
  readonly height: number;
  readonly origin: Point;
  /** Where the grid is drawn, in pixels. */
  readonly offset: Point;
  /** With their blocks moved to where their groups put them. */
  readonly layers: readonly Layer[];
}

/** An infinite map spans the chunks of all its layers, chosen or not, so that every choice gives the same cells. */
export function boundsOf(map: JsonObject, stored: readonly Layer[], limits: Limits, notes: Notes): Bounds {
  const tileLayers = stored.filter(({ blocks }) => blocks.length > 0);
  // Where every tile layer is moved, the grid moves with the first, so that objects stay on the tiles drawn under them.
  const base = tileLayers.find(({ offset }) => offset.x === 0 && offset.y === 0) ?? tileLayers[0];
  const offset = base?.offset ?? pixel(0, 0);
  const layers = stored.map((layer) => (base && layer.blocks[0] ? aligned(layer, base, map, notes) : layer));

  const blocks = layers.flatMap((layer) => layer.blocks);
  if (isInfinite(map) && blocks.length > 0) {
    const least = (edge: (block: Block) => number): number =>
      blocks.reduce((low, block) => Math.min(low, edge(block)), Infinity);
    const origin = { x: least(({ x }) => x), y: least(({ y }) => y) };
    const width = -least(({ x, width }) => -x - width) - origin.x;
    const height = -least(({ y, height }) => -y - height) - origin.y;
    checkArea(
      width,
      height,
      limits,
      'An infinite map spans all its chunks, so erase tiles that lie far from the rest.',
    );
    return { width, height, origin, offset, layers };
  }
  const [width, height] = [integerIn(map, 'width', 'the map', 1), integerIn(map, 'height', 'the map', 1)];
  checkArea(width, height, limits);
  for (const { blocks, owner } of tileLayers) {
    const outside = blocks.find(
      (block) => block.x < 0 || block.y < 0 || block.x + block.width > width || block.y + block.height > height,
    );
    if (outside)
      throw damaged(outside.source, `The map is ${width} wide and ${height} high, and ${owner} reaches outside it.`);
  }
  return { width, height, origin: { x: 0, y: 0 }, offset, layers };
}

/**
 * A group that is moved by whole cells takes its tiles along. Any other offset is only for looks, such as height on an
 * isometric map, and games look tiles up where they are stored.
 */
function aligned(layer: Layer, base: Layer, map: JsonObject, notes: Notes): Layer {
  const tile = pixel(integerIn(map, 'tilewidth', 'the map', 1), integerIn(map, 'tileheight', 'the map', 1));
  const inCells = (key: 'offset' | 'groupOffset'): Point =>
    pixel((layer[key].x - base[key].x) / tile.x, (layer[key].y - base[key].y) / tile.y);
  const [drawn, byGroup] = [inCells('offset'), inCells('groupOffset')];
  const isWhole = orientationOf(map) === 'orthogonal' && [byGroup.x, byGroup.y].every(Number.isSafeInteger);
  const shift = isWhole && (drawn.x !== 0 || drawn.y !== 0) ? byGroup : pixel(0, 0);
  if (layer.role !== 'ignored' && Math.max(Math.abs(drawn.x - shift.x), Math.abs(drawn.y - shift.y)) >= 0.5) {
    notes.addIfRoom(`Ignored the offset at which ${layer.owner} is drawn. Its tiles count where they are stored.`);
  }
  if (shift.x === 0 && shift.y === 0) return layer;
  if (layer.role !== 'ignored') {
    const cut = isInfinite(map) ? '' : " Any that pass the map's edge are left out.";
    notes.addIfRoom(`The tiles of ${layer.owner} count where the offset of its group puts them.${cut}`);
  }
  return { ...layer, blocks: layer.blocks.map((block) => ({ ...block, x: block.x + shift.x, y: block.y + shift.y })) };
}

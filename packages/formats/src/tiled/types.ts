import type { Point } from '@gridquest/core';
import type { Level } from '../level/types.ts';

export type Orientation = 'orthogonal' | 'isometric' | 'oblique' | 'staggered' | 'hexagonal';

/** A Tiled map. Its cells keep the rows and columns that Tiled gives them, less `origin`. */
export interface TiledMap extends Level {
  readonly orientation: Orientation;
  /** Tiled's coordinates, in tiles, of the grid's top left cell. Only an infinite map moves it from 0, 0. */
  readonly origin: Point;
}

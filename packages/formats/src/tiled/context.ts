import type { Canvas } from '../level/canvas.ts';
import type { Files } from '../level/files.ts';
import type { Notes } from '../level/notes.ts';
import type { TiledOptions } from '../map/types.ts';
import type { Geometry } from './geometry.ts';
import type { OneSidedCells } from './sides.ts';
import type { Tilesets } from './tilesets.ts';
import type { WallTiles } from './wall-tiles.ts';

/** What the layers of one map share while they are read. */
export interface Context {
  readonly options: TiledOptions;
  readonly notes: Notes;
  readonly files: Files;
  readonly tilesets: Tilesets;
  readonly wallTiles: WallTiles;
  readonly geometry: Geometry;
  readonly canvas: Canvas;
  readonly oneSided: OneSidedCells;
}

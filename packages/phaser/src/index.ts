export { fromTilemap, type Level, type TilemapOptions } from './level.ts';
export { addOverlay } from './overlay.ts';
export type { Facing, Walker, WalkerSprite } from './walker.ts';
export { type WalkerOptions, Walkers } from './walkers.ts';

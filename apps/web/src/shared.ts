// All that the site may use of the elements' source. The linter refuses its imports of any other file here.
export type { BoardGame } from './board/board-game.ts';
export type { Camera } from './board/camera.ts';
export { distance } from './board/gestures.ts';
export { EditHistory } from './board/history.ts';
export { layersOf, OUTLINE, OUTLINE_WIDTH, type Sprite } from './board/sprites.ts';
export { isSame, STEPS } from './board/steps.ts';
export { box, type Pen, paintStone, stamp } from './board/tiles.ts';
export { BoardView, squares, type Tiling, ZOOM } from './board/view.ts';
export { dateOf, readBytes } from './chrome/sources.ts';
export { MAX_SQUARES } from './maze/limits.ts';
export type * from './types.ts';

// All that the site may use of the elements' source. The linter refuses its imports of any other file here.
export { Camera, clamp } from './board/camera.ts';
export { gestures } from './board/gestures.ts';
export { EditHistory } from './board/history.ts';
export { layersOf, OUTLINE, OUTLINE_WIDTH, type Sprite } from './board/sprites.ts';
export { isSame, STEPS, squaresBetween } from './board/steps.ts';
export { box, type Pen, paintStone, stamp } from './board/tiles.ts';
export { pansBoard } from './board/touch.ts';
export { dateOf, readBytes } from './chrome/sources.ts';
export { MAX_SQUARES } from './maze/limits.ts';
export type * from './types.ts';

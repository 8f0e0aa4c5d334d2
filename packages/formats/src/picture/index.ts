export { drawCrowdSvg } from './crowd-svg.ts';
export { drawPng } from './png.ts';
export type { PictureOptions } from './scene.ts';
export { drawSvg } from './svg.ts';

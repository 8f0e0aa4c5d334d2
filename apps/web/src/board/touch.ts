import type { Point } from '@gridquest/core';
import type { Camera } from './camera.ts';

/** Whether the device is mainly used by touch. */
export function hasFingerForPointer(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** Whether a finger that set off by `by` has a zoomed board to pan. At the board's top or bottom edge it has not. */
export function pansBoard(camera: Camera, by: Point): boolean {
  return camera.zoomed && (isSideways(by) || camera.canPanDown(by.y));
}

export function isSideways({ x, y }: Point): boolean {
  return Math.abs(x) > Math.abs(y);
}

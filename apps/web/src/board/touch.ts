import type { Point } from '@gridquest/core';
import type { Camera } from './camera.ts';
import type { Scene } from './scene.ts';

/** What one finger's drag does. Only `'scroll'` is left to the browser. */
export type DragUse = 'paint' | 'steer' | 'pan' | 'scroll';

/** A swipe is from the hero if it starts within this many squares, or CSS pixels, of the hero's middle. */
const HERO_SQUARES = 1.5;
const HERO_PIXELS = 36;

/** Whether the device is mainly used by touch. */
export function hasFingerForPointer(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/**
 * Decides what a finger that landed at `from` and set off by `by` is for. It goes only by what is on show, and never
 * by the focus, so the same swipe always does the same thing. Whatever the board has no use for scrolls the page.
 */
export function useOfDrag(scene: Scene, camera: Camera, from: Point, by: Point): DragUse {
  const { hero, exits } = scene;
  if (hero && exits) {
    const { x, y } = camera.locate(from);
    const reach = Math.max(HERO_SQUARES, (HERO_PIXELS * camera.ratio) / camera.side);
    if (Math.hypot(x - hero.x - 0.5, y - hero.y - 0.5) <= reach || (isSideways(by) && !camera.zoomed)) return 'steer';
  }
  return pansBoard(camera, by) ? 'pan' : 'scroll';
}

/** Whether a finger that set off by `by` has a zoomed board to pan. At the board's top or bottom edge it has not. */
export function pansBoard(camera: Camera, by: Point): boolean {
  return camera.zoomed && (isSideways(by) || camera.canPanDown(by.y));
}

function isSideways({ x, y }: Point): boolean {
  return Math.abs(x) > Math.abs(y);
}

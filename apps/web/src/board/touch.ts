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
  const sideways = Math.abs(by.x) > Math.abs(by.y);
  if (hero && exits) {
    const { x, y } = camera.locate(from);
    const reach = Math.max(HERO_SQUARES, (HERO_PIXELS * camera.ratio) / camera.side);
    if (Math.hypot(x - hero.x - 0.5, y - hero.y - 0.5) <= reach || (sideways && !camera.zoomed)) return 'steer';
  }
  return camera.zoomed && (sideways || camera.canPanDown(by.y)) ? 'pan' : 'scroll';
}

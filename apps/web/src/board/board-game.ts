import type { Point } from '@gridquest/core';
import type { Scene } from './scene.ts';

/** A game's side of a board: what to show, and what to do about the person's moves. Points are squares. */
export interface BoardGame {
  scene(): Scene;
  /** The pointer or the keyboard's cursor came to a square, or left the board. */
  point?(square: Point | undefined, byKeyboard: boolean): void;
  tap?(square: Point, touch: boolean): void;
  /** Enter or Space on the cursor's square. */
  choose?(square: Point): void;
  /** A swipe or a direction key, as a step. A game that takes these has no cursor. */
  step?(by: Point): void;
  /** While set, a drag gives it the squares that it crosses, in place of panning. `first` begins a stroke. */
  readonly brush?: ((squares: Point[], first: boolean) => void) | undefined;
}

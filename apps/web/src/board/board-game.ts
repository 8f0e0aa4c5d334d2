import type { Point } from '@gridquest/core';

/** What to do about a person's moves on a board. A `place` is measured in cells from the top left, with fractions. */
export interface BoardGame {
  /** The pointer or the keyboard's cursor came to a cell, or left the board. */
  point?(cell: Point | undefined, byKeyboard: boolean): void;
  tap?(cell: Point, touch: boolean, place: Point): void;
  /** Enter or Space on the cursor's cell. */
  choose?(cell: Point): void;
  /** A swipe or a direction key, as a step. A game that takes these has no cursor. */
  step?(by: Point): void;
  /** While set, a drag gives it the cells that it crosses, in place of panning. `first` begins a stroke. */
  readonly brush?: ((cells: Point[], first: boolean) => void) | undefined;
  /** If there is something to drag at a place, gives the function that moves it. It comes before the brush. */
  grab?(place: Point): ((to: Point) => void) | undefined;
  /** The pointer was lifted. */
  finish?(): void;
}

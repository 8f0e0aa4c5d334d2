import type { Point } from '@gridquest/core';
import type { Sprite } from './sprites.ts';

/** The colours of a board. Each comes from the CSS property `--gridquest-<name>`. */
export const INKS = [
  'floor',
  'explored',
  'frontier',
  'measured',
  'stone',
  'route',
  'best',
  'text',
  'background',
] as const;

export type Ink = (typeof INKS)[number];
export type Palette = Record<Ink, string>;

/** How a square is picked out. Each value is the place of its colour in {@link INKS}. */
export const EXPLORED = 1;
export const FRONTIER = 2;
export const MEASURED = 3;

/** A picture that stays visible however far out the board is zoomed. */
export interface Piece extends Point {
  readonly sprite: Sprite;
  readonly label?: number;
}

/** All that a board shows. Points count from the top left. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** Packed maze symbols. Without them every square is floor. */
  readonly rows?: readonly string[] | undefined;
  readonly pieces: readonly Piece[];
  /** Glides from square to square. */
  readonly hero?: Point;
  /** The squares that the hero can step to, while it can still be steered. */
  readonly exits?: readonly Point[] | undefined;
  readonly route?: readonly Point[] | undefined;
  /** A second, dotted route. */
  readonly best?: readonly Point[] | undefined;
  readonly mark?: ((square: Point) => number | undefined) | undefined;
  /** A number to write on a square. */
  readonly label?: ((square: Point) => number | undefined) | undefined;
  /** Labels the axes from the bottom left, and makes marked squares glint. */
  readonly hunt?: boolean;
}

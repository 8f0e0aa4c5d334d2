import type { Point } from '@gridquest/core';

/** In CSS pixels: the largest square, and the smallest that a finger can pick out. */
const LARGEST = 72;
const COMFORTABLE = 24;
/** In CSS pixels, the smallest square whose picture can be made out. */
const LEGIBLE = 10;
/** The squares kept in view around one that is revealed. */
const MARGIN = 3;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Which part of a board is in view. Lengths are in device pixels unless they say otherwise. */
export class Camera {
  /** The side of a square. */
  side = 1;
  /** Where the board's top left corner falls. */
  left = 0;
  top = 0;
  /** The view, which starts `gutter` from the left of the canvas and ends as far from its bottom. */
  width = 0;
  height = 0;
  gutter = 0;
  /** Device pixels in a CSS pixel. */
  ratio = 1;

  #columns = 1;
  #rows = 1;
  #fit = 1;
  /** The side asked for, in CSS pixels. Anything too small shows the whole board. */
  #wanted = 0;
  /** The middle of the view, in squares. */
  #x = 0;
  #y = 0;
  /** The view may run past the board's edge, so that a square stays where a finger has just tapped it. */
  #pinned = false;

  get zoomed(): boolean {
    return this.#wanted * this.ratio > this.#fit;
  }

  /** Whether the whole board's squares are too small to use. */
  get crowded(): boolean {
    return this.#fit < COMFORTABLE * this.ratio;
  }

  /** Takes the sizes of the board and the view. */
  frame(columns: number, rows: number, width: number, height: number): void {
    this.#columns = columns;
    this.#rows = rows;
    this.width = width;
    this.height = height;
    this.#fit = Math.min(width / columns, height / rows, LARGEST * this.ratio);
    this.#settle();
  }

  /** The place on the board, in squares and fractions, under a canvas position in CSS pixels. */
  locate({ x, y }: Point): Point {
    return { x: (x * this.ratio - this.left) / this.side, y: (y * this.ratio - this.top) / this.side };
  }

  /** Whether dragging the board down by `y`, or up for less than 0, would bring more of it into view. */
  canPanDown(y: number): boolean {
    return y > 0 ? this.top < 0 : this.top + this.#rows * this.side > this.height + 1;
  }

  /** Drags the board by a distance in CSS pixels. */
  pan(x: number, y: number): void {
    this.#pinned = false;
    this.#x -= (x * this.ratio) / this.side;
    this.#y -= (y * this.ratio) / this.side;
    this.#settle();
  }

  /**
   * Scales the board, keeping the place `about` still. A factor of 0 shows all of it. The board's edges stay at
   * the view's, even if `about` has to move for that, unless it is `pinned`.
   */
  zoom(factor: number, about: Point = { x: this.#x, y: this.#y }, pinned = false): void {
    this.#pinned = pinned;
    const before = this.side;
    this.#wanted = Math.min(Math.max(this.#wanted, this.#fit / this.ratio) * factor, LARGEST);
    this.#settle(about, before);
  }

  /** Brings a place into view with a few squares around it. `close` also zooms in where squares are too small to make out. */
  reveal({ x, y }: Point, close?: boolean): void {
    this.#pinned = false;
    if (close && this.side < LEGIBLE * this.ratio) {
      this.#wanted = COMFORTABLE;
      this.#x = x;
      this.#y = y;
      this.#settle();
    }
    const slack = (length: number) => Math.max(0, length / this.side / 2 - MARGIN);
    this.#x = clamp(this.#x, x - slack(this.width), x + slack(this.width));
    this.#y = clamp(this.#y, y - slack(this.height), y + slack(this.height));
    this.#settle();
  }

  #settle(about?: Point, sideBefore = 0): void {
    const exact = Math.max(this.#fit, this.#wanted * this.ratio);
    // Whole pixels leave no seams between tiles.
    const side = exact > 8 ? Math.floor(exact) : exact;
    if (about) {
      this.#x = about.x + ((this.#x - about.x) * sideBefore) / side;
      this.#y = about.y + ((this.#y - about.y) * sideBefore) / side;
    }
    const within = (middle: number, squares: number, length: number) => {
      const half = Math.min(squares, length / side) / 2;
      return this.#pinned ? middle : clamp(middle, half, squares - half);
    };
    this.side = side;
    this.#x = within(this.#x, this.#columns, this.width);
    this.#y = within(this.#y, this.#rows, this.height);
    this.left = Math.round(this.gutter + this.width / 2 - this.#x * side);
    this.top = Math.round(this.height / 2 - this.#y * side);
  }
}

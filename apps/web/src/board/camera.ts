import type { Point } from '@gridquest/core';

/** In CSS pixels: the largest square, and the smallest that a finger can pick out. */
const LARGEST = 72;
const COMFORTABLE = 24;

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

  /** Drags the board by a distance in CSS pixels. */
  pan(x: number, y: number): void {
    this.#x -= (x * this.ratio) / this.side;
    this.#y -= (y * this.ratio) / this.side;
    this.#settle();
  }

  /** Scales the board, keeping the place `about` still. A factor of 0 shows all of it. */
  zoom(factor: number, about: Point = { x: this.#x, y: this.#y }): void {
    const before = this.side;
    this.#wanted = Math.min(Math.max(this.#wanted, this.#fit / this.ratio) * factor, LARGEST);
    this.#settle(about, before);
  }

  /** Brings a square into view with a few around it. `close` also zooms in where squares are too small to make out. */
  reveal({ x, y }: Point, close?: boolean): void {
    if (close && this.side < 10 * this.ratio) {
      this.#wanted = COMFORTABLE;
      this.#x = x;
      this.#y = y;
      this.#settle();
    }
    const slack = (length: number) => Math.max(0, length / this.side / 2 - 3);
    this.#x = clamp(this.#x, x + 0.5 - slack(this.width), x + 0.5 + slack(this.width));
    this.#y = clamp(this.#y, y + 0.5 - slack(this.height), y + 0.5 + slack(this.height));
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
      return clamp(middle, half, squares - half);
    };
    this.side = side;
    this.#x = within(this.#x, this.#columns, this.width);
    this.#y = within(this.#y, this.#rows, this.height);
    this.left = Math.round(this.gutter + this.width / 2 - this.#x * side);
    this.top = Math.round(this.height / 2 - this.#y * side);
  }
}

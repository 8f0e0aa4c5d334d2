import type { Point } from '@gridquest/core';
import type { BoardGame } from './board-game.ts';
import { Camera, clamp } from './camera.ts';
import { followPointers } from './pointer.ts';
import { isSame, STEPS } from './steps.ts';
import type { Pen } from './tiles.ts';

export const ZOOM = 1.5;
const ZOOMS: Record<string, number> = { '+': ZOOM, '=': ZOOM, '-': 1 / ZOOM, 0: 0 };
/** How far the cursor goes with Shift held. */
const LONG_STRIDE = 10;

/** Where a board's cells lie. Lengths and places are measured in cells. */
export interface Tiling {
  readonly width: number;
  readonly height: number;
  centreOf(cell: Point): Point;
  /** The cell may be off the board. */
  cellAt(place: Point): Point;
  /** The nearest cell of the board. */
  within(cell: Point): Point;
}

export function squares(width: number, height: number): Tiling {
  return {
    width,
    height,
    centreOf: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
    cellAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
    within: ({ x, y }) => ({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) }),
  };
}

/**
 * What every board shares: a camera, a cursor, what the pointers and the keys do, and a canvas that is drawn at most
 * once a frame. A subclass says where the cells lie and draws them.
 */
export abstract class BoardView {
  readonly camera = new Camera();
  /** The cell that the person is pointing at. */
  cursor: Point | undefined;
  abstract readonly game: BoardGame;
  abstract readonly tiling: Tiling;
  /** Whether a pinch or the wheel zooms the board. If not, they are left to the page. */
  abstract readonly large: boolean;
  /** The element that takes the focus and holds the canvas. */
  protected surface: HTMLElement | undefined;
  /** The room for labels to the left of the board and below it, in CSS pixels. */
  protected gutter = 0;

  #frame = 0;
  #hasChanged = false;
  #toReveal: [Point, boolean | undefined] | undefined;

  /** Where the keyboard's cursor begins. */
  protected abstract home(): Point;

  /** Draws on a clear canvas. `hasChanged` is false in a frame that only `askForFrame` called for. */
  protected abstract draw(pen: Pen, hasChanged: boolean): void;

  /** Whether a finger that landed at a place and set off by so many pixels makes a step of the game. */
  isSwipe?(from: Point, by: Point): boolean;

  protected attach(surface: HTMLElement): void {
    this.surface = surface;
    followPointers(surface, this);
    surface.addEventListener('focus', () => {
      if (surface.matches(':focus-visible')) this.point(this.cursor ?? this.home(), true);
    });
    new ResizeObserver(this.redraw).observe(surface);
  }

  focus(): void {
    this.surface?.focus({ preventScroll: true });
  }

  /** Forgets the view of the last board. */
  reset(): void {
    this.cursor = this.#toReveal = undefined;
    this.camera.zoom(0);
  }

  /** Brings a cell into view. `close` also zooms in on a board too large to make out. */
  reveal(cell: Point, close?: boolean): void {
    this.#toReveal = [cell, close || this.#toReveal?.[1]];
    this.redraw();
  }

  /** Scales the board, keeping a place still. A factor of 0 shows all of it. */
  zoom(factor: number, about = this.cursor && this.tiling.centreOf(this.cursor)): void {
    this.camera.zoom(factor, about);
    this.redraw();
  }

  /** Moves the cursor, and tells the game. */
  point(cell: Point | undefined, byKeyboard = false): void {
    if (this.game.step || (!byKeyboard && isSame(cell, this.cursor))) return;
    this.cursor = cell;
    if (byKeyboard) this.reveal(cell!, true);
    this.game.point?.(cell, byKeyboard);
    this.redraw();
  }

  tap(cell: Point | undefined, touch: boolean, place: Point): void {
    if (cell) this.game.tap?.(cell, touch, place);
    this.point(cell);
  }

  /** Handles a key, named in lower case, and tells whether it meant anything here. */
  key(key: string, { shiftKey }: { shiftKey: boolean }): boolean {
    const { game } = this;
    const by = STEPS.get(key);
    if (key in ZOOMS) this.zoom(ZOOMS[key]!);
    else if (by && game.step) game.step(by);
    else if (by) {
      const from = this.cursor ?? this.home();
      const far = shiftKey ? LONG_STRIDE : 1;
      // After a button such as Hint, the arrows lead back to the board, where Enter acts on the cursor.
      this.focus();
      this.point(this.tiling.within({ x: from.x + by.x * far, y: from.y + by.y * far }), true);
    } else if ((key === 'enter' || key === ' ') && game.choose) {
      if (this.cursor) game.choose(this.cursor);
      else this.point(this.home(), true);
    } else return false;
    return true;
  }

  readonly redraw = (): void => {
    this.#hasChanged = true;
    this.askForFrame();
  };

  protected askForFrame(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const canvas = this.surface?.querySelector('canvas');
      if (!canvas?.clientWidth) return;
      const hasChanged = this.#hasChanged;
      this.#hasChanged = false;
      this.#aimCamera(canvas);
      this.draw(canvas.getContext('2d')!, hasChanged);
    });
  }

  #aimCamera(canvas: HTMLCanvasElement): void {
    const { camera, tiling } = this;
    const ratio = devicePixelRatio;
    const gutter = Math.round(this.gutter * ratio);
    // Setting a canvas's size also clears it.
    canvas.width = Math.round(canvas.clientWidth * ratio);
    canvas.height = Math.round(canvas.clientHeight * ratio);
    camera.ratio = ratio;
    camera.gutter = gutter;
    camera.frame(tiling.width, tiling.height, Math.max(1, canvas.width - gutter), Math.max(1, canvas.height - gutter));
    if (this.#toReveal) camera.reveal(tiling.centreOf(this.#toReveal[0]), this.#toReveal[1]);
    this.#toReveal = undefined;
  }
}

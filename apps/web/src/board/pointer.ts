import type { Point } from '@gridquest/core';
import type { BoardGame } from './board-game.ts';
import type { Camera } from './camera.ts';
import { distance, gestures, TAP_SLOP } from './gestures.ts';
import type { Scene } from './scene.ts';
import { squaresBetween, stepTowards } from './steps.ts';
import { type DragUse, useOfDrag } from './touch.ts';

/** In CSS pixels: the smallest square of a hunt that a finger may dig, and the size that a smaller one is zoomed to. */
const TAPPABLE = 16;
const ZOOMED_FOR_TAP = 24;

/** What the pointer needs of its board. */
export interface PointedBoard {
  readonly game: BoardGame;
  readonly scene: Scene;
  readonly large: boolean;
  cursor: Point | undefined;
  /** Moves the cursor, and tells the game. */
  point(square: Point | undefined): void;
  redraw(): void;
}

/** Turns what a mouse or a finger does on a board into moves of the game and of the view. */
export class BoardPointer {
  readonly #board: PointedBoard;
  readonly #camera: Camera;
  /** The drag of one finger: where it landed, and what it is for once that is known. */
  #finger: { readonly from: Point; use?: DragUse | undefined } | undefined;
  /** The square that the brush is on, and whether this stroke has painted anything yet. */
  #brushed: Point | undefined;
  #stroking = false;

  constructor(board: PointedBoard, camera: Camera) {
    this.#board = board;
    this.#camera = camera;
  }

  /** Handles every kind of pointer event. */
  readonly onPointer = gestures({
    hover: (at) => this.#board.point(at && this.#squareAt(at)),
    press: (at, touch) => {
      this.#finger = touch ? { from: at } : undefined;
      this.#brushed = undefined;
      this.#stroking = false;
      // A finger that has only just landed may be the first of two.
      if (!touch) this.#brushTo(at);
    },
    drag: (from, to) => this.#drag(from, to),
    release: (at, touch, moved) => {
      if (!moved) this.#tap(at, touch);
      else if (touch ? this.#finger?.use === 'steer' : !this.#camera.zoomed)
        this.#board.game.step?.(stepTowards(moved));
    },
    pinch: (from, to, scale) => {
      if (!this.#board.large) return;
      this.#camera.pan(to.x - from.x, to.y - from.y);
      this.#camera.zoom(scale, this.#camera.locate(to));
      this.#board.redraw();
    },
  });

  /** A browser scrolls the page unless the first move of a touch is cancelled, so this is where a drag is claimed. */
  readonly onTouchMove = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      const { game, scene, large } = this.#board;
      const finger = this.#finger;
      const [touch, second] = event.targetTouches;
      if (!event.cancelable || !finger || !touch) return;
      if (!finger.use && !second && !game.brush) {
        const { x, y } = (event.target as Element).getBoundingClientRect();
        const by = { x: touch.clientX - x - finger.from.x, y: touch.clientY - y - finger.from.y };
        finger.use = useOfDrag(scene, this.#camera, finger.from, by);
      }
      if (second ? large : finger.use !== 'scroll') event.preventDefault();
    },
  };

  #drag(from: Point, to: Point): void {
    const finger = this.#finger;
    const { brush } = this.#board.game;
    if (finger && !finger.use) {
      if (!brush || distance(finger.from, to) <= TAP_SLOP) return;
      finger.use = 'paint';
      this.#brushTo(finger.from);
    }
    if (brush) this.#brushTo(to);
    else if (!finger || finger.use === 'pan') this.#camera.pan(to.x - from.x, to.y - from.y);
    this.#board.redraw();
  }

  #tap(at: Point, touch: boolean): void {
    const board = this.#board;
    const camera = this.#camera;
    const square = this.#squareAt(at);
    this.#brushTo(at);
    if (square) board.game.tap?.(square, touch);
    board.point(square);
    // A dig is too costly to aim at squares smaller than their numbers.
    const side = camera.side / camera.ratio;
    if (!touch || !board.scene.hunt || side >= TAPPABLE) return;
    camera.zoom(ZOOMED_FOR_TAP / side, camera.locate(at), true);
    board.redraw();
  }

  #squareAt(position: Point): Point | undefined {
    const { x, y } = this.#camera.locate(position);
    const { width, height } = this.#board.scene;
    return x >= 0 && y >= 0 && x < width && y < height ? { x: x | 0, y: y | 0 } : undefined;
  }

  #brushTo(position: Point): void {
    const { brush } = this.#board.game;
    const { width, height } = this.#board.scene;
    const place = this.#camera.locate(position);
    const to = { x: Math.floor(place.x), y: Math.floor(place.y) };
    const from = this.#brushed;
    if (!brush) return;
    this.#brushed = to;
    this.#board.cursor = this.#squareAt(position);
    const crossed = from ? squaresBetween(from, to) : [to];
    const squares = crossed.filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
    if (!squares[0]) return;
    brush(squares, !this.#stroking);
    this.#stroking = true;
  }
}

import type { Point } from '@gridquest/core';
import { type BoardGame, BoardView, type Pen, STEPS, squares, type Tiling } from '../../../src/shared.ts';
import { YardPicture } from './picture.ts';
import type { Yard } from './yard.ts';

const TICKS_A_SECOND = 5;
/** Milliseconds. After a longer gap, as in a hidden tab, the crowd carries on where it was. */
const LONGEST_FRAME = 200;

export interface BoardListener {
  isPainting(): boolean;
  /** Uses the chosen tool on some cells. */
  use(cells: Point[]): void;
  /** The keyboard's cursor has come to a cell, or has used the tool on it. */
  describe(cell: Point): void;
  pickTool(number: number): void;
  showsRoutes(): boolean;
  drawn(): void;
}

/** The shared board, with a yard on it. While it runs, its frames drive the ticks. */
export class YardBoard extends BoardView {
  readonly large = false;
  yard: Yard;
  readonly #listener: BoardListener;
  readonly #picture = new YardPicture();
  #isRunning = false;
  #progress = 1;
  #lastFrame = 0;

  constructor(surface: HTMLElement, yard: Yard, listener: BoardListener) {
    super();
    this.yard = yard;
    this.#listener = listener;
    this.attach(surface);
    surface.addEventListener('keydown', (event) => this.#onKey(event));
    surface.addEventListener('blur', () => this.point(undefined));
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
      this.#picture.forget();
      this.redraw();
    });
  }

  get tiling(): Tiling {
    return squares(this.yard.grid.width, this.yard.grid.height);
  }

  get game(): BoardGame {
    const { isPainting, use, describe } = this.#listener;
    const point = (cell: Point | undefined, byKeyboard: boolean) => cell && byKeyboard && describe(cell);
    return isPainting() ? { point, brush: use } : { point, tap: (cell) => use([cell]) };
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  set isRunning(isRunning: boolean) {
    this.#isRunning = isRunning;
    this.#progress = 1;
    this.#lastFrame = performance.now();
    this.redraw();
  }

  protected home(): Point {
    return { x: this.yard.grid.width >> 1, y: this.yard.grid.height >> 1 };
  }

  protected draw(pen: Pen): void {
    if (this.#isRunning) {
      const now = performance.now();
      this.#progress += (Math.min(now - this.#lastFrame, LONGEST_FRAME) / 1000) * TICKS_A_SECOND;
      this.#lastFrame = now;
      for (; this.#progress > 1; this.#progress--) this.yard.tick();
      this.askForFrame();
    }
    const look = { progress: this.#progress, showsRoutes: this.#listener.showsRoutes(), cursor: this.cursor };
    this.#picture.draw(pen, this.camera, this.yard, look);
    this.#listener.drawn();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const listener = this.#listener;
    const by = event.key.startsWith('Arrow') ? STEPS.get(event.key.toLowerCase()) : undefined;
    const usesTool = event.key === 'Enter' || event.key === ' ';
    if (/^[1-9]$/.test(event.key)) listener.pickTool(Number(event.key));
    if (!by && !usesTool) return;
    event.preventDefault();
    const from = this.cursor ?? this.home();
    const to = by ? this.tiling.within({ x: from.x + by.x, y: from.y + by.y }) : from;
    if (usesTool || (event.shiftKey && listener.isPainting())) listener.use([from, to]);
    // The whole yard is always in view, so the cursor needs no revealing.
    this.cursor = to;
    listener.describe(to);
    this.redraw();
  }
}

import type { Point } from '@gridquest/core';
import {
  type BoardGame,
  BoardView,
  distance,
  isSame,
  type Pen,
  STEPS,
  type Tiling,
  ZOOM,
} from '../../../src/shared.ts';
import { byId } from '../page/dom.ts';
import { endsOf, START } from './ends.ts';
import type { MapPicture, Scene } from './picture/map-picture.ts';
import { SMALLEST_SPRITE } from './picture/route.ts';

/** In CSS pixels, how far from an end's middle it can be taken hold of. With Paint on, only its picture counts. */
const GRIP = { move: 22, paint: SMALLEST_SPRITE / 2 };

export interface BoardListener {
  isPainting(): boolean;
  paint(cells: Point[]): void;
  /** Puts an end as near a cell as the unit can stand. */
  place(end: number, cell: Point): void;
  /** Moves an end one step, and gives where it now is. */
  step(end: number, by: Point): Point;
  /** A stroke, a drag or a key press is over. `spoken` is the cell to tell a screen reader about. */
  finish(spoken?: Point): void;
  /** Called once a frame, for what to draw. */
  scene(): Scene;
}

/** The shared board, with a map's picture on it and ends that can be moved. */
export class MapBoard extends BoardView {
  readonly large = true;
  readonly #listener: BoardListener;
  #picture!: MapPicture;
  /** Where the ends were last drawn. */
  #ends: Point[] = [];
  #unitSize = 1;
  /** The goal that the Goal button is on. It is the one reached, except while the button has the focus. */
  #goal = 1;

  constructor(listener: BoardListener) {
    super();
    this.#listener = listener;
  }

  get tiling(): Tiling {
    return this.#picture.geometry;
  }

  get game(): BoardGame {
    const { isPainting, paint, finish } = this.#listener;
    const grab = (place: Point) => this.#grab(place);
    if (isPainting()) return { grab, brush: paint, finish };
    return { grab, tap: (_cell, _touch, place) => this.#placeAt(this.#nearest(place, 1), place), finish };
  }

  /** Shows the whole of another map. */
  show(picture: MapPicture): void {
    if (!this.surface) this.#listen();
    this.#picture = picture;
    this.reset();
    byId('view').style.setProperty('--shape', `${picture.geometry.width / picture.geometry.height}`);
  }

  protected home(): Point {
    return this.#ends[START] ?? { x: 0, y: 0 };
  }

  protected draw(pen: Pen): void {
    const scene = this.#listener.scene();
    const { camera, cursor } = this;
    this.#picture.draw(pen, camera, scene);
    this.#unitSize = scene.size;
    this.#ends = endsOf(scene.world);
    this.#goal = Math.min(this.#goal, scene.world.ends.length);
    const reached = scene.answer.result.path?.at(-1);
    if (reached && document.activeElement !== byId('goal'))
      this.#goal = 1 + scene.world.ends.findIndex((end) => isSame(end, reached));
    for (const [id, end] of Object.entries({ start: START, goal: this.#goal })) {
      const { x, y } = this.#middleOf(end);
      const position = [camera.left + x * camera.side, camera.top + y * camera.side];
      byId(id).style.translate = position.map((length) => `${length / camera.ratio}px`).join(' ');
    }
    const isOverEnd = cursor !== undefined && this.#grab(this.tiling.centreOf(cursor)) !== undefined;
    this.surface!.toggleAttribute('data-over-end', isOverEnd);
    this.surface!.toggleAttribute('data-zoomed', camera.zoomed);
  }

  #listen(): void {
    const surface = byId('board');
    this.attach(surface);
    surface.addEventListener('keydown', (event) => this.#onKey(event));
    surface.addEventListener('blur', () => this.point(undefined));
    byId('zoom-in').addEventListener('click', () => this.zoom(ZOOM));
    byId('zoom-out').addEventListener('click', () => this.zoom(1 / ZOOM));
    byId('fit').addEventListener('click', () => this.zoom(0));
    this.#listenOnEnd(byId('start'), () => START);
    this.#listenOnEnd(byId('goal'), () => this.#goal);
  }

  /** The start and a goal each have a button over them, for the keyboard to focus. */
  #listenOnEnd(button: HTMLElement, end: () => number): void {
    button.addEventListener('focus', () => this.reveal(this.#ends[end()] ?? this.home(), true));
    button.addEventListener('keydown', (event) => {
      const by = arrowOf(event);
      if (!by) return;
      event.preventDefault();
      const cell = this.#listener.step(end(), by);
      this.#listener.finish(cell);
      this.reveal(cell, true);
    });
  }

  /** The place in the middle of the unit, as it stands on an end. */
  #middleOf(end: number): Point {
    const { x, y } = this.tiling.centreOf(this.#ends[end] ?? this.home());
    const shift = (this.#unitSize - 1) / 2;
    return { x: x + shift, y: y + shift };
  }

  /** Of the ends from number `first` on, the nearest to a place. A goal wins a tie with the start. */
  #nearest(place: Point, first: number): number {
    let nearest = first;
    for (let end = first + 1; end < this.#ends.length; end++) {
      if (distance(this.#middleOf(end), place) <= distance(this.#middleOf(nearest), place)) nearest = end;
    }
    return nearest;
  }

  #placeAt(end: number, { x, y }: Point): void {
    const shift = (this.#unitSize - 1) / 2;
    this.#listener.place(end, this.tiling.within(this.tiling.cellAt({ x: x - shift, y: y - shift })));
  }

  #grab(from: Point): ((to: Point) => void) | undefined {
    const grip = this.#listener.isPainting() ? GRIP.paint : GRIP.move;
    const reach = Math.max((grip * this.camera.ratio) / this.camera.side, this.#unitSize / 2);
    const end = this.#nearest(from, START);
    const { x, y } = this.#middleOf(end);
    if (distance({ x, y }, from) > reach) return undefined;
    // Taking hold of an end off centre does not move it.
    return (to) => this.#placeAt(end, { x: x + to.x - from.x, y: y + to.y - from.y });
  }

  #onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const listener = this.#listener;
    const key = event.key.toLowerCase();
    const by = arrowOf(event);
    const from = this.cursor ?? this.home();
    const to = by ? this.tiling.within({ x: from.x + by.x, y: from.y + by.y }) : from;
    const usesTool = key === 'enter' || key === ' ';
    if (by ? event.shiftKey : usesTool && listener.isPainting()) listener.paint([from, to]);
    else if (usesTool || key === 'g') listener.place(this.#nearest(this.tiling.centreOf(to), 1), to);
    else if (key === 's') listener.place(START, to);
    else if (!by) {
      // The board's own keys zoom. Its W, A and D are left out, since S is taken here.
      if (!STEPS.has(key) && this.key(key, event)) event.preventDefault();
      return;
    }
    event.preventDefault();
    this.point(to, true);
    listener.finish(to);
  }
}

function arrowOf({ key, altKey, metaKey }: KeyboardEvent): Point | undefined {
  return key.startsWith('Arrow') && !altKey && !metaKey ? STEPS.get(key.toLowerCase()) : undefined;
}

import type { Point } from '@gridquest/core';
import {
  type BoardGame,
  BoardView,
  distance,
  isSame,
  type Layout,
  type Pen,
  STEPS,
  ZOOM,
} from '../../../src/shared.ts';
import { byId } from '../page/dom.ts';
import type { MapPicture, Scene } from './picture/map-picture.ts';

/** In CSS pixels, how far from an end's middle it can be taken hold of. */
const GRIP = 22;
const ENDS = ['start', 'goal'] as const;

export type End = (typeof ENDS)[number];

export interface BoardListener {
  isPainting(): boolean;
  paint(cells: Point[]): void;
  /** `isExact` is for a step by key, which must be able to cross a wall. */
  place(end: End, cell: Point, isExact?: boolean): void;
  /** A stroke, a drag or a key press is over. `spoken` is the cell to tell a screen reader about. */
  finish(spoken?: Point): void;
  undo(): void;
  /** Called once a frame, for what to draw. */
  scene(): Scene;
}

/** The shared board, with a map's picture on it and two ends that can be moved. */
export class MapBoard extends BoardView {
  readonly large = true;
  readonly #listener: BoardListener;
  #picture!: MapPicture;
  #ends: Record<End, Point> = { start: { x: 0, y: 0 }, goal: { x: 0, y: 0 } };
  #unitSize = 1;

  constructor(listener: BoardListener) {
    super();
    this.#listener = listener;
  }

  get layout(): Layout {
    return this.#picture.geometry;
  }

  get game(): BoardGame {
    const { isPainting, paint, finish } = this.#listener;
    if (isPainting()) return { brush: paint, finish };
    return { tap: (_cell, _touch, place) => this.#placeAt('goal', place), grab: (place) => this.#grab(place), finish };
  }

  /** Shows the whole of another map. */
  show(picture: MapPicture): void {
    if (!this.surface) this.#listen();
    this.#picture = picture;
    this.reset();
    byId('view').style.setProperty('--shape', `${picture.geometry.width / picture.geometry.height}`);
  }

  protected home(): Point {
    return this.#ends.start;
  }

  protected draw(pen: Pen): void {
    const scene = this.#listener.scene();
    const { left, top, side, ratio } = this.camera;
    this.#picture.draw(pen, this.camera, scene);
    this.surface!.toggleAttribute('data-zoomed', this.camera.zoomed);
    this.#unitSize = scene.size;
    this.#ends = { start: scene.world.start, goal: scene.answer.result.path?.at(-1) ?? scene.world.ends[0]! };
    for (const end of ENDS) {
      const { x, y } = this.#middleOf(this.#ends[end]);
      byId(end).toggleAttribute('data-pointed', isSame(this.cursor, this.#ends[end]));
      byId(end).style.translate = `${(left + x * side) / ratio}px ${(top + y * side) / ratio}px`;
    }
  }

  #listen(): void {
    const surface = byId('board');
    this.attach(surface);
    surface.addEventListener('keydown', (event) => this.#onKey(event));
    surface.addEventListener('blur', () => this.point(undefined));
    byId('zoom-in').addEventListener('click', () => this.zoom(ZOOM));
    byId('zoom-out').addEventListener('click', () => this.zoom(1 / ZOOM));
    byId('fit').addEventListener('click', () => this.zoom(0));
    // Each end has a button over it, for the keyboard to focus.
    for (const end of ENDS) {
      const handle = byId(end);
      handle.addEventListener('focus', () => this.reveal(this.#ends[end], true));
      handle.addEventListener('keydown', (event) => {
        const cell = this.#stepFrom(this.#ends[end], event);
        if (!cell) return;
        event.preventDefault();
        this.#ends = { ...this.#ends, [end]: cell };
        this.#listener.place(end, cell, true);
        this.#listener.finish(cell);
        this.reveal(cell, true);
      });
    }
  }

  /** The place in the middle of a unit that stands on a cell. */
  #middleOf(cell: Point): Point {
    const { x, y } = this.layout.centreOf(cell);
    const shift = (this.#unitSize - 1) / 2;
    return { x: x + shift, y: y + shift };
  }

  #placeAt(end: End, { x, y }: Point): void {
    const shift = (this.#unitSize - 1) / 2;
    this.#listener.place(end, this.layout.within(this.layout.cellAt({ x: x - shift, y: y - shift })));
  }

  #grab(from: Point): ((to: Point) => void) | undefined {
    const reach = (GRIP * this.camera.ratio) / this.camera.side;
    const end = ENDS.findLast((each) => distance(this.#middleOf(this.#ends[each]), from) <= reach);
    if (!end) return undefined;
    // Taking hold of an end off centre does not move it.
    const { x, y } = this.#middleOf(this.#ends[end]);
    return (to) => this.#placeAt(end, { x: x + to.x - from.x, y: y + to.y - from.y });
  }

  #stepFrom({ x, y }: Point, { key, altKey, metaKey }: KeyboardEvent): Point | undefined {
    const step = key.startsWith('Arrow') && !altKey && !metaKey ? STEPS.get(key.toLowerCase()) : undefined;
    return step && this.layout.within({ x: x + step.x, y: y + step.y });
  }

  #onKey(event: KeyboardEvent): void {
    const listener = this.#listener;
    const key = event.key.toLowerCase();
    const cell = this.cursor ?? this.home();
    const next = this.#stepFrom(cell, event);
    const isUse = key === 'enter' || key === ' ';
    if (event.altKey || ((event.ctrlKey || event.metaKey) && (key !== 'z' || event.shiftKey))) return;
    if (next && event.shiftKey) listener.paint([cell, next]);
    else if (isUse && listener.isPainting()) listener.paint([cell]);
    else if (isUse || key === 'g') listener.place('goal', cell);
    else if (key === 's') listener.place('start', cell);
    else if (key === 'z') listener.undo();
    else if (!next && (STEPS.has(key) || !this.key(key, event))) return;
    event.preventDefault();
    // The zoom keys leave the view as they have set it.
    if (next || /^[a-z ]/.test(key)) this.point(next ?? cell, true);
    listener.finish(next ?? cell);
  }
}

import type { Point } from '@gridquest/core';
import { Camera, clamp, gestures, pansBoard, STEPS, squaresBetween } from '../../../src/shared.ts';
import { byId } from '../page/dom.ts';
import type { MapPicture, Scene } from './picture/map-picture.ts';

const ZOOM_STEP = 1.5;
/** The wheel zooms by this factor for each pixel that it turns, up to so many pixels an event. */
const ZOOM_PER_PIXEL = 1.01;
const MOST_WHEEL_PIXELS = 25;
const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const;

export type End = 'start' | 'goal';

export interface BoardListener {
  isPainting(): boolean;
  paint(cells: Point[]): void;
  /** `isExact` is for a step by key, which must be able to cross a wall. */
  place(end: End, cell: Point, isExact?: boolean): void;
  /** A stroke, a drag or a key press is over. `spoken` is the cell to tell a screen reader about. */
  finish(spoken?: Point): void;
  undo(): void;
  redraw(): void;
}

/** The view of the map: its camera, and what the pointer, fingers and keys do there. */
export class Board {
  /** The cell under the mouse or the keyboard's cursor. */
  cursor: Point | undefined;
  readonly #element = byId('board');
  readonly #listener: BoardListener;
  #camera = new Camera();
  #picture: MapPicture | undefined;
  #ends: Record<End, Point> = { start: { x: 0, y: 0 }, goal: { x: 0, y: 0 } };
  #unitSize = 1;
  /** The drag of one finger: where it landed, and whether it pans once that is known. */
  #finger: { readonly from: Point; pans?: boolean } | undefined;

  constructor(listener: BoardListener) {
    const element = this.#element;
    this.#listener = listener;
    const onPointer = this.#pointerHandler();
    for (const type of POINTER_EVENTS) element.addEventListener(type, (event) => this.#picture && onPointer(event));
    element.addEventListener('pointercancel', () => listener.finish());
    element.addEventListener('touchmove', (event) => this.#claimDrag(event), { passive: false });
    element.addEventListener('keydown', (event) => this.#picture && this.#key(event));
    element.addEventListener('focus', () => element.matches(':focus-visible') && this.#point(this.#ends.start));
    element.addEventListener('blur', () => this.#point(undefined));
    element.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    for (const end of ['start', 'goal'] as const) this.#attachHandle(end);
    byId('zoom-in').addEventListener('click', () => this.#zoom(ZOOM_STEP));
    byId('zoom-out').addEventListener('click', () => this.#zoom(1 / ZOOM_STEP));
    byId('fit').addEventListener('click', () => this.#zoom(0));
    new ResizeObserver(() => listener.redraw()).observe(element);
  }

  /** Shows the whole of another map. */
  show(picture: MapPicture): void {
    this.#picture = picture;
    this.#camera = new Camera();
    this.cursor = undefined;
    byId('view').style.setProperty('--shape', `${picture.geometry.width / picture.geometry.height}`);
  }

  draw(scene: Scene): void {
    const [element, camera, picture] = [this.#element, this.#camera, this.#picture!];
    const [width, height] = [element.clientWidth, element.clientHeight].map((css) =>
      Math.round(css * devicePixelRatio),
    );
    if (!width || !height) return;
    camera.ratio = devicePixelRatio;
    camera.frame(picture.geometry.width, picture.geometry.height, width, height);
    picture.draw(element.querySelector('canvas')!, camera, scene);
    element.toggleAttribute('data-zoomed', camera.zoomed);

    this.#unitSize = scene.size;
    this.#ends = { start: scene.world.start, goal: scene.answer.result.path?.at(-1) ?? scene.world.ends[0]! };
    for (const end of ['start', 'goal'] as const) {
      const { x, y } = this.#positionOf(this.#ends[end]);
      byId(end).style.translate = `${x}px ${y}px`;
    }
  }

  /** In CSS pixels, the middle of a unit that stands on a cell. */
  #positionOf(cell: Point): Point {
    const { left, top, side, ratio } = this.#camera;
    const { x, y } = this.#picture!.geometry.centreOf(cell);
    const shift = (this.#unitSize - 1) / 2;
    return { x: (left + (x + shift) * side) / ratio, y: (top + (y + shift) * side) / ratio };
  }

  /** The cell under a position. With a `size`, the top left cell of a unit whose middle is there. */
  #cellAt(position: Point, size = 1): Point {
    const { x, y } = this.#camera.locate(position);
    return this.#picture!.geometry.cellAt({ x: x - (size - 1) / 2, y: y - (size - 1) / 2 });
  }

  #pointerHandler(): (event: PointerEvent) => void {
    const listener = this.#listener;
    const pan = (from: Point, to: Point) => {
      this.#camera.pan(to.x - from.x, to.y - from.y);
      listener.redraw();
    };
    const hover = (at: Point | undefined) => {
      const cell = at && this.#cellAt(at);
      this.cursor = cell && this.#picture!.grid.contains(cell) ? cell : undefined;
      listener.redraw();
    };
    return gestures({
      hover,
      press: (at, touch) => {
        this.#finger = touch ? { from: at } : undefined;
        // A first finger may be the start of a pinch, so it paints only once it moves or lifts.
        if (listener.isPainting() && !touch) listener.paint([this.#cellAt(at)]);
      },
      drag: (from, to, touch) => {
        if (!listener.isPainting()) return pan(from, to);
        listener.paint([this.#cellAt(from), ...squaresBetween(this.#cellAt(from), this.#cellAt(to))]);
        if (!touch) hover(to);
      },
      release: (at, _touch, moved) => {
        if (listener.isPainting()) listener.paint([this.#cellAt(at)]);
        else if (!moved && this.#picture!.grid.contains(this.#cellAt(at))) this.#placeAt('goal', at);
        listener.finish();
      },
      pinch: (from, to, scale) => {
        listener.finish();
        this.#camera.zoom(scale, this.#camera.locate(from));
        pan(from, to);
      },
    });
  }

  /** A browser scrolls the page unless the first move of a touch is cancelled. */
  #claimDrag(event: TouchEvent): void {
    const finger = this.#finger;
    const [touch, second] = event.targetTouches;
    if (!event.cancelable || !finger || !touch) return;
    const { x, y } = this.#element.getBoundingClientRect();
    const by = { x: touch.clientX - x - finger.from.x, y: touch.clientY - y - finger.from.y };
    finger.pans ??= pansBoard(this.#camera, by);
    if (second || finger.pans) event.preventDefault();
  }

  #placeAt(end: End, position: Point): void {
    this.#listener.place(end, this.#picture!.geometry.within(this.#cellAt(position, this.#unitSize)));
  }

  /** Each end has a button over it, which gives a finger something to hold and the keyboard something to focus. */
  #attachHandle(end: End): void {
    const handle = byId(end);
    /** From the pointer to the middle of the end, so that taking hold of it off centre does not move it. */
    let grip: Point = { x: 0, y: 0 };
    handle.addEventListener('pointerdown', ({ pointerId, clientX, clientY }) => {
      const { x, y } = this.#positionOf(this.#ends[end]);
      grip = { x: x - clientX, y: y - clientY };
      handle.setPointerCapture(pointerId);
    });
    handle.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
      if (handle.hasPointerCapture(pointerId)) this.#placeAt(end, { x: clientX + grip.x, y: clientY + grip.y });
    });
    handle.addEventListener('lostpointercapture', () => this.#listener.finish());
    handle.addEventListener('focus', () => handle.matches(':focus-visible') && this.#reveal(this.#ends[end]));
    handle.addEventListener('keydown', (event) => {
      const cell = this.#stepFrom(this.#ends[end], event);
      if (!cell) return;
      event.preventDefault();
      this.#ends = { ...this.#ends, [end]: cell };
      this.#listener.place(end, cell, true);
      this.#listener.finish(cell);
      this.#reveal(cell);
    });
  }

  #stepFrom({ x, y }: Point, { key, altKey, metaKey }: KeyboardEvent): Point | undefined {
    const step = key.startsWith('Arrow') && !altKey && !metaKey ? STEPS.get(key.toLowerCase()) : undefined;
    return step && this.#picture!.geometry.within({ x: x + step.x, y: y + step.y });
  }

  #key(event: KeyboardEvent): void {
    const listener = this.#listener;
    const key = event.key.toLowerCase();
    const cell = this.cursor ?? this.#ends.start;
    const next = this.#stepFrom(cell, event);
    const useTool = () => (listener.isPainting() ? listener.paint([cell]) : listener.place('goal', cell));
    const actions: Record<string, () => void> = {
      enter: useTool,
      ' ': useTool,
      s: () => listener.place('start', cell),
      g: () => listener.place('goal', cell),
      z: () => listener.undo(),
      '+': () => this.#zoom(ZOOM_STEP),
      '=': () => this.#zoom(ZOOM_STEP),
      0: () => this.#zoom(0),
      '-': () => this.#zoom(1 / ZOOM_STEP),
    };
    const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && (key !== 'z' || event.shiftKey));
    if (isBrowsers || !(next || actions[key])) return;
    event.preventDefault();
    if (next && event.shiftKey) listener.paint([cell, next]);
    actions[key]?.();
    this.#point(next ?? cell);
    listener.finish(next ?? cell);
  }

  #point(cell: Point | undefined): void {
    this.cursor = cell;
    if (cell) this.#reveal(cell);
    this.#listener.redraw();
  }

  #reveal(cell: Point): void {
    if (!this.#picture) return;
    const { x, y } = this.#picture.geometry.centreOf(cell);
    this.#camera.reveal({ x: x - 0.5, y: y - 0.5 }, true);
    this.#listener.redraw();
  }

  /** A plain turn of the wheel scrolls the page. A touchpad's pinch arrives as the wheel with Ctrl. */
  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.#zoom(
      ZOOM_PER_PIXEL ** -clamp(event.deltaY, -MOST_WHEEL_PIXELS, MOST_WHEEL_PIXELS),
      this.#camera.locate({ x: event.offsetX, y: event.offsetY }),
    );
  }

  #zoom(factor: number, about = this.cursor && this.#picture!.geometry.centreOf(this.cursor)): void {
    this.#camera.zoom(factor, about);
    this.#listener.redraw();
  }
}

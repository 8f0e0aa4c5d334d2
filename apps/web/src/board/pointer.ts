import type { Point } from '@gridquest/core';
import { clamp } from './camera.ts';
import { distance, gestures, TAP_SLOP } from './gestures.ts';
import { isSame, squaresBetween, stepTowards } from './steps.ts';
import { pansBoard } from './touch.ts';
import type { BoardView } from './view.ts';

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const;
/** The wheel zooms by this factor for each pixel that it turns, up to so many pixels an event. */
const ZOOM_PER_PIXEL = 1.01;
const MOST_WHEEL_PIXELS = 25;

/** What one finger's drag does. Only `'scroll'` is left to the browser. */
type DragUse = 'paint' | 'steer' | 'pan' | 'scroll';

/** Turns what a mouse or a finger does on a board into moves of the game and of the view. */
export function followPointers(surface: HTMLElement, view: BoardView): void {
  const { camera } = view;
  /** The drag of one finger: where it landed, and what it is for once that is known. */
  let finger: { readonly from: Point; use?: DragUse } | undefined;
  /** Moves what the pointer has taken hold of. */
  let carry: ((to: Point) => void) | undefined;
  /** The cell that the brush is on, and whether this stroke has painted anything yet. */
  let brushed: Point | undefined;
  let isStroking = false;

  const cellAt = (position: Point) => view.tiling.cellAt(camera.locate(position));
  const onBoard = (cell: Point) => (isSame(view.tiling.within(cell), cell) ? cell : undefined);

  function brushTo(position: Point): void {
    const { brush } = view.game;
    if (!brush) return;
    const to = cellAt(position);
    const cells = (brushed ? squaresBetween(brushed, to) : [to]).filter(onBoard);
    brushed = to;
    view.cursor = onBoard(to);
    if (!cells[0]) return;
    brush(cells, !isStroking);
    isStroking = true;
  }

  const onPointer = gestures({
    hover: (at) => view.point(at && onBoard(cellAt(at))),
    press(at, touch) {
      finger = touch ? { from: at } : undefined;
      carry = view.game.grab?.(camera.locate(at));
      brushed = undefined;
      isStroking = false;
      // A finger that has only just landed may be the first of two.
      if (!touch && !carry) brushTo(at);
    },
    drag(from, to) {
      const { brush } = view.game;
      if (carry) return carry(camera.locate(to));
      if (finger && !finger.use) {
        if (!brush || distance(finger.from, to) <= TAP_SLOP) return;
        finger.use = 'paint';
        brushTo(finger.from);
      }
      if (brush) brushTo(to);
      else if (!finger || finger.use === 'pan') camera.pan(to.x - from.x, to.y - from.y);
      view.redraw();
    },
    release(at, touch, moved) {
      if (carry) return;
      if (!moved) {
        brushTo(at);
        view.tap(onBoard(cellAt(at)), touch, camera.locate(at));
      } else if (touch ? finger?.use === 'steer' : !camera.zoomed) view.game.step?.(stepTowards(moved));
    },
    pinch(from, to, scale) {
      if (!view.large) return;
      camera.pan(to.x - from.x, to.y - from.y);
      view.zoom(scale, camera.locate(to));
    },
  });

  /**
   * A browser scrolls the page unless the first move of a touch is cancelled, so this is where a drag is claimed. It
   * goes only by what is on show, and never by the focus, so the same swipe always does the same thing.
   */
  function onTouchMove(event: TouchEvent): void {
    const [touch, second] = event.targetTouches;
    if (!event.cancelable || !finger || !touch) return;
    if (!finger.use && !second && !carry && !view.game.brush) {
      const { x, y } = surface.getBoundingClientRect();
      const by = { x: touch.clientX - x - finger.from.x, y: touch.clientY - y - finger.from.y };
      if (view.isSwipe?.(camera.locate(finger.from), by)) finger.use = 'steer';
      else finger.use = pansBoard(camera, by) ? 'pan' : 'scroll';
    }
    if (second ? view.large : finger.use !== 'scroll') event.preventDefault();
  }

  /** A plain turn of the wheel always scrolls the page. A touchpad's pinch arrives as the wheel with Ctrl. */
  function onWheel(event: WheelEvent): void {
    if (!view.large || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const about = camera.locate({ x: event.offsetX, y: event.offsetY });
    view.zoom(ZOOM_PER_PIXEL ** -clamp(event.deltaY, -MOST_WHEEL_PIXELS, MOST_WHEEL_PIXELS), about);
  }

  for (const type of POINTER_EVENTS) surface.addEventListener(type, onPointer);
  for (const type of ['pointerup', 'pointercancel']) surface.addEventListener(type, () => view.game.finish?.());
  surface.addEventListener('touchmove', onTouchMove, { passive: false });
  surface.addEventListener('wheel', onWheel, { passive: false });
}

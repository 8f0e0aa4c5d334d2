import type { Grid, Point } from '@gridquest/core';
import { clamp, gestures, STEPS, squaresBetween } from '../../../src/shared.ts';

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const;

export interface BrushActions {
  paint(cell: Point): void;
  /** The cursor moved or painted, or is `undefined` because it left. */
  point(cell: Point | undefined, byKeyboard: boolean): void;
  /** A digit was pressed. */
  pick(tool: number): void;
}

/** Turns the pointer and the keys on an element into strokes over a grid that fills it. */
export function attachBrush(element: HTMLElement, grid: Grid, actions: BrushActions): void {
  let cursor: Point = { x: grid.width >> 1, y: grid.height >> 1 };

  const within = ({ x, y }: Point): Point => ({
    x: clamp(Math.floor(x), 0, grid.width - 1),
    y: clamp(Math.floor(y), 0, grid.height - 1),
  });
  const cellAt = ({ x, y }: Point): Point =>
    within({ x: (x / element.clientWidth) * grid.width, y: (y / element.clientHeight) * grid.height });

  function hover(at: Point | undefined): void {
    if (at) cursor = cellAt(at);
    actions.point(at && cursor, false);
  }

  const onPointer = gestures({
    hover,
    // A first finger may be one of two that scroll the page, so it paints only once it moves or lifts.
    press: (at, touch) => touch || actions.paint(cellAt(at)),
    drag(from, to, touch) {
      for (const cell of [cellAt(from), ...squaresBetween(cellAt(from), cellAt(to))]) actions.paint(cell);
      if (!touch) hover(to);
    },
    release: (at) => actions.paint(cellAt(at)),
    // Two fingers are left to the browser.
    pinch() {},
  });
  for (const type of POINTER_EVENTS) element.addEventListener(type, onPointer);
  element.addEventListener('blur', () => actions.point(undefined, false));
  element.addEventListener('focus', () => element.matches(':focus-visible') && actions.point(cursor, true));
  element.addEventListener('keydown', (event) => {
    const { key } = event;
    const step = key.startsWith('Arrow') ? STEPS.get(key.toLowerCase()) : undefined;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (/^\d$/.test(key)) return actions.pick(Number(key));
    if (!step && key !== 'Enter' && key !== ' ') return;
    event.preventDefault();
    if (!step || event.shiftKey) actions.paint(cursor);
    if (step) cursor = within({ x: cursor.x + step.x, y: cursor.y + step.y });
    if (step && event.shiftKey) actions.paint(cursor);
    actions.point(cursor, true);
  });
}

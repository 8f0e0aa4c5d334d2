import type { Grid, Point } from '@gridquest/core';

const WAYS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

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
  let isPainting = false;

  const within = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(grid.width - 1, Math.floor(x))),
    y: Math.max(0, Math.min(grid.height - 1, Math.floor(y))),
  });

  function moveTo({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = element.getBoundingClientRect();
    const from = cursor;
    cursor = within({ x: ((clientX - left) / width) * grid.width, y: ((clientY - top) / height) * grid.height });
    // A fast pointer skips cells, which would leave gaps in a wall.
    const steps = isPainting ? Math.max(Math.abs(cursor.x - from.x), Math.abs(cursor.y - from.y)) : 0;
    for (let step = 1; step <= steps; step++) {
      const along = (start: number, end: number) => Math.round(start + ((end - start) * step) / steps);
      actions.paint({ x: along(from.x, cursor.x), y: along(from.y, cursor.y) });
    }
    actions.point(cursor, false);
  }

  element.addEventListener('pointerdown', (event) => {
    // The first touch may be a scroll, and only gives the yard the focus.
    if (event.button !== 0 || (event.pointerType === 'touch' && document.activeElement !== element)) return;
    element.setPointerCapture(event.pointerId);
    isPainting = false;
    moveTo(event);
    isPainting = true;
    actions.paint(cursor);
  });
  element.addEventListener('pointermove', (event) => event.isPrimary && moveTo(event));
  element.addEventListener('lostpointercapture', () => {
    isPainting = false;
  });
  element.addEventListener('pointerleave', () => actions.point(undefined, false));
  element.addEventListener('blur', () => actions.point(undefined, false));
  element.addEventListener('focus', () => element.matches(':focus-visible') && actions.point(cursor, true));
  element.addEventListener('keydown', (event) => {
    const { key } = event;
    const way = WAYS[key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (/^\d$/.test(key)) return actions.pick(Number(key));
    if (!way && key !== 'Enter' && key !== ' ') return;
    event.preventDefault();
    if (!way || event.shiftKey) actions.paint(cursor);
    if (way) cursor = within({ x: cursor.x + way.x, y: cursor.y + way.y });
    if (way && event.shiftKey) actions.paint(cursor);
    actions.point(cursor, true);
  });
}

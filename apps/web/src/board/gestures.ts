import type { Point } from '@gridquest/core';

/** What a person did with a pointer. Positions are CSS pixels from the board's top left. A pen counts as touch. */
export interface GestureListener {
  /** The mouse is over the board with no button down, or has left it. */
  hover(at: Point | undefined): void;
  /** The main button or a first finger went down. */
  press(at: Point, touch: boolean): void;
  drag(from: Point, to: Point, touch: boolean): void;
  /** `moved` is how far the pointer came, or nothing for a tap. */
  release(at: Point, touch: boolean, moved?: Point): void;
  /** Two fingers, or another button, moved the view. */
  pinch(from: Point, to: Point, scale: number): void;
}

/** A pointer that strays no more CSS pixels than this has tapped. */
export const TAP_SLOP = 8;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Makes one handler for all of a board's pointer events. */
export function gestures(listener: GestureListener): (event: PointerEvent) => void {
  const down = new Map<number, Point>();
  /** Where the gesture began, while it is still one finger or the main button. */
  let origin: Point | undefined;
  let dragged = false;
  return (event) => {
    const { type, pointerId } = event;
    const at = { x: event.offsetX, y: event.offsetY };
    const touch = event.pointerType !== 'mouse';
    const before = down.get(pointerId);
    if (type === 'pointerdown') {
      (event.target as Element).setPointerCapture(pointerId);
      down.set(pointerId, at);
      dragged = false;
      origin = down.size > 1 || event.button ? undefined : at;
      if (origin) listener.press(at, touch);
    } else if (!before) {
      if (!touch) listener.hover(type === 'pointermove' ? at : undefined);
    } else if (type === 'pointermove') {
      const other = [...down].find(([id]) => id !== pointerId)?.[1];
      if (origin) {
        dragged ||= distance(origin, at) > TAP_SLOP;
        listener.drag(before, at, touch);
      } else if (other) {
        const midway = ({ x, y }: Point) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
        listener.pinch(midway(before), midway(at), distance(at, other) / distance(before, other) || 1);
      } else listener.pinch(before, at, 1);
      down.set(pointerId, at);
    } else {
      down.delete(pointerId);
      if (origin && type === 'pointerup') {
        listener.release(at, touch, dragged ? { x: at.x - origin.x, y: at.y - origin.y } : undefined);
      }
      origin = undefined;
    }
  };
}

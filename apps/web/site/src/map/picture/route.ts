import { type Point, WALL } from '@gridquest/core';
import { stamp } from '../../../../src/shared.ts';
import type { Answer } from '../queries.ts';
import type { World } from '../world.ts';
import { type Frame, INKS } from './frame.ts';
import { addArc } from './steps.ts';

/** In CSS pixels. However far out the view is, the ends stay large enough to find. */
export const SMALLEST_SPRITE = 26;

/** With a smoothed route, the route that it came from is drawn faintly under it. */
export function drawRoute(frame: Frame, { result, smoothed }: Answer, size: number): void {
  if (!result.path) return;
  const width = frame.length(0.2, 2.5);
  if (smoothed) frame.stroke(trace(frame, result.path, size).lines, `${INKS.dark}80`, width / 2, [0, width]);
  const { lines, jumps } = trace(frame, smoothed?.path ?? result.path, size);
  frame.stroke(lines, INKS.light, width + frame.length(0.12, 2.5));
  frame.stroke(lines, INKS.route, width);
  frame.stroke(jumps, INKS.route, width, [0, width * 1.7]);

  const bends = new Path2D();
  for (const point of smoothed?.path ?? []) {
    const { x, y } = frame.centreOf(point, size);
    bends.moveTo(x + width, y);
    bends.arc(x, y, width, 0, 2 * Math.PI);
  }
  frame.fill(bends, INKS.light);
  frame.stroke(bends, INKS.route, width / 2);
}

function trace(frame: Frame, path: readonly Point[], size: number): { lines: Path2D; jumps: Path2D } {
  const { grid, geometry, camera } = frame;
  const [lines, jumps] = [new Path2D(), new Path2D()];
  for (const [at, cell] of path.entries()) {
    const before = path[at - 1];
    const to = frame.centreOf(cell, size);
    if (!before) {
      lines.moveTo(to.x, to.y);
      continue;
    }
    const from = frame.centreOf(before, size);
    if (size === 1 && !geometry.areNeighbours(before, cell) && grid.getStep(before, cell) !== WALL) {
      addArc(jumps, from, to);
      lines.moveTo(to.x, to.y);
      continue;
    }
    const offset = geometry.offsetBetween(before, cell);
    const end = { x: from.x + offset.x * camera.side, y: from.y + offset.y * camera.side };
    lines.lineTo(end.x, end.y);
    if (Math.hypot(end.x - to.x, end.y - to.y) < camera.side) continue;
    // The step left by one edge of a wrapped map, and comes in again by the other.
    lines.moveTo(to.x - offset.x * camera.side, to.y - offset.y * camera.side);
    lines.lineTo(to.x, to.y);
  }
  return { lines, jumps };
}

export function drawEnds(frame: Frame, { start, ends }: World, size: number): void {
  const draw = (cell: Point, sprite: 'hero' | 'end') => {
    const { x, y } = frame.centreOf(cell, size);
    const footprint = new Path2D();
    frame.outline(footprint, cell, size);
    frame.fill(footprint, `${INKS.light}b0`);
    frame.stroke(footprint, INKS.route, frame.length(0.06, 1));
    stamp(frame.pen, sprite, x, y, frame.length(size === 1 ? 1.3 : size, SMALLEST_SPRITE));
  };
  for (const end of ends) if (frame.shows(end)) draw(end, 'end');
  draw(start, 'hero');
}

export function drawCursor(frame: Frame, cell: Point, brush: number): void {
  const path = new Path2D();
  const { x, y } = frame.centreOf(cell);
  if (brush === 1 && frame.isClose) frame.outline(path, cell);
  else path.arc(x, y, frame.length(brush / 2, 4), 0, 2 * Math.PI);
  frame.stroke(path, INKS.light, frame.length(0, 4));
  frame.stroke(path, INKS.dark, frame.length(0, 2));
}

import type { Point } from '@gridquest/core';
import type { Colour } from '../terrain.ts';
import { Bitmap } from './bitmap.ts';
import { Frame, INKS } from './frame.ts';

/** Close up, a range has a border, and needs less of a tint. */
const RANGE_TINT: Colour = [245, 250, 255];
const RANGE_OPACITY = { close: 0.38, far: 0.55 };
const SHADE = '#1d193366';

export function drawRange(frame: Frame, range: readonly Point[]): void {
  const { pen, grid } = frame;
  const cells = range.filter((cell) => frame.shows(cell));
  pen.globalAlpha = frame.isClose ? RANGE_OPACITY.close : RANGE_OPACITY.far;
  fillCells(frame, cells, RANGE_TINT);
  pen.globalAlpha = 1;
  if (!frame.isClose) return;
  const inRange = new Set(cells.map(({ x, y }) => y * grid.width + x));
  const isOutside = (cell: Point) => !grid.contains(cell) || !inRange.has(cell.y * grid.width + cell.x);
  const border = new Path2D();
  for (const cell of cells) frame.borders(border, cell, isOutside);
  frame.stroke(border, INKS.range, frame.length(0.07, 1.5));
}

/** Shades all of the ground that is out of view. */
export function drawView(frame: Frame, view: readonly Point[]): void {
  const { pen, grid, geometry, camera } = frame;
  const canvas = Object.assign(document.createElement('canvas'), { width: camera.width, height: camera.height });
  const shade = new Frame(canvas.getContext('2d')!, grid, geometry, camera);
  shade.pen.fillStyle = SHADE;
  shade.pen.fillRect(0, 0, camera.width, camera.height);
  shade.pen.globalCompositeOperation = 'destination-out';
  fillCells(
    shade,
    view.filter((cell) => frame.shows(cell)),
    [0, 0, 0],
  );
  // The shade falls only where there is ground.
  pen.globalCompositeOperation = 'source-atop';
  pen.drawImage(canvas, 0, 0);
  pen.globalCompositeOperation = 'source-over';
}

/** A diamond on each. Every cut is on the route, so they are drawn over it. */
export function drawCuts(frame: Frame, cuts: readonly Point[]): void {
  const diamonds = new Path2D();
  const reach = frame.length(0.26, 3.5);
  // Far out, a maze has thousands of cuts in the room of one diamond.
  const taken = new Set<string>();
  for (const cell of cuts) {
    const { x, y } = frame.centreOf(cell);
    const spot = `${Math.round(x / reach)},${Math.round(y / reach)}`;
    if (!frame.shows(cell) || taken.has(spot)) continue;
    taken.add(spot);
    diamonds.moveTo(x - reach, y);
    diamonds.lineTo(x, y - reach);
    diamonds.lineTo(x + reach, y);
    diamonds.lineTo(x, y + reach);
    diamonds.lineTo(x - reach, y);
  }
  frame.fill(diamonds, INKS.cut);
  frame.stroke(diamonds, INKS.dark, frame.length(0.05, 1));
}

function fillCells(frame: Frame, cells: readonly Point[], colour: Colour): void {
  if (frame.isClose) {
    const area = new Path2D();
    for (const cell of cells) frame.outline(area, cell);
    frame.fill(area, `rgb(${colour.join(' ')})`);
  } else {
    const bitmap = new Bitmap(frame.grid, frame.geometry);
    for (const cell of cells) bitmap.set(cell, colour);
    bitmap.draw(frame);
  }
}

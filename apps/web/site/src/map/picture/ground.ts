import { type Point, WALL } from '@gridquest/core';
import { cssColour, type Palette } from '../terrain.ts';
import { type Frame, INKS } from './frame.ts';

/** In CSS pixels, the smallest cells with room for a little picture, and for a number. */
const ROOM_FOR_DETAIL = 14;
const ROOM_FOR_NUMBER = 18;
/** A terrain's detail is drawn on a square this wide. */
const DETAIL_SIDE = 32;

/** Draws the cells in view one by one. */
export function drawGround(frame: Frame, palette: Palette, withNumbers: boolean): void {
  const { pen, grid, camera, first, last } = frame;
  const cssSide = camera.side / camera.ratio;
  const cellsByCost = new Map<number, Point[]>();
  for (let y = first.y; y <= last.y; y++) {
    for (let x = first.x; x <= last.x; x++) {
      const cost = grid.getCost({ x, y });
      if (!cellsByCost.get(cost)?.push({ x, y })) cellsByCost.set(cost, [{ x, y }]);
    }
  }

  for (const [cost, cells] of cellsByCost) {
    const terrain = palette.terrainOf(cost);
    pen.fillStyle = cssColour(terrain);
    pen.strokeStyle = cost === WALL ? '#ffffff14' : '#2b24401c';
    pen.lineWidth = camera.ratio / 2;
    for (const cell of cells) {
      pen.beginPath();
      frame.outline(pen, cell);
      pen.fill();
      pen.stroke();
    }
    if (cost === WALL) continue;
    if (withNumbers && cssSide >= ROOM_FOR_NUMBER) writeCosts(frame, cells, cost);
    else if (terrain.detail && cssSide >= ROOM_FOR_DETAIL) drawDetails(frame, cells, new Path2D(terrain.detail));
  }

  const wallFaces = new Path2D();
  const isOpen = (cell: Point) => grid.contains(cell) && grid.getCost(cell) !== WALL;
  for (const cell of cellsByCost.get(WALL) ?? []) frame.borders(wallFaces, cell, isOpen);
  frame.stroke(wallFaces, '#434a6b', frame.length(0.07, 1));
}

function drawDetails(frame: Frame, cells: Point[], detail: Path2D): void {
  const { pen, camera } = frame;
  const scale = (camera.side / DETAIL_SIDE) * 0.85;
  for (const cell of cells) {
    const { x, y } = frame.centreOf(cell);
    pen.setTransform(scale, 0, 0, scale, x, y);
    frame.stroke(detail, '#14303a4a', 2);
  }
  pen.resetTransform();
}

function writeCosts(frame: Frame, cells: Point[], cost: number): void {
  const { pen, camera } = frame;
  const text = `${cost < 100 ? Number(cost.toPrecision(3)) : Math.round(cost)}`;
  pen.font = `600 ${camera.side * Math.min(0.42, 1.3 / text.length)}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = INKS.dark;
  for (const cell of cells) {
    const { x, y } = frame.centreOf(cell);
    pen.fillText(text, x, y);
  }
}

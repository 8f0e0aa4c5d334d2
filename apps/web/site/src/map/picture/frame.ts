import type { Grid, Point } from '@gridquest/core';
import type { Geometry } from '@gridquest/formats/geometry';
import { type Camera, type Pen, squares } from '../../../../src/shared.ts';

/** The map's own colours are the same in both themes, so these are too. */
export const INKS = {
  dark: '#2b2440',
  light: '#fffdf8',
  route: '#e0344b',
  range: '#1f56d6',
  link: '#7b3fe0',
  cut: '#ffc93c',
} as const;

/** In CSS pixels. Smaller cells are too many to draw one by one, and too small to show any detail. */
const SMALLEST_DRAWN = 9;

/** One drawing of a map through a camera. Its lengths are in device pixels. */
export class Frame {
  readonly pen: Pen;
  readonly grid: Grid;
  readonly geometry: Geometry;
  readonly camera: Camera;
  /** The corners of the block of cells in view. */
  readonly first: Point;
  readonly last: Point;

  constructor(pen: Pen, grid: Grid, geometry: Geometry, camera: Camera) {
    this.pen = pen;
    this.grid = grid;
    this.geometry = geometry;
    this.camera = camera;
    const cellPast = (x: number, y: number, margin: number): Point => {
      const cell = geometry.cellAt(camera.locate({ x: x / camera.ratio, y: y / camera.ratio }));
      return squares(grid.width, grid.height).within({ x: cell.x + margin, y: cell.y + margin });
    };
    this.first = cellPast(0, 0, -1);
    this.last = cellPast(camera.width, camera.height, 1);
  }

  get isClose(): boolean {
    return this.camera.side >= SMALLEST_DRAWN * this.camera.ratio;
  }

  shows({ x, y }: Point): boolean {
    return x >= this.first.x && x <= this.last.x && y >= this.first.y && y <= this.last.y;
  }

  /** The middle of a cell, or of a unit `size` cells wide whose top left cell it is. */
  centreOf(cell: Point, size = 1): Point {
    const { left, top, side } = this.camera;
    const { x, y } = this.geometry.centreOf(cell);
    return { x: left + (x + (size - 1) / 2) * side, y: top + (y + (size - 1) / 2) * side };
  }

  /** A share of a cell's side, but no fewer CSS pixels than `least`. */
  length(share: number, least: number): number {
    return Math.max(this.camera.side * share, least * this.camera.ratio);
  }

  /** Adds a cell's outline to a path. */
  outline(path: CanvasPath, cell: Point, size = 1): void {
    const { x, y } = this.centreOf(cell, size);
    const scale = this.camera.side * size;
    const { corners } = this.geometry;
    path.moveTo(x + corners.at(-1)!.x * scale, y + corners.at(-1)!.y * scale);
    for (const corner of corners) path.lineTo(x + corner.x * scale, y + corner.y * scale);
  }

  /** Adds to a path those sides of a cell for whose neighbour `isBorder` holds. */
  borders(path: CanvasPath, cell: Point, isBorder: (neighbour: Point) => boolean): void {
    const { geometry, camera } = this;
    const place = geometry.centreOf(cell);
    const { x, y } = this.centreOf(cell);
    let from = geometry.corners.at(-1)!;
    for (const to of geometry.corners) {
      if (isBorder(geometry.cellAt({ x: place.x + from.x + to.x, y: place.y + from.y + to.y }))) {
        path.moveTo(x + from.x * camera.side, y + from.y * camera.side);
        path.lineTo(x + to.x * camera.side, y + to.y * camera.side);
      }
      from = to;
    }
  }

  stroke(path: Path2D, colour: string, width: number, dashes: number[] = []): void {
    const { pen } = this;
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.lineCap = pen.lineJoin = 'round';
    pen.setLineDash(dashes);
    pen.stroke(path);
    pen.setLineDash([]);
  }

  fill(path: Path2D, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.fill(path);
  }
}

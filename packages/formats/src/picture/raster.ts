import type { Point } from '@gridquest/core';
import { encode } from 'fast-png';
import { pixel } from '../geometry/pixel.ts';
import type { Box, Line } from './marks.ts';
import { blend, type Colour, outlineColour } from './palette.ts';
import { type Scene, SMALLEST_OUTLINED_CELL } from './scene.ts';
import { SMALLEST_DETAILED_CELL } from './sheet.ts';

/** A picture's pixels, white to begin with. */
export class Raster {
  private readonly width: number;
  private readonly height: number;
  private readonly data: Uint8Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.data = new Uint8Array(width * height * 3).fill(255);
  }

  fill({ x, y, width, height }: Box, colour: Colour, opacity: number): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.paint(column, row, colour, opacity);
    }
  }

  /** Draws the cells. `origin` is the place in the scene of this raster's top left pixel. */
  terrain(scene: Scene, origin: Point): void {
    const { sheet, palette } = scene;
    const { grid, board, cell } = sheet;
    const eachCell = (draw: (point: Point, colour: Colour) => void): void => {
      for (let y = 0; y < grid.height; y++) {
        for (let x = 0; x < grid.width; x++) draw({ x, y }, palette.colourOf(grid.getCost({ x, y })));
      }
    };
    const moved = ({ x, y }: Point): Point => pixel(x - origin.x, y - origin.y);
    if (sheet.isSquare) this.squares(scene, { x: board.x - origin.x, y: board.y - origin.y });
    else if (cell < SMALLEST_DETAILED_CELL) {
      eachCell((point, colour) => {
        const brick = sheet.brickOf(point);
        this.fill({ ...brick, ...moved(brick) }, colour, 1);
      });
    } else eachCell((point, colour) => this.fillConvex(sheet.cornersOf(point).map(moved), colour));
    if (sheet.isSquare || cell < SMALLEST_OUTLINED_CELL) return;
    eachCell((point, colour) => {
      const corners = sheet.cornersOf(point).map(moved);
      this.stroke([...corners, corners[0]!], 1.2, outlineColour(colour));
    });
  }

  /** Where several cells share a pixel, it takes their average. */
  private squares({ sheet: { grid, cell }, palette }: Scene, corner: Point): void {
    const [size, merged] = [Math.ceil(cell), Math.round(1 / Math.min(cell, 1))];
    for (let y = 0; y < grid.height; y++) {
      const down = Math.floor(y / merged);
      for (let x = 0; x < grid.width; x++) {
        const across = Math.floor(x / merged);
        const earlier = (y % merged) * Math.min(merged, grid.width - across * merged) + (x % merged);
        const colour = palette.colourOf(grid.getCost({ x, y }));
        const left = corner.x + across * size;
        const top = corner.y + down * size;
        if (size === 1) this.paint(left, top, colour, 1 / (earlier + 1));
        else this.fill({ x: left, y: top, width: size, height: size }, colour, 1);
      }
    }
  }

  /** Fills the pixels whose centres lie in a shape that has no dents. */
  private fillConvex(corners: Line, colour: Colour): void {
    const levels = corners.map(({ y }) => y);
    for (let y = Math.floor(Math.min(...levels)); y < Math.max(...levels); y++) {
      let [left, right] = [Infinity, -Infinity];
      corners.forEach((to, at) => {
        const from = corners.at(at - 1)!;
        const share = (y + 0.5 - from.y) / (to.y - from.y);
        if (!(share >= 0 && share <= 1)) return;
        left = Math.min(left, from.x + (to.x - from.x) * share);
        right = Math.max(right, from.x + (to.x - from.x) * share);
      });
      // Rounding must leave no pixel out between two neighbours.
      for (let x = Math.round(left - 0.01); x < Math.round(right + 0.01); x++) this.paint(x, y, colour, 1);
    }
  }

  /** Draws a line with round ends and smooth edges. */
  stroke(points: readonly Point[], width: number, colour: Colour): void {
    for (let at = points.length > 1 ? 1 : 0; at < points.length; at++) {
      const [from, to] = [points[Math.max(0, at - 1)]!, points[at]!];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const reach = width / 2 + 0.5;
      for (let y = Math.floor(Math.min(from.y, to.y) - reach); y < Math.max(from.y, to.y) + reach; y++) {
        // Only the part of the line within reach of this row can touch it, which keeps long diagonals cheap.
        const xAt = (row: number, level: number): number =>
          from.x + dx * (dy === 0 ? level : clamp((row - from.y) / dy));
        const [one, other] = [xAt(y - reach, 0), xAt(y + 1 + reach, 1)];
        for (let x = Math.floor(Math.min(one, other) - reach); x < Math.max(one, other) + reach; x++) {
          const px = x + 0.5 - from.x;
          const py = y + 0.5 - from.y;
          const along = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1));
          const cover = clamp(reach - Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2));
          if (cover > 0) this.paint(x, y, colour, cover);
        }
      }
    }
  }

  toPng(): Uint8Array {
    return encode({ width: this.width, height: this.height, data: this.data, channels: 3 });
  }

  private paint(x: number, y: number, colour: Colour, opacity: number): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { data } = this;
    const at = (y * this.width + x) * 3;
    const mixed =
      opacity < 1 ? blend((data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!, colour, opacity) : colour;
    data[at] = mixed >> 16;
    data[at + 1] = mixed >> 8;
    data[at + 2] = mixed;
  }
}

function clamp(share: number): number {
  return Math.max(0, Math.min(1, share));
}

// Where a layer's cells are drawn. Phaser's own conversions are not used, because on hexagonal and isometric maps they
// disagree with its renderer. These follow the renderer, which goes by `Tile.updatePixelXY`.
import type { HexLayout, Point } from '@gridquest/core';
import type Phaser from 'phaser';

export const ORTHOGONAL = 0;
const ISOMETRIC = 1;
export const STAGGERED = 2;

/** Between cells and the layer's own pixels, before it is moved or scaled. */
export interface Placement {
  readonly hex?: HexLayout;
  centreOf(cell: Point): Point;
  cellAt(pixel: Point): Point;
}

export function placementOf(layer: Phaser.Tilemaps.LayerData, width: number, height: number): Placement {
  const orientation = Number(layer.orientation);
  if (orientation === ORTHOGONAL) {
    return {
      centreOf: ({ x, y }) => ({ x: (x + 0.5) * width, y: (y + 0.5) * height }),
      cellAt: ({ x, y }) => ({ x: Math.floor(x / width), y: Math.floor(y / height) }),
    };
  }
  if (orientation === ISOMETRIC) {
    return {
      centreOf: ({ x, y }) => ({ x: ((x - y + 1) * width) / 2, y: ((x + y + 1) * height) / 2 }),
      cellAt: ({ x, y }) => ({
        x: Math.floor(y / height + x / width - 0.5),
        y: Math.floor(y / height - x / width + 0.5),
      }),
    };
  }
  // Phaser draws every staggered map with its odd rows shifted, whatever the file says.
  if (orientation === STAGGERED) return staggeredRows(width, height, 0, true);
  const isOdd = layer.staggerIndex === 'odd';
  if (layer.staggerAxis === 'y') return staggeredRows(width, height, layer.hexSideLength, isOdd);
  const rows = staggeredRows(height, width, layer.hexSideLength, isOdd);
  const swap = ({ x, y }: Point): Point => ({ x: y, y: x });
  return {
    hex: isOdd ? 'odd-q' : 'even-q',
    centreOf: (cell) => swap(rows.centreOf(swap(cell))),
    cellAt: (pixel) => swap(rows.cellAt(swap(pixel))),
  };
}

/** Hexagons whose upright sides are `side` long. With none, they are diamonds. */
function staggeredRows(width: number, height: number, side: number, isOdd: boolean): Placement {
  const tip = (height - side) / 2;
  const spacing = tip + side;
  // For even rows to stand out, Phaser moves the odd ones left.
  const shiftOf = (row: number): number => (row & 1) * (isOdd ? 0.5 : -0.5);
  return {
    hex: isOdd ? 'odd-r' : 'even-r',
    centreOf: ({ x, y }) => ({ x: (x + shiftOf(y) + 0.5) * width, y: y * spacing + height / 2 }),
    cellAt({ x, y }) {
      const lower = Math.floor(y / spacing);
      const across = x / width - shiftOf(lower);
      const isBesideTip = y - lower * spacing < tip * Math.abs(2 * (across - Math.floor(across)) - 1);
      const row = isBesideTip ? lower - 1 : lower;
      return { x: Math.floor(x / width - shiftOf(row)), y: row };
    },
  };
}

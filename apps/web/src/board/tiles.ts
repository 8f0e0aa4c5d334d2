import { layersOf, OUTLINE, OUTLINE_WIDTH, type Sprite } from './sprites.ts';

export type Pen = CanvasRenderingContext2D;

/** Shared by every board on the page, and emptied before zooming can make it large. */
const tiles = new Map<string, HTMLCanvasElement>();

export function newPen(side: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

export function box(
  pen: Pen,
  fill: string,
  x: number,
  y: number,
  w: number,
  h: number,
  radii: number | number[],
): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x, y, w, h, radii);
  pen.fill();
}

/** Copies a picture to a place, having first drawn it on a square 32 units wide if it is new at this size. */
function place(pen: Pen, name: string, x: number, y: number, size: number, draw: (brush: Pen) => void): void {
  const side = Math.ceil(size);
  let tile = tiles.get(name + side);
  if (!tile) {
    const brush = newPen(side);
    brush.scale(side / 32, side / 32);
    draw(brush);
    if (tiles.size > 400) tiles.clear();
    tile = brush.canvas;
    tiles.set(name + side, tile);
  }
  pen.drawImage(tile, Math.round(x - side / 2), Math.round(y - side / 2));
}

/** Paints a sprite `size` pixels wide around a middle. */
export function stamp(pen: Pen, sprite: Sprite, x: number, y: number, size: number): void {
  place(pen, sprite, x, y, size, (brush) => {
    brush.strokeStyle = OUTLINE;
    brush.lineWidth = OUTLINE_WIDTH;
    brush.lineJoin = brush.lineCap = 'round';
    for (const [fill, path, bare] of layersOf(sprite)) {
      const shape = new Path2D(path);
      brush.fillStyle = fill;
      brush.fill(shape);
      if (!bare) brush.stroke(shape);
    }
  });
}

/** Masonry that joins the stone `around` it, clockwise from above, and shows its face where floor lies below. */
export function paintStone(pen: Pen, colour: string, x: number, y: number, side: number, around: boolean[]): void {
  place(pen, colour + around, x, y, side, (brush) => {
    const radii = around.map((joined, at) => (joined || around.at(at - 1) ? 0 : 6));
    box(brush, colour, 0, 0, 32, 32, radii);
    if (!around[2]) {
      box(brush, '#10102a55', 0, 0, 32, 32, radii);
      box(brush, colour, 0, 0, 32, 26, radii);
    }
    box(brush, '#ffffff24', 4, 5, 14, 6, 2);
    box(brush, '#10102a20', 14, 15, 14, 6, 2);
  });
}

/** Writes a number in the middle of a square, smaller the longer it is. A `backing` keeps it legible over a picture. */
export function write(
  pen: Pen,
  text: number,
  x: number,
  y: number,
  size: number,
  fill: string,
  backing?: string,
): void {
  const digits = `${text}`;
  pen.font = `600 ${Math.round(size * Math.min(1, 2.6 / digits.length))}px system-ui,sans-serif`;
  if (backing) {
    const width = pen.measureText(digits).width + size / 4;
    box(pen, backing, x - width / 2, y - size * 0.55, width, size * 1.1, size / 3);
  }
  pen.fillStyle = fill;
  pen.fillText(digits, x, y + size * 0.06);
}

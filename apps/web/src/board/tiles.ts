import { layersOf, OUTLINE, OUTLINE_WIDTH, type Sprite } from './sprites.ts';

export type Pen = CanvasRenderingContext2D;

export function newPen(width: number, height: number): Pen {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

/** Shared by every board on the page, and emptied before zooming can make it large. */
const stamps = new Map<string, HTMLCanvasElement>();

/** Paints a sprite `size` pixels wide around a middle. */
export function stamp(pen: Pen, sprite: Sprite, x: number, y: number, size: number): void {
  const side = Math.ceil(size);
  let picture = stamps.get(sprite + side);
  if (!picture) {
    const brush = newPen(side, side);
    brush.scale(side / 32, side / 32);
    brush.strokeStyle = OUTLINE;
    brush.lineWidth = OUTLINE_WIDTH;
    brush.lineJoin = brush.lineCap = 'round';
    for (const [fill, path, bare] of layersOf(sprite)) {
      const shape = new Path2D(path);
      brush.fillStyle = fill;
      brush.fill(shape);
      if (!bare) brush.stroke(shape);
    }
    if (stamps.size > 99) stamps.clear();
    picture = brush.canvas;
    stamps.set(sprite + side, picture);
  }
  pen.drawImage(picture, Math.round(x - side / 2), Math.round(y - side / 2));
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

/** Masonry that joins up with its neighbours, and shows its face where floor lies below it. */
export function paintStone(
  pen: Pen,
  colour: string,
  left: number,
  top: number,
  side: number,
  [above, right, below, before]: boolean[],
): void {
  const round = (one?: boolean, other?: boolean) => (one || other ? 0 : side / 5);
  const radii = [round(above, before), round(above, right), round(below, right), round(below, before)];
  box(pen, colour, left, top, side, side, radii);
  if (!below) {
    box(pen, '#10102a55', left, top, side, side, radii);
    box(pen, colour, left, top, side, Math.round(side * 0.8), radii);
  }
  box(pen, '#ffffff24', left + side * 0.14, top + side * 0.16, side * 0.42, side * 0.18, side / 16);
  box(pen, '#10102a20', left + side * 0.42, top + side * 0.46, side * 0.42, side * 0.18, side / 16);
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

import type { Camera } from './camera.ts';
import { INKS, type Palette, type Scene } from './scene.ts';
import { CREATURE_COLOURS } from './sprites.ts';
import { newPen, type Pen } from './tiles.ts';

/** The squares in view: the first column and row, and those just past the last. */
export type Span = readonly [x0: number, y0: number, x1: number, y1: number];

/** A route longer than this is plotted square by square, because stroking it would hold up the frame. */
export const LONG_ROUTE = 3000;

const STONE = INKS.indexOf('stone');
const ROUTE = INKS.indexOf('route');
const SYMBOL_INKS: Record<string, number> = { '#': STONE, R: INKS.length, D: INKS.length + 1 };
const INK_BY_CODE = Array.from({ length: 128 }, (_, code) => SYMBOL_INKS[String.fromCharCode(code)] ?? 0);

let scratch: Pen | undefined;

/** Paints squares too small for pictures, as one pixel each, stretched. */
export function paintOverview(pen: Pen, scene: Scene, camera: Camera, palette: Palette, [x0, y0, x1, y1]: Span): void {
  const { side, left, top } = camera;
  const { rows, mark } = scene;
  const width = x1 - x0;
  const height = y1 - y0;
  scratch ??= newPen(1);
  // Painting the colours is the one way to turn any CSS colour into bytes.
  const colours = [...INKS.map((ink) => palette[ink]), ...CREATURE_COLOURS];
  scratch.canvas.width = Math.max(width, colours.length);
  scratch.canvas.height = height;
  for (const [at, colour] of colours.entries()) {
    scratch.fillStyle = colour;
    scratch.fillRect(at, 0, 1, 1);
  }
  const inks = new Uint32Array(scratch.getImageData(0, 0, colours.length, 1).data.buffer);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = y0, at = 0; y < y1; y++) {
    const row = rows?.[y];
    for (let x = x0; x < x1; x++) {
      const plain = row ? INK_BY_CODE[row.charCodeAt(x)]! : 0;
      pixels[at++] = inks[(plain !== STONE && mark?.({ x, y })) || plain]!;
    }
  }
  for (const [at, route = []] of [scene.route, scene.best].entries()) {
    if (route.length <= LONG_ROUTE) continue;
    for (const { x, y } of route) if (x >= x0 && x < x1) pixels[(y - y0) * width + x - x0] = inks[ROUTE + at]!;
  }
  scratch.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = side < 2;
  pen.drawImage(scratch.canvas, 0, 0, width, height, left + x0 * side, top + y0 * side, width * side, height * side);
}

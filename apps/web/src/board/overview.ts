import type { Camera } from './camera.ts';
import { INKS, type Palette, type Scene } from './scene.ts';
import { CREATURE_COLOURS } from './sprites.ts';
import { newPen, type Pen } from './tiles.ts';

/** A route longer than this is plotted square by square, because stroking it would hold up the frame. */
export const LONG_ROUTE = 3000;

const SQUARES_A_FRAME = 65_536;
const STONE = INKS.indexOf('stone');
const ROUTE = INKS.indexOf('route');
const SYMBOL_INKS: Record<string, number> = { '#': STONE, R: INKS.length, D: INKS.length + 1 };
const INK_BY_CODE = Array.from({ length: 128 }, (_, code) => SYMBOL_INKS[String.fromCharCode(code)] ?? 0);

/** Painting the colours is the one way to turn any CSS colour into bytes. */
function pixelsOf(colours: string[]): Uint32Array {
  const pen = newPen(colours.length);
  for (const [at, colour] of colours.entries()) {
    pen.fillStyle = colour;
    pen.fillRect(at, 0, 1, 1);
  }
  return new Uint32Array(pen.getImageData(0, 0, colours.length, 1).data.buffer);
}

/** A board at one pixel a square, for squares too small for pictures. A large one is renewed a band of rows a frame. */
export class Overview {
  /** How many rows have been renewed since anything changed. Set it to 0 when something does. */
  renewed = 0;

  readonly #askForFrame: () => void;
  readonly #picture = newPen(1);
  /** Carries on from frame to frame, so that every band has its turn while changes keep coming. */
  #nextRow = 0;

  constructor(askForFrame: () => void) {
    this.#askForFrame = askForFrame;
  }

  /** The rows in view are from `y0` up to `y1`. */
  paint(pen: Pen, scene: Scene, { side, left, top }: Camera, palette: Palette, y0: number, y1: number): void {
    const { width, height } = scene;
    const { canvas } = this.#picture;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const first = this.#nextRow > y0 && this.#nextRow < y1 && (y1 - y0) * width > SQUARES_A_FRAME ? this.#nextRow : y0;
    const count = Math.min(y1 - first, Math.ceil(SQUARES_A_FRAME / width));
    this.#picture.putImageData(bandOf(scene, palette, first, count), 0, first);
    this.#nextRow = first + count;
    this.renewed += count;
    if (this.renewed < y1 - y0) this.#askForFrame();
    pen.imageSmoothingEnabled = side < 2;
    pen.drawImage(canvas, left, top, width * side, height * side);
  }
}

function bandOf(scene: Scene, palette: Palette, first: number, count: number): ImageData {
  const { width, rows, mark } = scene;
  const inks = pixelsOf([...INKS.map((ink) => palette[ink]), ...CREATURE_COLOURS]);
  const image = new ImageData(width, count);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = first, at = 0; y < first + count; y++) {
    const row = rows?.[y];
    for (let x = 0; x < width; x++) {
      const plain = row ? INK_BY_CODE[row.charCodeAt(x)]! : 0;
      pixels[at++] = inks[(plain !== STONE && mark?.({ x, y })) || plain]!;
    }
  }
  for (const [at, route = []] of [scene.route, scene.best].entries()) {
    if (route.length <= LONG_ROUTE) continue;
    for (const { x, y } of route)
      if (y >= first && y < first + count) pixels[(y - first) * width + x] = inks[ROUTE + at]!;
  }
  return image;
}

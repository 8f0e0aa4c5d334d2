import type { Grid, Point } from '@gridquest/core';
import type { Geometry } from '@gridquest/formats/geometry';
import type { Colour } from '../terrain.ts';
import type { Frame } from './frame.ts';

/** A map with a pixel for each cell, which is quick to draw however large. Hexes get two, so that they can stagger. */
export class Bitmap {
  readonly #canvas = document.createElement('canvas');
  readonly #geometry: Geometry;
  readonly #image: ImageData;
  /** The axis along which a cell has two pixels. */
  readonly #doubled: 'x' | 'y' | undefined;
  #isStale = true;

  constructor({ width, height, hex }: Grid, geometry: Geometry) {
    this.#geometry = geometry;
    this.#doubled = hex && (hex.endsWith('r') ? 'x' : 'y');
    this.#canvas.width = this.#doubled === 'x' ? 2 * width + 1 : width;
    this.#canvas.height = this.#doubled === 'y' ? 2 * height + 1 : height;
    this.#image = new ImageData(this.#canvas.width, this.#canvas.height);
  }

  set(cell: Point, colour: Colour): void {
    const axis = this.#doubled;
    this.#isStale = true;
    if (axis) {
      const second = Math.round(2 * this.#geometry.centreOf(cell)[axis]);
      this.#setPixel({ ...cell, [axis]: second - 1 }, colour);
      this.#setPixel({ ...cell, [axis]: second }, colour);
    } else this.#setPixel(cell, colour);
  }

  draw({ pen, camera, geometry }: Frame): void {
    if (this.#isStale) this.#canvas.getContext('2d')!.putImageData(this.#image, 0, 0);
    this.#isStale = false;
    // Below a pixel a cell, picking pixels would lose thin walls altogether.
    pen.imageSmoothingEnabled = camera.side < 2;
    pen.drawImage(this.#canvas, camera.left, camera.top, geometry.width * camera.side, geometry.height * camera.side);
  }

  #setPixel({ x, y }: Point, colour: Colour): void {
    const { data, width } = this.#image;
    const at = 4 * (y * width + x);
    data[at] = colour[0];
    data[at + 1] = colour[1];
    data[at + 2] = colour[2];
    data[at + 3] = 255;
  }
}

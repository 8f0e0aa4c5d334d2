import type { Point } from '@gridquest/core';

/** The pixels in groups that touch. */
export function blobsOf(pixels: readonly Point[], width: number): Point[][] {
  // The spare column keeps the end of a row from touching the start of the next.
  const keyOf = (x: number, y: number): number => y * (width + 1) + x;
  const left = new Map(pixels.map((pixel) => [keyOf(pixel.x, pixel.y), pixel]));
  const blobs: Point[][] = [];
  for (const [key, first] of left) {
    left.delete(key);
    const blob = [first];
    for (const { x, y } of blob) {
      for (let at = 0; at < 9; at++) {
        const near = keyOf(x + (at % 3) - 1, y + Math.floor(at / 3) - 1);
        if (left.has(near)) blob.push(left.get(near)!);
        left.delete(near);
      }
    }
    blobs.push(blob);
  }
  return blobs;
}

/** One pixel for each blob: the one nearest to its middle. */
export function blobCentres(pixels: readonly Point[], width: number): Point[] {
  return blobsOf(pixels, width).map((blob) => {
    const mean = (axis: 'x' | 'y'): number => blob.reduce((sum, pixel) => sum + pixel[axis], 0) / blob.length;
    const [middleX, middleY] = [mean('x'), mean('y')];
    const distance = ({ x, y }: Point): number => Math.hypot(x - middleX, y - middleY);
    return blob.reduce((best, pixel) => (distance(pixel) <= distance(best) ? pixel : best));
  });
}

import type { PathResult } from '@gridquest/core';
import { strokesOf } from './font.ts';
import { Raster } from './raster.ts';
import { type Drawable, type PictureOptions, sceneOf } from './scene.ts';

/** Draws a map, its costs and a result's route as a PNG file. The board is at most 4,096 pixels a side. */
export function drawPng(map: Drawable, result?: PathResult, options?: PictureOptions): Uint8Array {
  const scene = sceneOf(map, result, options);
  const raster = new Raster(scene.width, scene.height);
  raster.terrain(scene, { x: 0, y: 0 });
  for (const mark of scene.marks) {
    if (mark.kind === 'box') raster.fill(mark.box, mark.colour, mark.opacity ?? 1);
    else if (mark.kind === 'stroke') raster.stroke(mark.points, mark.width, mark.colour);
    else if (mark.kind === 'strokes') for (const line of mark.lines) raster.stroke(line, mark.width, mark.colour);
    else
      for (const points of strokesOf(mark.text, mark.centre, mark.size))
        raster.stroke(points, mark.size / 10, mark.colour);
  }
  return raster.toPng();
}

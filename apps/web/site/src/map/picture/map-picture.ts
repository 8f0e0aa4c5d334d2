import type { Grid, Point } from '@gridquest/core';
import { Geometry } from '@gridquest/formats/geometry';
import { type Camera, type Pen, squares, type Tiling } from '../../../../src/shared.ts';
import type { Answer } from '../queries.ts';
import type { Palette } from '../terrain.ts';
import type { World } from '../world.ts';
import { drawCuts, drawRange, drawView } from './areas.ts';
import { Bitmap } from './bitmap.ts';
import { Frame } from './frame.ts';
import { drawGround } from './ground.ts';
import { drawCursor, drawEnds, drawRoute } from './route.ts';
import { StepMarks } from './steps.ts';

export interface Scene {
  readonly world: World;
  readonly answer: Answer;
  /** The unit's side, in cells. */
  readonly size: number;
  readonly withNumbers: boolean;
  readonly cursor: Point | undefined;
  /** The cursor's width, in cells. */
  readonly brush: number;
}

/** Draws one grid. All that lies under the route is kept from frame to frame, so that dragging an end is cheap. */
export class MapPicture {
  readonly grid: Grid;
  readonly geometry: Geometry & Tiling;
  readonly steps: StepMarks;
  readonly #palette: Palette;
  readonly #bitmap: Bitmap;
  readonly #backdrop = document.createElement('canvas');
  /** What the backdrop was drawn from. */
  #drawn: unknown[] = [];

  constructor(grid: Grid, palette: Palette) {
    this.grid = grid;
    this.geometry = Object.assign(new Geometry(grid), { within: squares(grid.width, grid.height).within });
    this.steps = new StepMarks(grid, this.geometry);
    this.#palette = palette;
    this.#bitmap = new Bitmap(grid, this.geometry);
    for (let y = 0; y < grid.height; y++) for (let x = 0; x < grid.width; x++) this.update({ x, y });
  }

  /** Call it for each cell whose cost has changed. */
  update(cell: Point): void {
    this.#bitmap.set(cell, this.#palette.terrainOf(this.grid.getCost(cell)).colour);
    if (this.#drawn.length > 0) this.#drawn = [];
  }

  draw(pen: Pen, camera: Camera, scene: Scene): void {
    const { world, answer, size, withNumbers, cursor, brush } = scene;
    const { left, top, side, width, height } = camera;
    const wanted = [left, top, side, width, height, withNumbers, answer.range, answer.view];
    if (wanted.some((each, at) => each !== this.#drawn[at])) this.#drawBackdrop(camera, scene);
    this.#drawn = wanted;

    const frame = new Frame(pen, this.grid, this.geometry, camera);
    pen.drawImage(this.#backdrop, 0, 0);
    pen.save();
    // A route that leaves a wrapped map stops at its edge.
    pen.beginPath();
    pen.rect(left, top, this.geometry.width * side, this.geometry.height * side);
    pen.clip();
    drawRoute(frame, answer, size);
    pen.restore();
    if (answer.cuts) drawCuts(frame, answer.cuts);
    drawEnds(frame, world, size);
    if (cursor) drawCursor(frame, cursor, brush);
  }

  #drawBackdrop(camera: Camera, { withNumbers, answer: { range, view } }: Scene): void {
    // Setting a canvas's size also clears it.
    Object.assign(this.#backdrop, { width: camera.width, height: camera.height });
    const frame = new Frame(this.#backdrop.getContext('2d')!, this.grid, this.geometry, camera);
    if (frame.isClose) drawGround(frame, this.#palette, withNumbers);
    else this.#bitmap.draw(frame);
    if (view) drawView(frame, view);
    if (range) drawRange(frame, range);
    this.steps.draw(frame);
  }
}

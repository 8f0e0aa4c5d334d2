import { type Grid, type Point, type Step, WALL } from '@gridquest/core';
import type { Geometry } from '@gridquest/formats/geometry';
import { distance } from '../../../../src/shared.ts';
import { type Frame, INKS } from './frame.ts';

/** More links than this at once would hide the map. */
const MOST_LINKS_DRAWN = 300;
const EXTRA_COLOUR = '#1f7fc4';

export type StepKind = 'thin-wall' | 'one-way' | 'extra' | 'link';

/** A grid's steps, sorted by how they are drawn. */
export class StepMarks {
  readonly #steps: Record<StepKind, Step[]> = { 'thin-wall': [], 'one-way': [], extra: [], link: [] };

  constructor(grid: Grid, geometry: Geometry) {
    for (const step of grid.steps()) {
      const { from, to, extra } = step;
      if (!geometry.areNeighbours(from, to)) this.#steps.link.push(step);
      else if (extra !== WALL) this.#steps.extra.push(step);
      else this.#steps[grid.getStep(to, from) === WALL ? 'thin-wall' : 'one-way'].push(step);
    }
  }

  /** The kinds that this grid has. */
  get kinds(): StepKind[] {
    return (Object.keys(this.#steps) as StepKind[]).filter((kind) => this.#steps[kind].length > 0);
  }

  draw(frame: Frame): void {
    if (frame.isClose) {
      frame.stroke(this.#sides(frame, 'extra'), EXTRA_COLOUR, frame.length(0.16, 1.5));
      frame.stroke(this.#sides(frame, 'thin-wall'), INKS.dark, frame.length(0.16, 1.5));
      frame.stroke(this.#sides(frame, 'one-way'), INKS.dark, frame.length(0.05, 1));
      this.#drawOneWayArrows(frame);
    }
    this.#drawLinks(frame);
  }

  #sides(frame: Frame, kind: StepKind): Path2D {
    const path = new Path2D();
    const [corner, next] = frame.geometry.corners;
    const half = distance(corner!, next!) / 2;
    for (const step of this.#steps[kind]) {
      if (!frame.shows(step.from)) continue;
      const { middle, across } = sideOf(frame, step);
      path.moveTo(middle.x - across.y * half, middle.y + across.x * half);
      path.lineTo(middle.x + across.y * half, middle.y - across.x * half);
    }
    return path;
  }

  /** A forbidden step's arrow points the other way, which is open. */
  #drawOneWayArrows(frame: Frame): void {
    const path = new Path2D();
    for (const step of this.#steps['one-way']) {
      if (!frame.shows(step.from)) continue;
      const { middle, across } = sideOf(frame, step);
      path.moveTo(middle.x - across.y * 0.2, middle.y + across.x * 0.2);
      path.lineTo(middle.x - across.x * 0.26, middle.y - across.y * 0.26);
      path.lineTo(middle.x + across.y * 0.2, middle.y - across.x * 0.2);
    }
    frame.fill(path, INKS.dark);
  }

  /** A ring marks where a link can be entered, and a dot where it comes out. */
  #drawLinks(frame: Frame): void {
    const [arcs, rings, dots] = [new Path2D(), new Path2D(), new Path2D()];
    const inView = this.#steps.link.filter(({ from, to }) => frame.shows(from) || frame.shows(to));
    for (const { from, to } of inView.slice(0, MOST_LINKS_DRAWN)) {
      addArc(arcs, frame.centreOf(from), frame.centreOf(to));
      addCircle(rings, frame.centreOf(from), frame.length(0.34, 4));
      addCircle(dots, frame.centreOf(to), frame.length(0.16, 2));
    }
    frame.stroke(arcs, INKS.link, frame.length(0.05, 1));
    frame.fill(rings, INKS.light);
    frame.stroke(rings, INKS.link, frame.length(0.09, 1.5));
    frame.fill(dots, INKS.link);
  }
}

/** The middle of the side that a step crosses, and the step itself in pixels. */
function sideOf(frame: Frame, { from, to }: Step): { middle: Point; across: Point } {
  const { x, y } = frame.centreOf(from);
  const offset = frame.geometry.offsetBetween(from, to);
  const across = { x: offset.x * frame.camera.side, y: offset.y * frame.camera.side };
  return { middle: { x: x + across.x / 2, y: y + across.y / 2 }, across };
}

/** It bows to the same side whichever end comes first, so that a link and its way back are one line. */
export function addArc(path: Path2D, from: Point, to: Point): void {
  const bow = 0.25 * (Math.sign(to.x - from.x) || Math.sign(to.y - from.y));
  const middle = { x: (from.x + to.x) / 2 + (to.y - from.y) * bow, y: (from.y + to.y) / 2 - (to.x - from.x) * bow };
  path.moveTo(from.x, from.y);
  path.quadraticCurveTo(middle.x, middle.y, to.x, to.y);
}

function addCircle(path: Path2D, { x, y }: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

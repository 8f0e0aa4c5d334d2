import type { Point } from '@gridquest/core';
import type { CrowdUnit } from '@gridquest/core/crowd';
import { box, type Camera, OUTLINE, type Pen, paintStone, stamp } from '../../../src/shared.ts';
import { COSTS, type Yard } from './yard.ts';

const COATS = ['#3f7cf0', '#e8503f', '#27b37e', '#ffc93c'];
const AROUND = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

type Colours = Record<'floor' | 'wall' | 'mud' | 'accent', string>;

export interface Look {
  /** How much of the last tick's steps to show, from 0 to 1. */
  readonly progress: number;
  readonly showsRoutes: boolean;
  readonly cursor: Point | undefined;
}

/** Draws a yard. Its ground is drawn apart, and only when it changes. */
export class YardPicture {
  #ground: { pen: Pen; colours: Colours; yard: Yard; edits: number; side: number } | undefined;

  /** Call it when the theme changes. */
  forget(): void {
    this.#ground = undefined;
  }

  draw(pen: Pen, { left, top, side }: Camera, yard: Yard, { progress, showsRoutes, cursor }: Look): void {
    const { edits, flag } = yard;
    if (this.#ground?.yard !== yard || this.#ground.edits !== edits || this.#ground.side !== side) {
      const colours = readColours(pen.canvas);
      this.#ground = { pen: drawGround(yard, side, colours), colours, yard, edits, side };
    }
    pen.translate(left, top);
    pen.drawImage(this.#ground.pen.canvas, 0, 0);
    const middleOf = (unit: CrowdUnit): Point => {
      const from = yard.cameFrom.get(unit) ?? unit;
      const half = unit.finder.size / 2;
      return { x: from.x + (unit.x - from.x) * progress + half, y: from.y + (unit.y - from.y) * progress + half };
    };
    pen.save();
    pen.scale(side, side);
    pen.lineCap = pen.lineJoin = 'round';
    if (showsRoutes) for (const [unit, team] of yard.teams) drawRoute(pen, unit, middleOf(unit), COATS[team]!);
    for (const [unit, team] of yard.teams) drawUnit(pen, unit, middleOf(unit), COATS[team]!);
    if (cursor) {
      pen.strokeStyle = this.#ground.colours.accent;
      pen.lineWidth = 1 / 8;
      pen.strokeRect(cursor.x, cursor.y, 1, 1);
    }
    pen.restore();
    if (flag) stamp(pen, 'end', (flag.x + 0.8) * side, (flag.y - 0.1) * side, side * 1.9);
  }
}

/** A canvas cannot read `light-dark()`, so each colour is first resolved as the canvas's own. */
function readColours(canvas: HTMLCanvasElement): Colours {
  const entries = ['floor', 'wall', 'mud', 'accent'].map((name) => {
    canvas.style.color = `var(--${name})`;
    return [name, getComputedStyle(canvas).color];
  });
  return Object.fromEntries(entries);
}

function drawGround({ grid }: Yard, side: number, colours: Colours): Pen {
  const size = { width: Math.ceil(side * grid.width), height: Math.ceil(side * grid.height) };
  const pen = Object.assign(document.createElement('canvas'), size).getContext('2d')!;
  box(pen, colours.floor, 0, 0, size.width, size.height, side / 4);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cost = grid.getCost({ x, y });
      const joined = AROUND.map(([dx, dy]) => {
        const beside = { x: x + dx, y: y + dy };
        return grid.contains(beside) && grid.getCost(beside) === cost;
      });
      if ((x + y) % 2) box(pen, '#8080800a', x * side, y * side, side, side, 0);
      if (cost === COSTS.wall) paintStone(pen, colours.wall, (x + 0.5) * side, (y + 0.5) * side, side, joined);
      if (cost === COSTS.mud) paintMud(pen, colours.mud, x * side, y * side, side, joined);
    }
  }
  return pen;
}

function paintMud(pen: Pen, colour: string, left: number, top: number, side: number, joined: boolean[]): void {
  const radii = joined.map((_, corner) => (joined[corner] || joined.at(corner - 1) ? 0 : side / 2.5));
  box(pen, colour, left, top, side, side, radii);
  box(pen, '#0003', left + side * 0.2, top + side * 0.3, side * 0.3, side * 0.08, side);
  box(pen, '#0003', left + side * 0.5, top + side * 0.62, side * 0.26, side * 0.08, side);
}

function drawRoute(pen: Pen, { route, finder }: CrowdUnit, middle: Point, coat: string): void {
  pen.strokeStyle = `${coat}55`;
  pen.lineWidth = 1 / 8;
  pen.beginPath();
  pen.moveTo(middle.x, middle.y);
  for (const { x, y } of route) pen.lineTo(x + finder.size / 2, y + finder.size / 2);
  pen.stroke();
}

/** One that cannot get on has a cross on it. */
function drawUnit(pen: Pen, { finder, status }: CrowdUnit, { x, y }: Point, coat: string): void {
  const radius = finder.size / 2 - 0.13;
  pen.fillStyle = coat;
  pen.strokeStyle = OUTLINE;
  pen.lineWidth = 0.09;
  pen.beginPath();
  pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, 0.37);
  pen.fill();
  if (status === 'stuck' || status === 'unreachable') {
    for (const reach of [-0.15, 0.15]) {
      pen.moveTo(x - 0.15, y - reach);
      pen.lineTo(x + 0.15, y + reach);
    }
  }
  pen.stroke();
}

import type { Point } from '@gridquest/core';
import { box, type Pen, paintStone, stamp } from '../../../src/shared.ts';
import { COSTS, type Crowd } from './crowd.ts';

const COATS = ['#3f7cf0', '#e8503f', '#27b37e', '#ffc93c'];
const AROUND = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

type Colours = Record<'floor' | 'wall' | 'mud' | 'ink' | 'accent', string>;

/** Draws a crowd and its yard. The ground is drawn apart, and only when it changes. */
export class YardPicture {
  readonly #canvas: HTMLCanvasElement;
  readonly #crowd: Crowd;
  #ground: { pen: Pen; colours: Colours; field: unknown; arrows: boolean } | undefined;

  constructor(canvas: HTMLCanvasElement, crowd: Crowd) {
    this.#canvas = canvas;
    this.#crowd = crowd;
    canvas.style.aspectRatio = `${crowd.grid.width} / ${crowd.grid.height}`;
  }

  /** Call it when the canvas or the theme changes. */
  forget(): void {
    this.#ground = undefined;
  }

  draw(arrows: boolean, cursor: Point | undefined): void {
    const canvas = this.#canvas;
    const { grid, field, units, flag } = this.#crowd;
    if (this.#ground?.field !== field || this.#ground.arrows !== arrows) {
      const side = Math.ceil((canvas.clientWidth * devicePixelRatio) / grid.width) || 1;
      Object.assign(canvas, { width: side * grid.width, height: side * grid.height });
      const colours = this.#readColours();
      this.#ground = { pen: this.#drawGround(side, colours, arrows), colours, field, arrows };
    }
    const side = canvas.width / grid.width;
    const pen = canvas.getContext('2d')!;
    pen.drawImage(this.#ground.pen.canvas, 0, 0);

    pen.strokeStyle = '#2b2440';
    pen.lineWidth = side / 24;
    for (const [at, { from, to, done, traits }] of units.entries()) {
      const x = from.x + (to.x - from.x) * done + 0.2 + traits[1] * 0.6;
      const y = from.y + (to.y - from.y) * done + 0.2 + traits[2] * 0.6;
      pen.fillStyle = COATS[at % COATS.length]!;
      pen.beginPath();
      pen.arc(x * side, y * side, side * 0.16, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
    }
    stamp(pen, 'end', (flag.x + 0.8) * side, (flag.y - 0.1) * side, side * 1.9);
    if (!cursor) return;
    pen.strokeStyle = this.#ground.colours.accent;
    pen.lineWidth = side / 8;
    pen.strokeRect(cursor.x * side, cursor.y * side, side, side);
  }

  /** A canvas cannot read `light-dark()`, so each colour is first resolved as the canvas's own. */
  #readColours(): Colours {
    const entries = ['floor', 'wall', 'mud', 'ink', 'accent'].map((name) => {
      this.#canvas.style.color = `var(--${name})`;
      return [name, getComputedStyle(this.#canvas).color];
    });
    return Object.fromEntries(entries);
  }

  #drawGround(side: number, colours: Colours, arrows: boolean): Pen {
    const { grid, field } = this.#crowd;
    const size = { width: side * grid.width, height: side * grid.height };
    const pen = Object.assign(document.createElement('canvas'), size).getContext('2d')!;
    box(pen, colours.floor, 0, 0, size.width, size.height, 0);
    pen.lineCap = pen.lineJoin = 'round';
    pen.lineWidth = side / 14;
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
        const next = arrows && field.next({ x, y });
        if (next) paintArrow(pen, colours.ink, { x, y }, next, side);
      }
    }
    return pen;
  }
}

function paintMud(pen: Pen, colour: string, left: number, top: number, side: number, joined: boolean[]): void {
  const radii = joined.map((_, corner) => (joined[corner] || joined.at(corner - 1) ? 0 : side / 2.5));
  box(pen, colour, left, top, side, side, radii);
  box(pen, '#0003', left + side * 0.2, top + side * 0.3, side * 0.3, side * 0.08, side);
  box(pen, '#0003', left + side * 0.5, top + side * 0.62, side * 0.26, side * 0.08, side);
}

function paintArrow(pen: Pen, colour: string, from: Point, to: Point, side: number): void {
  const reach = side / 5;
  pen.save();
  pen.translate((from.x + 0.5) * side, (from.y + 0.5) * side);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.globalAlpha = 0.45;
  pen.strokeStyle = colour;
  pen.stroke(
    new Path2D(`M${-reach} 0H${reach}m${-reach * 0.7} ${-reach * 0.7}L${reach} 0l${-reach * 0.7} ${reach * 0.7}`),
  );
  pen.restore();
}

// Picks, among all cheapest routes, one whose furthest cell is nearest the line from its start to its end.
//
// It always goes on from the cell that is nearest the line. So it visits no cell further off until every nearer way has
// failed, and past an obstacle it comes back to the line as soon as a cheapest route can.
import { LINK, ORIGIN } from '../../../grid/directions.ts';
import type { Layout } from '../../../grid/layout.ts';
import { Ruler } from '../../movement/ruler.ts';
import { Heap } from '../../queues/heap.ts';
import { TieBreaker } from './tie-breaker.ts';

export class StraightKernel extends TieBreaker {
  protected *choose(ends: ReadonlyMap<number, number>): Iterator<void> {
    const { movement, scratch } = this.trip;
    const { tails } = this;
    const [end, missed] = [...ends][0]!;
    const start = scratch.cellsTo(end)[0]!;
    const distanceAt = distanceFromLine(movement.cells, start, end);
    const waiting = new Heap();
    waiting.push(tails.add(end, ORIGIN, -1, missed), 0);
    while (!tails.has(start)) {
      const next = waiting.pop();
      const to = tails.cells[next]!;
      const steps = movement.stepsAt(to, scratch.marks, true);
      for (let step = 0; step < steps.count; step++) {
        const cell = steps.cells[step]!;
        const back = steps.directions[step]!;
        const missed = tails.has(cell) ? Infinity : this.missWith(steps, step, to, tails.misses[next]!);
        if (missed < Infinity)
          waiting.push(tails.add(cell, back === LINK ? LINK : back ^ 1, next, missed), distanceAt(cell));
      }
      yield;
    }
    this.end = start;
  }
}

/** Gives the square of a cell's distance from the line between two others. The line goes the short way round. */
function distanceFromLine(layout: Layout, start: number, end: number): (cell: number) => number {
  const { periodX, periodY } = new Ruler(layout);
  // A hex's plane counts half cells along its shifted lines, and those lines lie √3 half cells apart.
  const [scaleX, scaleY] = [layout.shiftsColumns ? Math.sqrt(3) : 1, layout.shiftsRows ? Math.sqrt(3) : 1];
  const offset = (cell: number, fromX: number, fromY: number): [number, number] => {
    const { x, y } = layout.pointAt(cell);
    const [across, down] = [layout.planeX(x, y) - fromX, layout.planeY(x, y) - fromY];
    return [across - periodX * Math.round(across / periodX), down - periodY * Math.round(down / periodY)];
  };
  const [startX, startY] = offset(start, 0, 0);
  const [across, down] = offset(end, startX, startY);
  const [lineX, lineY] = [across * scaleX, down * scaleY];
  return (cell) => {
    const [fromMiddleX, fromMiddleY] = offset(cell, startX + across / 2, startY + down / 2);
    const [x, y] = [fromMiddleX * scaleX, fromMiddleY * scaleY];
    const along = Math.max(-0.5, Math.min(0.5, (x * lineX + y * lineY) / (lineX * lineX + lineY * lineY)));
    return (x - along * lineX) ** 2 + (y - along * lineY) ** 2;
  };
}

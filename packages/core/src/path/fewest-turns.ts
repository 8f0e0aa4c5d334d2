// Picks, among all cheapest routes, one with the fewest turns.
//
// Once every key up to the goal's is settled, a step lies on a cheapest route exactly when it is tight: its waste is
// the difference between its cells' keys. A breadth-first search back from the goals, in which one move is a whole
// straight line of tight steps, then finds the fewest lines, and so the fewest turns.
import { directionsFrom } from '../grid/moves.ts';
import type { HeapKernel } from './kernels/heap-kernel.ts';
import { entryOf, ORIGIN, SETTLED } from './scratch.ts';

/** How far apart the costs of two equal routes can come out, summed in different orders. */
export function roundingSlack(kernel: HeapKernel): number {
  const cost = kernel.scratch.keys[kernel.end]!;
  const slack = cost * Number.EPSILON * (kernel.trail().length + 4);
  // Whole numbers add exactly, however large, and there a difference of 1 is real.
  return kernel.wallsAllowed < 0 && Number.isSafeInteger(cost) ? Math.min(slack, 0.25) : slack;
}

/** Yields the number of cells it has looked at, now and then. */
export function* straightestTrail(kernel: HeapKernel, ends: number[], slack: number): Generator<number, number[]> {
  const { cells, marks, keys, links: places } = kernel.scratch;
  const queue = [...ends];
  /** For each place in the queue, the place where its line ends. */
  const lineEnds = ends.map(() => -1);
  for (const [place, cell] of queue.entries()) places[cell] = place;

  for (let place = 0, layerEnd = 0; ; place++) {
    if (place === layerEnd) layerEnd = queue.length;
    let steps = 0;
    for (let way = 0; way < (kernel.wallsAllowed < 0 ? 4 : 8); way++) {
      const offset = cells.offsets[way]!;
      for (let cell = queue[place]! - offset; marks[cell]! < SETTLED; cell -= offset, steps++) {
        const { x, y } = cells.pointAt(cell);
        if (((directionsFrom(marks, cell, cells.stride, kernel.wallsAllowed) >> way) & 1) === 0) break;
        if (keys[cell]! + kernel.waste(cell, x + 1, y + 1, way) > keys[cell + offset]! + slack) break;
        if (queue[places[cell]!] === cell) {
          // A cell of this layer or an earlier one draws the rest of the line itself.
          if (places[cell]! < layerEnd) break;
          continue;
        }
        places[cell] = queue.push(cell) - 1;
        lineEnds.push(place);
        if (entryOf(marks[cell]!) !== ORIGIN) continue;

        const trail = [cell];
        for (let end = place; end >= 0; end = lineEnds[end]!) {
          const from = cells.pointAt(cell);
          const to = cells.pointAt(queue[end]!);
          const step = Math.sign(to.x - from.x) + Math.sign(to.y - from.y) * cells.stride;
          while (cell !== queue[end]) {
            cell += step;
            trail.push(cell);
          }
        }
        return trail;
      }
    }
    yield steps + 1;
  }
}

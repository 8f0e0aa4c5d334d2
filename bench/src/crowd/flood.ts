import type { CostMap } from '../workloads.ts';

/** A plain four-way breadth-first flood from the middle of a map, as a yardstick that keeps pace with the machine. */
export function floodOf({ width, height, costs }: CostMap): () => void {
  const distances = new Int32Array(width * height);
  const queue = new Int32Array(width * height);
  let origin = (height >> 1) * width + (width >> 1);
  while (!costs[origin]) origin++;
  return () => {
    distances.fill(-1);
    distances[origin] = 0;
    queue[0] = origin;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head]!;
      const x = cell % width;
      for (let side = 0; side < 4; side++) {
        const next = side === 0 ? cell - width : side === 1 ? cell + width : side === 2 ? cell - 1 : cell + 1;
        const isOff = side < 2 ? next < 0 || next >= queue.length : x === (side === 2 ? 0 : width - 1);
        if (isOff || costs[next] === 0 || distances[next]! >= 0) continue;
        distances[next] = distances[cell]! + 1;
        queue[tail++] = next;
      }
    }
  };
}

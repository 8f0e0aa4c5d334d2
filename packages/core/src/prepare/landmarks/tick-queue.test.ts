import { expect, it } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { TickQueue } from './tick-queue.ts';

it.each([4, 700, 65_536])('gives the least of keys below %d, in whatever order they come', (bound) => {
  const random = seededRandom(bound, 'queue');
  const queue = new TickQueue();
  const keys = new Map();
  for (let cell = 1; cell < 1500 || keys.size > 0; cell++) {
    if (cell < 1500 && (keys.size === 0 || random(3) > 0)) {
      keys.set(cell, random(bound));
      queue.push(cell, keys.get(cell));
      continue;
    }
    const least = Math.min(...keys.values());
    const taken = queue.pop();
    expect([keys.get(taken), queue.key, queue.size]).toEqual([least, least, keys.size - 1]);
    keys.delete(taken);
  }
});

import type { Cells, Watcher } from '../../grid/cells.ts';
import type { Unit } from '../../path/movement/movement.ts';

/** The share of the cells that may be dearer than they were, before it is worth measuring the tables afresh. */
const MOST_CHANGED = 1 / 64;

/**
 * Tells whether a grid has moved on from how it stood when some tables were filled. Until it has, they need no upkeep.
 *
 * It hears each edit as it is made. The log would not do, because how much of that is still there depends on when it is read.
 */
export class Drift {
  /** Set for good once a cell or step is cheaper for the unit than it was, or many are dearer. */
  isFar = false;

  constructor(grid: Cells, { costOf }: Unit) {
    const originals = new Map<number, number>();
    const watcher: Watcher = (from, to, old, now) => {
      const place = from * grid.bytes.length + to;
      const original = originals.get(place) ?? old;
      if (now === original) originals.delete(place);
      else originals.set(place, original);
      const isCheaper = costOf && from === to ? mayBeCheaper(costOf, now, original) : now < original;
      if (!isCheaper && originals.size <= MOST_CHANGED * grid.bytes.length) return;
      this.isFar = true;
      grid.watchers.delete(watcher);
    };
    grid.watchers.add(watcher);
  }
}

function mayBeCheaper(costOf: (cost: number) => number, now: number, original: number): boolean {
  try {
    return !(costOf(now) >= costOf(original));
  } catch {
    // The edit must not fail. The finder's next query will meet the error.
    return true;
  }
}

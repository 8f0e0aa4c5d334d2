import type { Unit } from '../unit.ts';

/** With more changes than this, sorting everything is quicker than moving each unit. */
const MOST_MOVED = 100;

/** Negative if `a` takes its turn before `b`. Jammed and idle units go last, so that they hold nobody up. */
export function compareTurns(a: Unit, b: Unit): number {
  return groupOf(a) - groupOf(b) || b.priority - a.priority || a.since - b.since || a.id - b.id;
}

function groupOf({ status, isJammed }: Unit): number {
  return status === 'idle' ? 2 : Number(isJammed);
}

/** A crowd's units in the order of their turns. */
export class Roster {
  /** Good after `sort`. */
  units: Unit[] = [];
  /** How many of them have an order. */
  underWay = 0;
  private readonly changed = new Set<Unit>();

  /** Called when a unit is added or removed, or anything that `compareTurns` reads has changed. */
  touch(unit: Unit): void {
    this.changed.add(unit);
  }

  sort(): void {
    const { changed } = this;
    if (changed.size === 0) return;
    const present = [...changed].filter((unit) => unit.id !== 0);
    if (changed.size > MOST_MOVED) {
      this.units = [...this.units.filter((unit) => !changed.has(unit)), ...present].sort(compareTurns);
    } else {
      for (const unit of changed) {
        const at = this.units.indexOf(unit);
        if (at >= 0) this.units.splice(at, 1);
      }
      for (const unit of present) {
        const at = this.countWhile((other) => compareTurns(other, unit) < 0);
        this.units.splice(at, 0, unit);
      }
    }
    changed.clear();
    this.underWay = this.countWhile((unit) => unit.status !== 'idle');
  }

  /** How many units pass a test that only a run at the start can pass. */
  private countWhile(passes: (unit: Unit) => boolean): number {
    let low = 0;
    for (let high = this.units.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (passes(this.units[middle]!)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

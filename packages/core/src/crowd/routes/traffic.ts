/** The units that mean to pass through one narrow cell in one direction, and the ticks between which they expect to. */
interface Stream {
  count: number;
  first: number;
  last: number;
}

/** What a route pays in a narrow cell for each unit that will come the other way, as a share of the cell's cost. */
const TOLL = 1;
/** And for each that goes the same way, so that they do not all take one passage. */
const CROWDING = 0.03;
/** Units are seldom on time, so two that are expected within this many ticks of each other may meet. */
const SLACK = 4;

/**
 * The traffic that is planned through narrow cells. Routes that pay for oncoming traffic sort themselves into one-way
 * passages. A narrow cell has two neighbours, so the order of their numbers tells the direction.
 */
export class Traffic {
  private readonly streams = new Map<number, Stream>();

  expect(from: number, cell: number, to: number, tick: number): void {
    const key = keyOf(from, cell, to);
    const stream = this.streams.get(key);
    if (stream === undefined) this.streams.set(key, { count: 1, first: tick, last: tick });
    else {
      stream.count++;
      stream.first = Math.min(stream.first, tick);
      stream.last = Math.max(stream.last, tick);
    }
  }

  forget(from: number, cell: number, to: number): void {
    const key = keyOf(from, cell, to);
    if (--this.streams.get(key)!.count === 0) this.streams.delete(key);
  }

  /** As a share of the cell's cost. */
  toll(from: number, cell: number, to: number): number {
    const oncoming = this.streams.get(keyOf(to, cell, from))?.count ?? 0;
    const following = this.streams.get(keyOf(from, cell, to))?.count ?? 0;
    return TOLL * oncoming + CROWDING * following;
  }

  /** Whether a unit that passes at about this tick could meet one that is coming the other way. */
  mayMeet(from: number, cell: number, to: number, tick: number): boolean {
    const stream = this.streams.get(keyOf(to, cell, from));
    return stream !== undefined && tick >= stream.first - SLACK && tick <= stream.last + SLACK;
  }
}

function keyOf(from: number, cell: number, to: number): number {
  return 2 * cell + Number(from < to);
}

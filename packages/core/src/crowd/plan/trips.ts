import { GridquestError, show } from '../../base/error.ts';
import { grouped } from '../../base/wording.ts';
import type { Layout } from '../../grid/layout.ts';
import { checkPoint, type Point } from '../../grid/point.ts';

/** Where one unit starts, and where it must end. */
export interface Trip {
  readonly from: Point;
  readonly to: Point;
}

/** The search holds a unit's number in 16 bits. */
const MAX_TRIPS = 65_536;

/** Checks the trips, and copies them so that the caller's may change meanwhile. */
export function readTrips(layout: Layout, trips: readonly Trip[]): Trip[] {
  if (!Array.isArray(trips)) {
    throw new GridquestError('invalid-argument', `The trips must be an array of { from, to }, not ${show(trips)}.`);
  }
  if (trips.length > MAX_TRIPS) {
    throw new GridquestError(
      'too-large',
      `A plan takes up to ${grouped(MAX_TRIPS)} trips, not ${grouped(trips.length)}. Move the units with a Crowd instead.`,
    );
  }
  const readerOf = (end: 'start' | 'goal'): ((point: Point, trip: number) => Point) => {
    const taken = new Map<number, number>();
    return (point, trip) => {
      checkPoint(layout, point, `The ${end} of trips[${trip}]`);
      const { x, y } = point;
      const other = taken.get(layout.cellAt(point));
      if (other !== undefined) {
        throw new GridquestError(
          'invalid-argument',
          `trips[${other}] and trips[${trip}] have the same ${end}, { x: ${x}, y: ${y} }. A cell holds one unit, so give each its own.`,
        );
      }
      taken.set(layout.cellAt(point), trip);
      return { x, y };
    };
  };
  const readStart = readerOf('start');
  const readGoal = readerOf('goal');
  return Array.from(trips, (trip, at) => ({ from: readStart(trip?.from, at), to: readGoal(trip?.to, at) }));
}

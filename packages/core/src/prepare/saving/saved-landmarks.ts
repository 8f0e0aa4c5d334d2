// Landmark tables as parts of saved bytes. A guided search ends, and takes real steps, whatever the tables hold.
import type { Movement } from '../../path/movement/movement.ts';
import { LandmarkTable } from '../landmarks/landmark-table.ts';
import { Landmarks } from '../landmarks/landmarks.ts';
import { ensure, numbersIn } from './format.ts';

/** Past any scale that real costs need, and short of one at which a search's sums could overflow. */
const WIDEST_SCALE = 1e285;

/** The tables must be sound. */
export function landmarkParts({ ticksPerCost, tables }: Landmarks): ArrayBufferView[] {
  const areBackward = Uint8Array.from(tables, (table) => Number(table.isBackward));
  return [Float64Array.of(ticksPerCost), areBackward, ...tables.map((table) => table.ticks)];
}

export function readLandmarks(movement: Movement, [scale, directions, ...parts]: readonly Uint8Array[]): Landmarks {
  const ticksPerCost = numbersIn(scale, Float64Array, 1)[0]!;
  const areBackward = numbersIn(directions, Uint8Array, parts.length);
  ensure(parts.length > 0, 'a part is missing');
  ensure(ticksPerCost > 1 / WIDEST_SCALE && ticksPerCost < WIDEST_SCALE, 'a setting is out of range');
  const tables = parts.map((part, at) => {
    const ticks = numbersIn(part, Uint16Array, movement.cells.bytes.length);
    return new LandmarkTable(movement, ticksPerCost, areBackward[at] !== 0, ticks);
  });
  return new Landmarks(ticksPerCost, tables);
}

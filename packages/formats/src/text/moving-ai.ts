import { GridquestError, WALL } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import { openCorners, type Reading } from '../map/ends.ts';
import type { Meaning } from '../options/legend.ts';
import { checkArea } from '../options/limits.ts';
import type { Settings } from '../options/settings.ts';
import { advise, withAdvice } from '../read/advice.ts';
import { errorAt, quote } from '../read/messages.ts';
import { readCells } from './cells.ts';
import { isFence, type Line } from './lines.ts';
import { packedTable } from './packed.ts';

const TERRAIN: Readonly<Record<string, number>> = { '.': 1, G: 1, S: 1, '@': WALL, O: WALL, T: WALL, W: WALL };

/** A map of the Moving AI benchmarks: a header that ends in the line "map", then one character a cell. */
export function readMovingAi(all: readonly Line[], settings: Settings): Reading {
  const lines = all.filter((line) => line.text.trim() !== '');
  if (isFence(lines[0]!) && lines.length > 1 && isFence(lines.at(-1)!)) lines.pop();
  const headerLength = lines.slice(0, 10).findIndex(({ text }) => text.trim().toLowerCase() === 'map') + 1;
  if (headerLength === 0) {
    const mend = 'It is four lines: "type octile", "height N", "width N" and "map".';
    throw errorAt('malformed-input', { line: lines[0]!.number }, `The Moving AI header has no line "map". ${mend}`);
  }
  const header = lines.slice(0, headerLength);
  const [height, width] = [declared(header, 'height'), declared(header, 'width')];
  checkArea(width, height, settings);

  const rows = lines.slice(headerLength);
  const mend = 'Mend the header, or copy the whole file again.';
  if (rows.length !== height) {
    const cause = `The header gives a height of ${height}, but the map has ${counted(rows.length, 'row')}.`;
    throw errorAt('malformed-input', { line: (rows[height] ?? lines.at(-1)!).number }, `${cause} ${mend}`);
  }
  const uneven = rows.find(({ text }) => text.trim().length !== width);
  if (uneven) {
    const cause = `The header gives a width of ${width}, but this row has ${counted(uneven.text.trim().length, 'cell')}.`;
    throw errorAt('ragged-rows', { line: uneven.number }, `${cause} ${mend}`);
  }

  const symbols = new Map<string, Meaning>([...Object.entries(TERRAIN), ...settings.legend]);
  const notes = ['Read a Moving AI map. Its benchmark lengths are for diagonal moves by the rule no-walls.'];
  if (!settings.legend.has('W') && rows.some(({ text }) => text.includes('W'))) {
    const rule = 'Took water (W) as wall, since it cannot be entered from land.';
    notes.push(withAdvice(rule, [advise('To open it', { legend: 'W=1' })], settings));
  }
  const reading = readCells(packedTable(rows, settings), { format: 'movingai', symbols, notes }, settings);
  return { ...reading, freeStart: false, freeGoal: false, defaults: openCorners(reading.grid) };
}

function declared(header: readonly Line[], name: string): number {
  const line = header.find(({ text }) => text.trim().toLowerCase().startsWith(name));
  if (!line)
    throw new GridquestError('malformed-input', `The Moving AI header gives no ${name}. Add the line "${name} N".`);
  const value = line.text.trim().slice(name.length).trim();
  if (/^\d+$/.test(value) && Number(value) > 0) return Number(value);
  throw errorAt(
    'invalid-size',
    { line: line.number },
    `The ${name} must be a whole number, 1 or more, not ${quote(value)}.`,
  );
}

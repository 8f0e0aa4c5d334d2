import { Grid, GridquestError, WALL } from '@gridquest/core';
import type { Reading } from '../map/ends.ts';
import { Markers, openCorners } from '../map/markers.ts';
import type { Legend, Meaning } from '../options/legend.ts';
import { quote } from '../read/messages.ts';
import { brightness, type Image, type Tone, toneName, toneNamed } from './tones.ts';

export interface ImageSettings {
  readonly legend: Legend;
  readonly wall?: number | undefined;
  readonly threshold?: number | undefined;
}

const MOST_TONES_LISTED = 12;

/** Each pixel is a cell. The legend and `wall` name tones, and a threshold sorts the rest. */
export function imageReading(image: Image, settings: ImageSettings): Reading {
  const { format, width, height, tones } = image;
  const named = namedTones(image, settings);
  const { threshold, notes } = thresholdFor(image, named, settings);
  const markers = new Markers();
  const grid = Grid.from(width, height, (x, y) => {
    const tone = tones[y * width + x]!;
    const meaning = named.get(tone) ?? (brightness(tone) < threshold ? WALL : 1);
    if (typeof meaning === 'number') return meaning;
    markers.add(meaning, { x, y });
    return 1;
  });
  const { start: starts, end: ends } = markers;
  const [freeStart, freeGoal] = [starts.length > 0, ends.length > 0];
  return { format, grid, starts, ends, freeStart, freeGoal, notes, defaults: openCorners(grid) };
}

function namedTones(image: Image, { legend, wall }: ImageSettings): Map<Tone, Meaning> {
  const named = new Map<Tone, Meaning>();
  for (const [name, meaning] of wall === undefined ? legend : [...legend, [String(wall), WALL] as const]) {
    const tone = toneNamed(name, image);
    if (tone === undefined) {
      const mend = `Name a grey from 0 to ${image.white}, a colour as #rrggbb, or transparent.`;
      throw new GridquestError('invalid-argument', `${quote(name)} is no tone of an image. ${mend}`);
    }
    if ((named.get(tone) ?? meaning) !== meaning) {
      throw new GridquestError('conflicting-options', `The tone ${toneName(tone)} is given two meanings. Keep one.`);
    }
    named.set(tone, meaning);
  }
  return named;
}

/** The brightness below which a tone that is not named is a wall. */
function thresholdFor(
  image: Image,
  named: ReadonlyMap<Tone, Meaning>,
  { threshold, wall }: ImageSettings,
): { threshold: number; notes: string[] } {
  if (threshold !== undefined) {
    if (typeof threshold === 'number' && threshold >= 0 && threshold <= image.white) return { threshold, notes: [] };
    const range = `a tone from 0 (black) to ${image.white} (white)`;
    throw new GridquestError('invalid-argument', `The threshold must be ${range}, not ${quote(threshold)}.`);
  }
  const unnamed = tonesOf(image, named);
  const allOpen = (notes: string[]) => ({ threshold: 0, notes });
  const [darkest, second] = unnamed;
  if (wall !== undefined && !image.tones.includes(wall)) {
    throw new GridquestError('invalid-argument', `The image has no tone ${wall}. It has ${listTones(unnamed)}.`);
  }
  if (darkest === undefined) return allOpen([]);
  if (wall !== undefined) return allOpen([`Took every tone but ${wall} as floor.`]);

  const namedInUse = [...named].filter(([tone]) => image.tones.includes(tone));
  if (namedInUse.length + unnamed.length > 2) throw manyTones(image, unnamed, namedInUse.length > 0);
  const [other] = namedInUse;
  const isDarker = other && other[1] !== WALL && brightness(darkest) < brightness(other[0]);
  if (second === undefined && !isDarker) return allOpen([`Took the tone ${toneName(darkest)} as floor.`]);
  const lighter = second ?? other![0];
  if (brightness(darkest) === brightness(lighter)) throw manyTones(image, unnamed, false);
  const [dark, light] = [toneName(darkest), toneName(lighter)];
  const note = `Took the darker tone, ${dark}, as wall. For the other way round, use --legend "${dark}=1,${light}=wall".`;
  return { threshold: brightness(lighter), notes: [note] };
}

/** The tones that are not named, darkest first. It stops at one more than a message lists. */
function tonesOf({ tones }: Image, named: ReadonlyMap<Tone, Meaning>): Tone[] {
  const found = new Set<Tone>();
  for (let at = 0; at < tones.length && found.size <= MOST_TONES_LISTED; at++) {
    const tone = tones[at]!;
    if ((at === 0 || tone !== tones[at - 1]) && !named.has(tone)) found.add(tone);
  }
  return [...found].sort((a, b) => brightness(a) - brightness(b));
}

function listTones(tones: readonly Tone[]): string {
  const listed = tones.slice(0, MOST_TONES_LISTED).map(toneName).join(', ');
  return tones.length > MOST_TONES_LISTED ? `${listed} and more` : listed;
}

function manyTones({ white }: Image, unnamed: readonly Tone[], hasLegend: boolean): GridquestError {
  const which = hasLegend ? 'The legend leaves out the tones' : 'There is no telling which are walls among the tones';
  const entries = unnamed.map((tone) => `${toneName(tone)}=${brightness(tone) < white / 2 ? 'wall' : 1}`);
  const example = unnamed.length > MOST_TONES_LISTED ? '' : `, as in --legend "${entries.join(',')}"`;
  const byLegend = `${hasLegend ? 'Add them to it' : 'Give each a meaning'}${example}`;
  const byThreshold = `make those darker than N walls with --threshold N, where 0 is black and ${white} is white`;
  return new GridquestError('ambiguous-input', `${which} ${listTones(unnamed)}. ${byLegend}, or ${byThreshold}.`);
}

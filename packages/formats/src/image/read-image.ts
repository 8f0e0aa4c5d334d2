import { GridquestError, WALL } from '@gridquest/core';
import type { Reading } from '../map/ends.ts';
import { markedGrid } from '../map/markers.ts';
import { legendAdvice, type Meaning } from '../options/legend.ts';
import type { Settings } from '../options/settings.ts';
import { advise, ReadError, withAdvice } from '../read/advice.ts';
import { quote } from '../read/messages.ts';
import { blobCentres } from './blobs.ts';
import { leaveOutMargin } from './margin.ts';
import { brightness, type Image, type Tone, toneName, toneNamed } from './tones.ts';

const MOST_TONES_LISTED = 12;

/** Each pixel is a cell. The legend and `wall` name tones, and a threshold sorts the rest. */
export function imageReading(image: Image, settings: Settings): Reading {
  const { format, width, height, tones } = image;
  const named = namedTones(image, settings);
  const { threshold, notes } = thresholdFor(image, named, settings);
  const marked = markedGrid(width, height, (x, y) => {
    const tone = tones[y * width + x]!;
    return named.get(tone) ?? (brightness(tone) < threshold ? WALL : 1);
  });
  const starts = blobCentres(marked.starts, width);
  const { isMargin, defaults } = leaveOutMargin(image, { ...marked, starts }, settings);
  const note = withAdvice(
    'Left out the margin round the maze.',
    [advise('To walk on it', { empty: 'open' })],
    settings,
  );
  if (isMargin) notes.push(note);
  const emptySpace = isMargin && { has: isMargin, note: `A route would lead round the outside. ${note}` };
  return { format, ...marked, starts, notes, emptySpace, defaults };
}

function namedTones(image: Image, { legend, wall }: Settings): Map<Tone, Meaning> {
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
  settings: Settings,
): { threshold: number; notes: string[] } {
  const { threshold, wall } = settings;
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

  const terrain = [...named].filter(([tone, meaning]) => typeof meaning === 'number' && image.tones.includes(tone));
  const [other] = terrain;
  if (terrain.length + unnamed.length > 2) throw unclearTones(image, unnamed, settings);
  const isDarker = other && other[1] !== WALL && brightness(darkest) < brightness(other[0]);
  if (second === undefined && !isDarker) {
    // A dark tone on its own is more likely all wall, or a picture that failed, than all floor.
    if (!other && brightness(darkest) < image.white / 2) throw unclearTones(image, unnamed, settings);
    return allOpen([`Took the tone ${toneName(darkest)} as floor.`]);
  }
  const lighter = second ?? other![0];
  if (brightness(darkest) === brightness(lighter)) throw unclearTones(image, unnamed, settings);
  const reversed = advise('For the other way round', { legend: `${toneName(darkest)}=1,${toneName(lighter)}=wall` });
  const note = withAdvice(`Took the darker tone, ${toneName(darkest)}, as wall.`, [reversed], settings);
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

function unclearTones({ white }: Image, unnamed: readonly Tone[], { legend }: Settings): GridquestError {
  const byLegend = unnamed.length > MOST_TONES_LISTED ? [] : [legendAdvice(legend, unnamed.map(toneName))];
  const purpose = `To make walls of the tones below one, where 0 is black and ${white} is white`;
  const reason = `There is no telling which are walls among the tones ${listTones(unnamed)}.`;
  const asFloor = unnamed[1] === undefined ? [advise('If it is floor', { threshold: 0 })] : [];
  return new ReadError('ambiguous-input', reason, [...byLegend, ...asFloor, advise(purpose, { threshold: null })]);
}

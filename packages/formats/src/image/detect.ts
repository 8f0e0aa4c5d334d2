import { GridquestError } from '@gridquest/core';
import type { Reading } from '../map/ends.ts';
import { checkBytes } from '../options/limits.ts';
import type { Settings } from '../options/settings.ts';
import { needless } from '../read/advice.ts';
import { decodePgm, pgmKind } from './pgm.ts';
import { decodePng } from './png.ts';
import { isPng } from './png-file.ts';
import { imageReading } from './read-image.ts';

/** Reads a PNG or a binary PGM, which must not be decoded as text. Gives `undefined` for any other file. */
export function readBinaryImage(input: string | Uint8Array, settings: Settings): Reading | undefined {
  const { format } = settings;
  const isText = typeof input === 'string';
  if (!isText && !ArrayBuffer.isView(input)) return undefined;
  checkBytes(input, settings);
  const startsAsPng = isText ? /^.PNG\r?\n/.test(input) : isPng(input);
  const kind = format === 'png' || (!format && startsAsPng) ? 'png' : pgmKind(input) === 'P5' ? 'pgm' : undefined;
  if (!kind || (format && format !== kind)) return undefined;
  if (isText) {
    const mend = "Give the file's bytes as a Uint8Array.";
    throw new GridquestError('invalid-argument', `A ${kind.toUpperCase()} image cannot be read from text. ${mend}`);
  }
  if (settings.skipLines) throw needless('skipLines', 'A binary image has no lines to skip.');
  return imageReading((kind === 'png' ? decodePng : decodePgm)(input, settings), settings);
}

/** Reads a PGM whose pixels are written as numbers. Gives `undefined` for any other text. */
export function readTextImage(text: string, settings: Settings): Reading | undefined {
  const isPgm = settings.format ? settings.format === 'pgm' : pgmKind(text) === 'P2';
  return isPgm ? imageReading(decodePgm(text, settings), settings) : undefined;
}

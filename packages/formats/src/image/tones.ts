import { GridquestError } from '@gridquest/core';

/** A grey as the file counts it, `COLOURED` plus 0xRRGGBB for any other colour, or `TRANSPARENT`. */
export type Tone = number;

const COLOURED = 0x1000000;
export const TRANSPARENT: Tone = 0x2000000;

export interface Image {
  readonly format: 'png' | 'pgm';
  readonly width: number;
  readonly height: number;
  /** The grey that is white. Black is 0. */
  readonly white: number;
  /** Row by row. */
  readonly tones: Uint16Array | Uint32Array;
}

/** Each channel runs from 0 to 255. */
export function colourTone(red: number, green: number, blue: number): Tone {
  return red === green && green === blue ? red : COLOURED | (red << 16) | (green << 8) | blue;
}

/** On the scale of the image's greys. A colour's is its luma by ITU-R BT.601, and transparent is lighter than white. */
export function brightness(tone: Tone): number {
  if (tone < COLOURED) return tone;
  if (tone === TRANSPARENT) return Infinity;
  return 0.299 * ((tone >> 16) & 255) + 0.587 * ((tone >> 8) & 255) + 0.114 * (tone & 255);
}

/** A tone as a legend names it. */
export function toneName(tone: Tone): string {
  if (tone < COLOURED) return String(tone);
  return tone === TRANSPARENT ? 'transparent' : `#${(tone - COLOURED).toString(16).padStart(6, '0')}`;
}

/** Reads a grey's number, `#rrggbb` or `transparent`. */
export function toneNamed(name: string, { white }: Image): Tone | undefined {
  if (name.toLowerCase() === 'transparent') return TRANSPARENT;
  if (/^\d{1,5}$/.test(name)) return Number(name) <= white ? Number(name) : undefined;
  if (!/^#[\da-f]{6}$/i.test(name)) return undefined;
  const colour = Number.parseInt(name.slice(1), 16);
  const tone = colourTone(colour >> 16, (colour >> 8) & 255, colour & 255);
  return tone < COLOURED ? Math.round((tone * white) / 255) : tone;
}

export function damagedImage(format: Image['format'], cause: string): GridquestError {
  return new GridquestError('malformed-input', `The ${format.toUpperCase()} image ${cause}. Save or copy it again.`);
}

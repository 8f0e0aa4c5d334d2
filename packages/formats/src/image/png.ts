// A PNG decoder (W3C's PNG specification). fast-png, which writes our pictures, cannot serve here: it inflates without
// a bound, whatever size the header gives, and it misreads interlaced images of fewer than 8 bits.
import type { GridquestError } from '@gridquest/core';
import { inflateInto } from '../level/inflate.ts';
import type { Limits } from '../map/types.ts';
import { checkArea } from '../options/limits.ts';
import { GREY, INDEXED, type PngFile, readPngFile, SAMPLES_PER_PIXEL } from './png-file.ts';
import { colourTone, damagedImage, type Image, type Tone, TRANSPARENT } from './tones.ts';

/** Where a pass of the image starts, and how far apart its pixels are: left, top, across, down. */
type Pass = readonly [number, number, number, number];

const WHOLE: readonly Pass[] = [[0, 0, 1, 1]];
const INTERLACED: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

const damaged = (cause: string): GridquestError => damagedImage('png', cause);

export function decodePng(bytes: Uint8Array, limits: Limits): Image {
  const file = readPngFile(bytes);
  const { width, height, depth, colourType } = file;
  checkArea(width, height, limits, 'Scale the image down.');
  const pixelBits = depth * SAMPLES_PER_PIXEL[colourType]!;
  const passes = (file.isInterlaced ? INTERLACED : WHOLE)
    .map(([left, top, across, down]) => {
      const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
      return { left, top, across, down, columns, rows, rowBytes: Math.ceil((columns * pixelBits) / 8) };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  // Each row starts with a byte that names its filter.
  const data = unpack(
    file.packed,
    passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0),
  );

  const white = depth === 16 && (colourType & 3) === GREY ? 0xffff : 0xff;
  const toneAt = toneReader(file, white);
  const tones = new Uint32Array(width * height);
  let at = 0;
  for (const { left, top, across, down, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++, at += 1 + rowBytes) {
      const row = data.subarray(at + 1, at + 1 + rowBytes);
      unfilter(data[at]!, row, above, Math.ceil(pixelBits / 8));
      const first = (top + y * down) * width + left;
      for (let x = 0; x < columns; x++) tones[first + x * across] = toneAt(row, x);
      above = row;
    }
  }
  return { format: 'png', width, height, white, tones };
}

function unpack(packed: Uint8Array, size: number): Uint8Array {
  const data = new Uint8Array(size);
  try {
    if (inflateInto(packed, data) === size) return data;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw damaged('is damaged: its pixels do not unpack to the size that it states');
}

/** Each byte is stored as its difference from a guess, made from the pixels to its left and above it. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  if (filter === 0) return;
  if (filter > 4) throw damaged(`is damaged: it has no filter ${filter}`);
  for (let at = 0; at < row.length; at++) {
    const left = at < pixelBytes ? 0 : row[at - pixelBytes]!;
    const up = above[at]!;
    if (filter === 1) row[at]! += left;
    else if (filter === 2) row[at]! += up;
    else if (filter === 3) row[at]! += (left + up) >> 1;
    else row[at]! += paeth(left, up, at < pixelBytes ? 0 : above[at - pixelBytes]!);
  }
}

function paeth(left: number, up: number, corner: number): number {
  const guess = left + up - corner;
  const fromLeft = Math.abs(guess - left);
  const fromUp = Math.abs(guess - up);
  const fromCorner = Math.abs(guess - corner);
  if (fromLeft <= fromUp && fromLeft <= fromCorner) return left;
  return fromUp <= fromCorner ? up : corner;
}

type ToneReader = (row: Uint8Array, x: number) => Tone;

/** A pixel that is partly transparent has the tone that it shows on white. */
function toneReader({ depth, colourType, palette, transparency }: PngFile, white: number): ToneReader {
  const most = 2 ** depth - 1;
  const sampleAt = (row: Uint8Array, index: number, bits = depth): number => {
    if (bits === 16) return (row[2 * index]! << 8) | row[2 * index + 1]!;
    return (row[(index * bits) >> 3]! >> (8 - bits - ((index * bits) & 7))) & most;
  };
  const onWhite = (share: number, opacity: number): number => Math.round(white * (1 - (1 - share) * opacity));

  if (colourType === INDEXED) {
    const tones = Array.from({ length: palette.length / 3 }, (_, index) => {
      const opacity = (transparency[index] ?? 255) / 255;
      const channel = (offset: number): number => onWhite(palette[3 * index + offset]! / 255, opacity);
      return opacity === 0 ? TRANSPARENT : colourTone(channel(0), channel(1), channel(2));
    });
    return (row, x) => {
      const tone = tones[sampleAt(row, x)];
      if (tone === undefined) throw damaged('is damaged: it uses a colour that is not in its palette');
      return tone;
    };
  }

  const samples = SAMPLES_PER_PIXEL[colourType]!;
  const [isGrey, hasAlpha] = [samples < 3, samples % 2 === 0];
  // An image without alpha may name one colour as transparent. Bits beyond its depth do not count.
  const hasKey = !hasAlpha && transparency.length === 2 * samples;
  const key = [0, 1, 2].map((channel) => (hasKey ? sampleAt(transparency, isGrey ? 0 : channel, 16) & most : -1));
  return (row, x) => {
    const first = x * samples;
    const red = sampleAt(row, first);
    const green = isGrey ? red : sampleAt(row, first + 1);
    const blue = isGrey ? red : sampleAt(row, first + 2);
    const opacity = hasAlpha ? sampleAt(row, first + samples - 1) / most : 1;
    if (opacity === 0 || (red === key[0] && green === key[1] && blue === key[2])) return TRANSPARENT;
    if (isGrey) return onWhite(red / most, opacity);
    return colourTone(onWhite(red / most, opacity), onWhite(green / most, opacity), onWhite(blue / most, opacity));
  };
}

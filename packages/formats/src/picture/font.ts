import type { Point } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';

/** The width of a character, as a share of the text's size. */
export const GLYPH_ADVANCE = 0.64;

// The characters of captions and costs, as pen strokes on a field 4 wide and 8 high. A stroke is a list of points
// "xy", and a point after "~" pulls the curve between its neighbours towards it.
const GLYPHS: Readonly<Record<string, string>> = {
  0: '20 ~40 43 45 ~48 28 ~08 05 03 ~00 20',
  1: '11 ~21 30 38',
  2: '02 ~00 20 ~40 42 ~43 34 08 48',
  3: '01 ~10 20 ~40 42 ~44 24 ~44 46 ~48 28 ~08 07',
  4: '38 30 06 46',
  5: '40 00 04 ~13 23 ~43 45 ~48 28 ~08 07',
  6: '30 ~00 05 ~08 28 ~48 45 ~43 23 ~03 05',
  7: '00 40 18',
  8: '24 ~04 02 ~00 20 ~40 42 ~44 24 ~04 06 ~08 28 ~48 46 ~44 24',
  9: '18 ~48 43 ~40 20 ~00 03 ~05 25 ~45 43',
  '.': '28',
  ',': '27 19',
  '+': '04 44,22 26',
  '-': '14 34',
  A: '08 20 48,16 36',
  C: '41 ~30 20 ~00 03 05 ~08 28 ~38 47',
  D: '00 10 ~40 44 ~48 18 08 00',
  E: '40 00 08 48,04 34',
  H: '00 08,40 48,04 44',
  I: '10 30,20 28,18 38',
  K: '00 08,40 05,14 48',
  L: '00 08 48',
  M: '08 00 25 40 48',
  N: '08 00 48 40',
  O: '20 ~40 43 45 ~48 28 ~08 05 03 ~00 20',
  P: '08 00 20 ~40 42 ~45 25 05',
  R: '08 00 20 ~40 42 ~44 24 04,24 48',
  S: '41 ~30 20 ~00 02 ~03 24 ~45 46 ~48 28 ~18 07',
  T: '00 40,20 28',
  W: '00 18 23 38 40',
  X: '00 48,40 08',
  Y: '00 24 40,24 28',
};

const CURVE_STEPS = [1, 2, 3, 4, 5].map((step) => step / 6);

/** A text as pen strokes, for a picture that has no fonts to call on. */
export function strokesOf(text: string, centre: Point, size: number): Point[][] {
  return [...text].flatMap((character, index) => {
    const middle = centre.x + (index - (text.length - 1) / 2) * size * GLYPH_ADVANCE;
    const pointOf = (code: string): Point =>
      pixel(middle + (Number(code.at(-2)) - 2) * size * 0.098, centre.y + (Number(code.at(-1)) - 4) * size * 0.082);
    return (GLYPHS[character]?.split(',') ?? []).map((stroke) =>
      stroke.split(' ').flatMap((code, at, codes) => {
        if (!code.startsWith('~')) return pointOf(code);
        const [from, pull, to] = [pointOf(codes[at - 1]!), pointOf(code), pointOf(codes[at + 1]!)];
        const along = (axis: 'x' | 'y', t: number): number =>
          (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * pull[axis] + t * t * to[axis];
        return CURVE_STEPS.map((t) => pixel(along('x', t), along('y', t)));
      }),
    );
  });
}

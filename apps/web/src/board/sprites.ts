/** A fill, an SVG path on a square 32 units wide, and whether the shape goes without its outline. */
type Layer = readonly [fill: string, path: string, bare?: 1];

export const OUTLINE = '#2b2440';
export const OUTLINE_WIDTH = 1.3;

const LINE = '#0000';
const WHITE = '#fff';
const CREAM = '#ffe2b8';
const PINK = '#f79bb0';
const RED = '#e8503f';
const GOLD = '#ffc93c';
const BLUE = '#3f7cf0';
const GREEN = '#27b37e';
const WOOD = '#b06a35';
const EARTH = '#4a3326';

/** The game's pictures, back layer first. The board paints them on its canvas and buttons show them as SVG. */
const SPRITES = {
  hero: [
    [BLUE, 'M8 29c0-6 3-9 8-9s8 3 8 9z'],
    [CREAM, 'M9 13v3a7 7 0 0 0 14 0v-3z'],
    [RED, 'M20 9c0-4 3-7 8-7 0 4-2 7-6 8z'],
    [BLUE, 'M5 13l4-3c0-8 14-8 14 0l4 3z'],
    [LINE, 'M13 16v1.5m6 0V16M9 10h14'],
  ],
  rabbit: [
    [WHITE, 'M10 15C6 8 8 3 11 3s4 5 4 10h2c0-5 1-10 4-10s5 5 1 12c6 5 5 14-6 14S4 20 10 15z'],
    [PINK, 'M11 6q-2 3 1.5 8 1-6-1.5-8m10 0q2 3-1.5 8-1-6 1.5-8m-7 16h4l-2 2.5z', 1],
    [LINE, 'M12 19v1.5m8 0V19m-6 6.5q2 1 2-1 0 2 2 1'],
  ],
  dragon: [
    [GOLD, 'M17 18c0-8 4-13 12-14-2 3-1 6 1 8-3 0-4 2-3 5-3-1-5 0-6 3zM10 7l6-5-2 7z'],
    [RED, 'M2 11q0-2 4-2c1-4 9-4 9 1q0 4 2 7 6 0 7 6 4 1 6-3c1 6-2 9-8 9H9q0-2 2-3c-3-3-3-7-1-11H5q-3 0-3-4z'],
    [CREAM, 'M10.5 16q-3 6 3 11 2-5-3-11', 1],
    [LINE, 'M10 9.5v1M3 13h4m12 9q-4 2-1 5l-2 2m3-12 5-8'],
  ],
  start: [[BLUE, 'M16 7a9 9 0 1 0 .01 0m0 5a4 4 0 1 1-.01 0']],
  end: [
    [GREEN, 'M11 5c6-3 9 4 17 0l-3 6 3 6c-8 4-11-3-17 0z'],
    [WOOD, 'M8 4q1.5-2 3 0v22H8z'],
    [GOLD, 'M4 29c1-5 10-5 11 0z'],
  ],
  treasure: [
    [WOOD, 'M4 27V13q0-7 7-7h10q7 0 7 7v14z'],
    [GOLD, 'M8 7v20h3V6zm16 0v20h-3V6zM4 14h24v3H4z'],
    [GOLD, 'M13 13h6v8h-6z'],
    [LINE, 'M16 16v2'],
  ],
  hole: [
    [WOOD, 'M16 2a14 14 0 1 0 .01 0', 1],
    [EARTH, 'M16 4a12 12 0 1 0 .01 0', 1],
  ],
  glint: [
    ['#c98200', 'M16 7q2 7 9 9-7 2-9 9-2-7-9-9 7-2 9-9z', 1],
    [GOLD, 'M16 12l4 4-4 4-4-4z', 1],
  ],
} as const satisfies Record<string, readonly Layer[]>;

export type Sprite = keyof typeof SPRITES;

export function layersOf(sprite: Sprite): readonly Layer[] {
  return SPRITES[sprite];
}

/** A rabbit and a dragon, where a square is too small for a picture. */
export const CREATURE_COLOURS = [PINK, RED];

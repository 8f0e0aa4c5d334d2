import { type Grid, WALL } from '@gridquest/core';

/** Red, green and blue, as 0xRRGGBB. */
export type Colour = number;

export const COLOURS = {
  paper: 0xffffff,
  ink: 0x232a3b,
  wall: 0x323a4f,
  fineWall: 0x8b909c,
  route: 0x1257dd,
  fadedRoute: 0x9db7ec,
  gridLine: 0x8a8f9c,
  extra: 0xb4500a,
  link: 0x7b35c9,
  wrap: 0x0c8599,
  start: 0x0b8457,
  end: 0xc2185b,
} as const;

// From cheap to dear. It darkens all the way, so it reads without colour vision, and it stays clear of the route's blue.
const RAMP = [0xf6f3ea, 0xf8e3a8, 0xf5c16c, 0xec9556, 0xd96a4b];
const SHADES = 32;
const KEY_ENTRIES = 5;

export function blend(under: Colour, over: Colour, share: number): Colour {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    mixed |= Math.round(((under >> shift) & 255) * (1 - share) + ((over >> shift) & 255) * share) << shift;
  }
  return mixed;
}

/** The line around a cell of this colour. */
export function outlineColour(colour: Colour): Colour {
  return blend(colour, COLOURS.gridLine, 0.3);
}

export interface Palette {
  colourOf(cost: number): Colour;
  /** The costs that the key shows, cheapest first, with `WALL` last if the grid has any. */
  readonly key: readonly number[];
  /** Most open cells cost 1, so labelling them would only be noise. */
  readonly isMostlyPlain: boolean;
}

/** Shades a grid's costs on a logarithmic scale between its cheapest and its dearest. */
export function paletteOf(grid: Grid, wall: Colour): Palette {
  const distinct = new Set<number>();
  let [least, most, walls, plain] = [Infinity, 0, 0, 0];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cost = grid.getCost({ x, y });
      if (cost === WALL) {
        walls++;
        continue;
      }
      if (cost === 1) plain++;
      if (cost < least) least = cost;
      if (cost > most) most = cost;
      if (distinct.size <= KEY_ENTRIES) distinct.add(cost);
    }
  }
  const shades = Array.from({ length: SHADES + 1 }, (_, shade) => {
    const position = (shade / SHADES) * (RAMP.length - 1);
    return blend(RAMP[Math.floor(position)]!, RAMP[Math.ceil(position)]!, position % 1);
  });
  const low = Math.log(least);
  const range = Math.log(most) - low;
  const between = (step: number): number => Number(Math.exp(low + (range * step) / 4).toPrecision(range > 2 ? 1 : 2));
  const samples =
    distinct.size <= KEY_ENTRIES
      ? distinct
      : new Set([least, ...[1, 2, 3].map(between).filter((cost) => cost > least && cost < most), most]);
  return {
    colourOf: (cost) => (cost === WALL ? wall : shades[Math.round(((Math.log(cost) - low) / range) * SHADES) || 0]!),
    key: [...[...samples].sort((a, b) => a - b), ...(walls > 0 ? [WALL] : [])],
    isMostlyPlain: plain * 2 > grid.width * grid.height - walls,
  };
}

import type { Settings } from '../settings.ts';
import type { World } from '../world.ts';
import { keep, valley } from './drawn.ts';
import { continent, hexWorld, ruins } from './generated.ts';

export interface Sample {
  readonly title: string;
  /** What it shows, and what to try. */
  readonly about: string;
  readonly settings: Partial<Settings>;
  make(): World;
}

/** By the name that links use. */
export const SAMPLES = new Map<string, Sample>([
  [
    'valley',
    {
      title: 'A valley: true costs',
      about: 'A step costs the cell that it enters, so the route keeps to the road. Paint a wall across a bridge.',
      settings: { diagonals: 'no-walls', range: 18 },
      make: valley,
    },
  ],
  [
    'hexes',
    {
      title: 'A world of hexes that wraps',
      about: 'East meets west, and the river between two columns costs 6 more to cross. Drag the flag to either edge.',
      settings: { range: 12 },
      make: hexWorld,
    },
  ],
  [
    'keep',
    {
      title: 'A keep: thin walls and stairs',
      about:
        'Two floors lie side by side, joined by stairs and a trapdoor. The ledge can be jumped down, but not climbed. Each diamond is a cut: paint a wall on one.',
      settings: { diagonals: 'no-walls', cuts: true },
      make: keep,
    },
  ],
  [
    'ruins',
    {
      title: 'Ruins: a large unit',
      about: 'This unit covers 2 × 2 cells, so it needs the wider gaps. Change its size, or turn smoothing off.',
      settings: { diagonals: 'no-walls', size: 2, smooth: true },
      make: ruins,
    },
  ],
  [
    'continent',
    {
      title: 'A continent: 512 × 512',
      about: 'Over a quarter of a million cells, searched afresh as you drag. Prepare it, and watch the time.',
      settings: {},
      make: continent,
    },
  ],
]);

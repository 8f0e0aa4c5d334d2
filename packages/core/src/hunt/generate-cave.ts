// Version 1. Seeds are kept for good, so nothing here may change what it draws: a better cave is a new version.

import { GridquestError, show } from '../base/error.ts';
import { checkOptionNames } from '../base/options.ts';
import { type Seed, seededRandom } from '../base/random.ts';
import { checkBoardSize, type HuntBoard } from './board.ts';

export type CaveDifficulty = 'easy' | 'medium' | 'hard';

export interface GenerateCaveOptions {
  readonly seed: Seed;
  /** 15 by default. */
  readonly width?: number | undefined;
  /** 15 by default. */
  readonly height?: number | undefined;
  /** A hall with boulders, chambers between ridges, or winding passages. The default is `'medium'`. */
  readonly difficulty?: CaveDifficulty | undefined;
  /** The same options and version give the same cave in every release. The only version, and the default, is 1. */
  readonly version?: 1 | undefined;
}

/** The share of stone in percent, the steps in a vein of it, and the one in how many steps that turn. */
const VEINS: Record<CaveDifficulty, readonly [stone: number, length: number, turn: number]> = {
  easy: [12, 3, 1],
  medium: [27, 12, 2],
  hard: [40, 24, 4],
};

/** The eight squares around one, in a circle. Those at even places share a side with it. */
const AROUND_X = [1, 1, 0, -1, -1, -1, 0, 1];
const AROUND_Y = [0, 1, 1, 1, 0, -1, -1, -1];

/**
 * A connected cave. Its par is at least 3 unless it is a single row or column: one dig tells all squares apart only
 * in a plain corridor, and a block of 2 × 2 floor is always kept.
 */
export function generateCave(options: GenerateCaveOptions): HuntBoard {
  checkOptionNames(options, ['seed', 'width', 'height', 'difficulty', 'version']);
  const { seed, width = 15, height = 15, difficulty = 'medium', version = 1 } = options;
  checkBoardSize({ width, height }, true);
  if (!Object.hasOwn(VEINS, difficulty)) {
    throw new GridquestError('invalid-argument', `The difficulty is easy, medium or hard, not ${show(difficulty)}.`);
  }
  if (version !== 1) {
    throw new GridquestError('invalid-argument', `There is no cave generator version ${show(version)}. Use 1.`);
  }
  const random = seededRandom(seed, 'cave');
  const [percent, length, turn] = VEINS[difficulty];
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  const isOpen = (x: number, y: number): boolean => rows[y]?.[x] === '.';
  const keptX = random(Math.max(width - 1, 1));
  const keptY = random(Math.max(height - 1, 1));

  /** Stone cuts nothing off where the floor beside it stays joined by way of the squares around it. */
  const mayFill = (x: number, y: number): boolean => {
    if ((x - keptX) >> 1 === 0 && (y - keptY) >> 1 === 0) return false;
    const around = AROUND_X.map((across, at) => isOpen(x + across, y + AROUND_Y[at]!));
    let stretches = 0;
    for (let at = 0; at < 8; at += 2) if (around[at] && !(around[at + 1] && around[(at + 2) % 8])) stretches++;
    return stretches < 2;
  };

  let stone = Math.ceil((width * height * percent) / 100);
  for (let veins = width * height; stone > 0 && veins > 0; veins--) {
    let x = random(width);
    let y = random(height);
    let heading = random(4) * 2;
    // Stone cannot join the cave's wall from inside, so half of the veins grow inwards from it.
    if (random(2) === 0) {
      if (heading % 4 === 0) x = heading === 0 ? 0 : width - 1;
      else y = heading === 2 ? 0 : height - 1;
    }
    for (let step = 0; step < length && stone > 0; step++) {
      if (isOpen(x, y) && mayFill(x, y)) {
        rows[y]![x] = '#';
        stone--;
      } else if (step === 0) break;
      else {
        x -= AROUND_X[heading]!;
        y -= AROUND_Y[heading]!;
        heading = (heading + 2 + random(2) * 4) % 8;
      }
      if (random(turn) === 0) heading = (heading + 2 + random(2) * 4) % 8;
      x += AROUND_X[heading]!;
      y += AROUND_Y[heading]!;
    }
  }
  const cave = rows.map((row) => row.join(''));
  return { width, height, cave: cave.some((row) => row.includes('#')) ? cave : null };
}

import { GridquestError, show } from '../../base/error.ts';
import { checkOptionNames } from '../../base/options.ts';
import { type Random, type Seed, seededRandom } from '../../base/random.ts';
import { type Task, taskOf } from '../../base/task.ts';
import { checkDate } from '../../game/date.ts';
import type { Work } from '../../game/work.ts';
import { asciiText } from '../../text/decode-text.ts';
import { checkMazeSize, type Maze, mazeFromRows } from '../maze.ts';
import { carveCaverns, carveCorridors, carveGallery, carveRooms, carveYard } from './carve.ts';
import { type Course, cellAt, DRAGON, OPEN, RABBIT, STONE } from './plot.ts';
import { makePuzzle, type Recipe } from './puzzle.ts';

/** Corridors with one route; corridors with loops; rooms and doors; chambers and tunnels. */
export type MazeStyle = 'perfect' | 'braided' | 'rooms' | 'caverns';

export type MazeDifficulty = 'easy' | 'medium' | 'hard';

export const MAZE_STYLES: readonly MazeStyle[] = ['perfect', 'braided', 'rooms', 'caverns'];

export const MAZE_DIFFICULTIES: readonly MazeDifficulty[] = ['easy', 'medium', 'hard'];

export interface GenerateMazeOptions {
  readonly seed: Seed;
  /** The default is 21. */
  readonly width?: number | undefined;
  /** The default is 15. */
  readonly height?: number | undefined;
  /** The default is `'braided'`. */
  readonly style?: MazeStyle | undefined;
  /** The default is `'medium'`. */
  readonly difficulty?: MazeDifficulty | undefined;
  /** The generator's version. The default is 1, and stays 1 when there are others. */
  readonly version?: number | undefined;
}

/**
 * A solvable maze, the same for the same options in every release and runtime. Above `'easy'`, on any board from
 * 2 × 3 and in any style but `'perfect'`, no shortest route and no monster-free route is cheapest.
 */
export function generateMaze(options: GenerateMazeOptions): Maze {
  return generateMazeTask(options).advance(Infinity)!;
}

/** `generateMaze` in slices. A step is about one square visited. */
export function generateMazeTask(options: GenerateMazeOptions): Task<Maze> {
  checkOptionNames(options, ['seed', 'width', 'height', 'style', 'difficulty', 'version']);
  const { seed, width = 21, height = 15, style = 'braided', difficulty = 'medium', version = 1 } = options;
  checkMazeSize(width, height);
  checkChoice('style', style, MAZE_STYLES);
  checkChoice('difficulty', difficulty, MAZE_DIFFICULTIES);
  checkChoice('generator version', version, [1]);
  const random = seededRandom(seed, `maze 1 ${style} ${difficulty}`);
  const recipe = recipeFor(width, height, style, MAZE_DIFFICULTIES.indexOf(difficulty), random);
  function* generate(): Work<Maze> {
    return yield* mazeOf(yield* makePuzzle(width, height, recipe, random));
  }
  return taskOf(generate());
}

/** The 15 × 15 maze of a day, written `YYYY-MM-DD`: the same for everyone, for good. */
export function dailyMaze(date: string): Maze {
  checkDate(date);
  const random = seededRandom(date, 'daily maze 1');
  const style = MAZE_STYLES[1 + random(3)];
  return generateMaze({
    seed: `daily ${date}`,
    width: 15,
    height: 15,
    style,
    difficulty: MAZE_DIFFICULTIES[1 + random(2)],
  });
}

function recipeFor(width: number, height: number, style: MazeStyle, level: number, random: Random): Recipe {
  const narrowest = Math.min(width, height);
  const rest = { encounters: level, hasOneRoute: style === 'perfect' || narrowest < 2 || width * height < 6 };
  if (style === 'perfect') {
    return {
      ...rest,
      carve: () =>
        narrowest < 3
          ? carveGallery(width, height, random)
          : carveCorridors(width, height, random, [90, 35, 8][level]!, 0),
      guarded: 4 + 2 * level,
      roaming: 0,
    };
  }
  if (narrowest < (style === 'braided' ? 5 : 7)) {
    return { ...rest, carve: () => carveYard(width, height, random), guarded: 4 + 2 * level, roaming: 6 + 3 * level };
  }
  if (style === 'braided') {
    return { ...rest, carve: () => carveCorridors(width, height, random, 30, 90), guarded: 5 + 3 * level, roaming: 0 };
  }
  if (style === 'rooms') {
    return {
      ...rest,
      carve: () => carveRooms(width, height, random),
      guarded: 20 + 10 * level,
      roaming: 2 + 2 * level,
    };
  }
  return { ...rest, carve: () => carveCaverns(width, height, random), guarded: 5 + 4 * level, roaming: 2 + 2 * level };
}

function* mazeOf(course: Course): Work<Maze> {
  // No square costs these, so they can stand for the ends.
  const [START, END] = [2, 3];
  course.cells[course.start] = START;
  course.cells[course.end] = END;
  const codes = new Uint8Array(DRAGON + 1);
  [STONE, OPEN, RABBIT, DRAGON, START, END].forEach((price, at) => {
    codes[price] = '#.RDSE'.charCodeAt(at);
  });
  const { cells, width, height } = course;
  const rows = [];
  for (let y = 0; y < height; y++) {
    rows.push(asciiText(cells.subarray(cellAt(course, 0, y), cellAt(course, width, y)).map((price) => codes[price]!)));
    yield width;
  }
  return mazeFromRows(rows);
}

function checkChoice<Choice>(name: string, given: Choice, choices: readonly Choice[]): void {
  if (choices.includes(given)) return;
  throw new GridquestError('invalid-argument', `A maze's ${name} is one of ${choices.join(', ')}, not ${show(given)}.`);
}

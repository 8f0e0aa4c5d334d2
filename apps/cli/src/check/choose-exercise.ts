import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GridquestError } from '@gridquest/core';
import { parseCave, parseHuntCode } from '@gridquest/core/hunt';
import { formatMaze, type Maze, parseMazeCode } from '@gridquest/core/maze';
import { CommandError, naming } from '../failure.ts';
import { fileTrouble } from '../io/file-trouble.ts';
import { inputName, readInput } from '../io/read-input.ts';
import { quoted } from '../io/safe-text.ts';
import { openMaze } from '../maps/open-maze.ts';
import { type Examiner, examinerOf } from './examine.ts';
import type { Group } from './exercise.ts';
import { HUNT_GROUP_AIMS } from './hunt/group-names.ts';
import { drawHuntGroup } from './hunt/groups.ts';
import { huntExercise } from './hunt/hunt-exercise.ts';
import { MAZE_GROUP_AIMS } from './maze/group-names.ts';
import { drawMazeGroup } from './maze/groups.ts';
import { mazeExercise } from './maze/maze-exercise.ts';
import type { CheckFlags } from './usage.ts';

const DEFAULT_SEED = '1';
const OWN_GROUP = 'own';

/** The names in a folder, in the same order everywhere, without those that systems and archivers add. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !/^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(name))
      .sort();
  } catch (error) {
    throw new GridquestError('unreadable-file', `Cannot read ${folder}: ${fileTrouble(error)}.`);
  }
}

/** What cannot be examined is left to the reading, which says why. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function filesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const files = namesIn(path)
    .map((name) => join(path, name))
    .filter((file) => !isFolder(file));
  if (files.length > 0) return files;
  throw new GridquestError('empty-input', `The folder ${path} holds no files. Name one that holds your puzzles.`);
}

interface Source<Puzzle, Name extends string> {
  readonly aims: Readonly<Record<Name, string>>;
  readonly ownPaths: readonly string[] | undefined;
  draw(name: Name, seed: string): Group<Puzzle>;
  read(file: string): Promise<Puzzle>;
  decode(code: string): Puzzle;
}

async function chooseGroups<Puzzle, Name extends string>(
  { code, seed = DEFAULT_SEED, group: only, skip = [] }: CheckFlags,
  { aims, ownPaths, draw, read, decode }: Source<Puzzle, Name>,
): Promise<Group<Puzzle>[]> {
  if (code)
    return [{ name: 'code', aim: 'the puzzle in the share code', puzzles: [{ name: 'code', puzzle: decode(code) }] }];
  const known = [...Object.keys(aims), ...(ownPaths ? [OWN_GROUP] : [])];
  const stray = [...(only ?? []), ...skip].find((name) => !known.includes(name));
  if (stray) throw new CommandError('usage', `There is no group ${quoted(stray)}. Choose from ${known.join(', ')}.`);
  const groups: Group<Puzzle>[] = [];
  const wanted = known.filter((name) => !only || only.includes(name) || name === OWN_GROUP);
  for (const name of wanted.filter((each) => !skip.includes(each))) {
    if (name !== OWN_GROUP) groups.push(draw(name as Name, seed));
    else {
      const puzzles = [];
      for (const file of ownPaths!.flatMap(filesAt)) puzzles.push({ name: basename(file), puzzle: await read(file) });
      groups.push({ name, aim: "the teacher's own", puzzles });
    }
  }
  if (groups.length === 0) throw new CommandError('usage', 'Every group is skipped. Leave one in.');
  return groups;
}

/** Refuses now a maze that could not be written for the program later. */
function writable(maze: Maze): Maze {
  formatMaze(maze);
  return maze;
}

/** The game and its puzzles, as the flags choose them. */
export async function chooseExercise(flags: CheckFlags): Promise<Examiner> {
  if (flags.game === 'hunt') {
    const groups = await chooseGroups(flags, {
      aims: HUNT_GROUP_AIMS,
      ownPaths: flags.caves,
      draw: drawHuntGroup,
      async read(file) {
        const bytes = await readInput(file);
        return naming(inputName(file), () => parseCave(bytes));
      },
      decode(code) {
        const { width, height, cave } = parseHuntCode(code).view;
        return { width, height, cave };
      },
    });
    return examinerOf(huntExercise(groups, flags.overPar));
  }
  const groups = await chooseGroups(flags, {
    aims: MAZE_GROUP_AIMS,
    ownPaths: flags.mazes,
    draw: (name, seed) => drawMazeGroup(name, seed, flags.rectangles),
    read: async (file) => writable(await openMaze(file, flags, { named: true })),
    decode: (code) => writable(parseMazeCode(code).maze),
  });
  return examinerOf(mazeExercise(groups, flags));
}

import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GridquestError } from '@gridquest/core';
import { parseCave, parseHuntCode } from '@gridquest/core/hunt';
import { formatMaze, type Maze, parseMazeCode } from '@gridquest/core/maze';
import { CommandError, naming } from '../failure.ts';
import { isFolder, onDisk } from '../io/file-trouble.ts';
import { inputName, readInput } from '../io/read-input.ts';
import { quoted } from '../io/safe-text.ts';
import { openMaze } from '../maps/open-maze.ts';
import { type Examiner, examinerOf } from './examine.ts';
import type { Group } from './exercise.ts';
import { LITTER } from './hand-ins/files.ts';
import { HUNT_GROUPS } from './hunt/groups.ts';
import { huntExercise } from './hunt/hunt-exercise.ts';
import { callsPart } from './java/calls.ts';
import { boardGroups, oblongGroup, throughFindPath } from './java/game-board.ts';
import { SWEEPER_GROUPS } from './java/sweeper-game.ts';
import { mazeGroups } from './maze/groups.ts';
import { mazeExercise } from './maze/maze-exercise.ts';
import { fitted, legendOf, type PricedMaze, USUAL_VARIANT, type Variant } from './maze/variant.ts';
import type { CheckFlags } from './usage.ts';

const DEFAULT_SEED = '1';
const OWN_GROUP = 'own';

/** A file, or the files in a folder, in the same order everywhere. */
function filesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const listed = onDisk('unreadable-file', `read ${path}`, () => readdirSync(path));
  const names = listed.filter((name) => !name.startsWith('.') && !LITTER.test(name));
  const files = names.map((name) => join(path, name)).filter((file) => !isFolder(file));
  if (files.length > 0) return files.sort();
  throw new GridquestError('empty-input', `The folder ${path} holds no files. Name one that holds your puzzles.`);
}

/** For each group's name, the way to get its puzzles from a seed. */
type Drawers<Puzzle> = Readonly<Record<string, (seed: string) => Group<Puzzle> | Promise<Group<Puzzle>>>>;

/** Draws those groups that the flags choose. Throws if they name one that is not `known`. */
function chooser(
  { seed = DEFAULT_SEED, group: only, skip = [], weights = {}, class: className }: CheckFlags,
  known: string[],
) {
  // A map, because one group is called toString.
  const weightOf = new Map(Object.entries(weights));
  const stray = [...(only ?? []), ...skip, ...weightOf.keys()].find((name) => !known.includes(name));
  if (stray) throw new CommandError('usage', `There is no group ${quoted(stray)}. Choose from ${known.join(', ')}.`);
  // The exercise's own search tries every route, so its class meets large mazes only if the teacher asks.
  const isUsual = (name: string): boolean => !className || name !== 'large' || weightOf.has(name);
  const isWanted = (name: string): boolean =>
    !skip.includes(name) &&
    weightOf.get(name) !== 0 &&
    (name === OWN_GROUP || (only ? only.includes(name) : isUsual(name)));
  return async <Puzzle>(drawers: Drawers<Puzzle>): Promise<Group<Puzzle>[]> => {
    const groups: Group<Puzzle>[] = [];
    for (const [name, draw] of Object.entries(drawers)) {
      if (isWanted(name)) groups.push({ ...(await draw(seed)), weight: weightOf.get(name) });
    }
    return groups.filter(({ puzzles }) => puzzles.length > 0);
  };
}

function ownGroup<Puzzle>(
  paths: readonly string[] | undefined,
  read: (file: string) => Promise<Puzzle>,
): Drawers<Puzzle> {
  async function draw(): Promise<Group<Puzzle>> {
    const puzzles = [];
    for (const file of paths!.flatMap(filesAt)) puzzles.push({ name: basename(file), puzzle: await read(file) });
    return { name: OWN_GROUP, aim: "the teacher's own", puzzles };
  }
  return paths ? { [OWN_GROUP]: draw } : {};
}

function codeGroup<Puzzle>(puzzle: Puzzle): Group<Puzzle>[] {
  return [{ name: 'code', aim: 'the puzzle in the share code', puzzles: [{ name: 'code', puzzle }] }];
}

async function huntExaminer(flags: CheckFlags): Promise<Examiner> {
  const drawers = {
    ...HUNT_GROUPS,
    ...ownGroup(flags.caves, async (file) => {
      const bytes = await readInput(file);
      return naming(inputName(file), () => parseCave(bytes));
    }),
  };
  const coded = flags.code && parseHuntCode(flags.code).view;
  const groups = coded
    ? codeGroup({ width: coded.width, height: coded.height, cave: coded.cave })
    : await chooser(flags, Object.keys(drawers))(drawers);
  return examinerOf('board', huntExercise(groups, flags.overPar));
}

/** Refuses now a maze that could not be written for the program later. */
function priced(maze: Maze, name: string, variant: Variant): PricedMaze {
  formatMaze(maze);
  if (maze.rows.every((row) => fitted(row, variant) === row)) return { ...maze, costs: variant.costs };
  throw new CommandError('usage', `${name} has a kind of floor that the variant does not.`);
}

async function mazeExaminer(flags: CheckFlags, variant: Variant): Promise<Examiner> {
  const hasOwnSymbols = legendOf(variant) !== legendOf(USUAL_VARIANT);
  const reading = hasOwnSymbols ? { legend: legendOf(variant), ...flags } : flags;
  const drawers = {
    ...mazeGroups(variant, flags.rectangles),
    ...(flags.class && { oblong: oblongGroup }),
    ...ownGroup(flags.mazes, async (file) => priced(await openMaze(file, reading, { named: true }), file, variant)),
  };
  const methods = flags.class ? boardGroups(flags) : {};
  const choose = chooser(flags, Object.keys({ ...methods, ...drawers }));
  const groups = flags.code
    ? codeGroup(priced(parseMazeCode(flags.code).maze, 'The code', variant))
    : await choose(drawers);
  const mazes = mazeExercise(groups, variant, flags);
  if (!flags.class) return examinerOf('maze', mazes);
  const methodParts = flags.code ? [] : (await choose(methods)).map(callsPart);
  return examinerOf('test', ...methodParts, throughFindPath(mazes, flags));
}

async function sweeperExaminer(flags: CheckFlags): Promise<Examiner> {
  const groups = await chooser(flags, Object.keys(SWEEPER_GROUPS))(SWEEPER_GROUPS);
  return examinerOf('test', ...groups.map(callsPart));
}

/** The game and its puzzles, as the flags choose them. */
export async function chooseExercise(flags: CheckFlags, variant: Variant): Promise<Examiner> {
  const make = flags.class === 'SweeperGame' ? sweeperExaminer : flags.game === 'hunt' ? huntExaminer : mazeExaminer;
  const examiner = await make(flags, variant);
  if (examiner.groups.length === 0) throw new CommandError('usage', 'Every group is skipped. Leave one in.');
  return examiner;
}

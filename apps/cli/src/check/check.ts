import { closeSync, mkdtempSync, openSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { GridquestError } from '@gridquest/core';
import { CommandError, type ExitCode, settleExit } from '../failure.ts';
import { withCleanUp } from '../io/clean-up.ts';
import { fileTrouble } from '../io/file-trouble.ts';
import { rememberRead } from '../io/files-read.ts';
import { printJson, printLines } from '../io/output.ts';
import { ProgressBar } from '../io/progress.ts';
import { quoted } from '../io/safe-text.ts';
import { paint } from '../io/style.ts';
import { checkOutput, writeOutput } from '../io/write-file.ts';
import { checkClass } from './check-class.ts';
import { checkProgram, type Submission } from './check-program.ts';
import { chooseExercise, isFolder } from './choose-exercise.ts';
import type { Examiner } from './examine.ts';
import { isFilePlace, wordsOf } from './program/command-line.ts';
import { killAll } from './program/launch.ts';
import { gradescopeJson } from './report/gradescope.ts';
import { reportJson } from './report/json.ts';
import { junitXml } from './report/junit.ts';
import { marked } from './report/marked.ts';
import { reportLines } from './report/text.ts';
import { type CheckFlags, DEFAULT_SECONDS } from './usage.ts';

const MAZE_FLAGS = ['mazes', 'rectangles', 'routeOnly', 'mazeFile', 'input', 'separator', 'sizeLine'] as const;
const HUNT_FLAGS = ['caves', 'overPar'] as const;
const CLASS_FLAGS = ['jobs', 'feedback', 'out'] as const;

function checkFlagsApply(flags: CheckFlags, command: readonly string[]): void {
  function refuse(names: readonly (keyof CheckFlags)[], why: string): void {
    const given = names.find((name) => flags[name] !== undefined);
    if (given) throw new CommandError('usage', `--${given.replace(/[A-Z]/, '-$&').toLowerCase()} ${why}.`);
  }
  if (flags.game !== 'hunt') refuse(HUNT_FLAGS, 'is for the hunt. Add --game hunt');
  else {
    refuse(MAZE_FLAGS, 'is for mazes. Leave it out of a hunt');
    if (command.some(isFilePlace))
      throw new CommandError('usage', 'A bot reads its board from standard input. Leave out {}.');
  }
  if (!flags.submissions) refuse(CLASS_FLAGS, 'is for a whole class. Add --submissions');
  if (flags.build && wordsOf(flags.build).length === 0) refuse(['build'], 'needs a command');
}

/** The names in a path that stays inside the program's folder. */
function namesInside(path: string): string[] {
  const names = path.split(/[\\/]/).filter((name) => name !== '' && name !== '.');
  if (names.length > 0 && !isAbsolute(path) && !names.includes('..')) return names;
  throw new CommandError('usage', "--maze-file takes a name inside the program's folder, such as maze.txt.");
}

/** Refuses, before any long work, a report that has nowhere to go or would replace the program or a maze. */
function checkReportPaths({ gradescope, junit, out }: CheckFlags, command: readonly string[]): void {
  for (const word of command) {
    try {
      if (!statSync(word).isFile()) continue;
      const descriptor = openSync(word, 'r');
      rememberRead(word, descriptor);
      closeSync(descriptor);
    } catch {
      // Most words are not files.
    }
  }
  for (const path of [gradescope, junit, out]) {
    checkOutput(path);
    if (path === undefined || isFolder(dirname(path))) continue;
    throw new GridquestError('unwritable-file', `Cannot write ${path}: its folder does not exist. Make that first.`);
  }
  if (gradescope === '-' || junit === '-') throw new CommandError('usage', 'Name a file for the report, not "-".');
}

function makeScratch(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'gridquest-check-'));
  } catch (error) {
    throw new GridquestError('unwritable-file', `Cannot make a folder in ${tmpdir()}: ${fileTrouble(error)}.`);
  }
}

async function checkOne(
  flags: CheckFlags,
  exercise: Examiner,
  program: Submission,
  scratch: string,
): Promise<ExitCode> {
  const bar = new ProgressBar();
  const options = { shrinks: !flags.code, onProgress: bar.show.bind(bar) };
  const examined = await checkProgram(exercise, program, scratch, options).finally(() => bar.clear());
  const report = marked(examined, flags, program);
  // An autograder needs its file even where nothing could be run.
  if (flags.gradescope) await writeOutput(flags.gradescope, gradescopeJson(report));
  if (flags.junit) await writeOutput(flags.junit, junitXml(report));
  if (report.smallest?.verdict === 'not-started' && !report.smallest.exhibit) {
    throw new CommandError('usage', `${quoted(program.command[0]!)}: ${report.smallest.message}`);
  }
  const exitCode = settleExit(report.failed === 0);
  await (flags.json ? printJson(reportJson(report)) : printLines(reportLines(report, paint)));
  return exitCode;
}

export async function run(flags: CheckFlags, command: string[]): Promise<ExitCode> {
  checkFlagsApply(flags, command);
  const program: Submission = {
    command,
    folder: process.cwd(),
    seconds: flags.timeout ?? DEFAULT_SECONDS,
    mazeFile: flags.mazeFile === undefined ? undefined : namesInside(flags.mazeFile),
    input: flags.input,
    build: flags.build === undefined ? undefined : wordsOf(flags.build),
  };
  const exercise = await chooseExercise(flags);
  checkReportPaths(flags, command);
  const scratch = makeScratch();
  return withCleanUp(
    () => (flags.submissions ? checkClass : checkOne)(flags, exercise, program, scratch),
    () => {
      killAll();
      try {
        rmSync(scratch, { recursive: true, force: true });
      } catch {
        // A program may have locked what it left there, which is no reason to lose the marks.
      }
    },
  );
}

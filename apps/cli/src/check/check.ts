import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { GridquestError } from '@gridquest/core';
import { CommandError, type ExitCode, isFailure, settleExit } from '../failure.ts';
import { withCleanUp } from '../io/clean-up.ts';
import { isFolder, onDisk, statOf } from '../io/file-trouble.ts';
import { rememberRead } from '../io/files-read.ts';
import { note, printJson, printLines } from '../io/output.ts';
import { ProgressBar } from '../io/progress.ts';
import { quoted } from '../io/safe-text.ts';
import { paint } from '../io/style.ts';
import { checkOutput, writeOutput } from '../io/write-file.ts';
import { checkFlagsApply } from './check-flags.ts';
import { type Check, type Commands, checkProgram, removeBox } from './check-program.ts';
import { checkSubmissions } from './check-submissions.ts';
import { chooseExercise } from './choose-exercise.ts';
import { NOT_REACHED, type Report, reportUnrun } from './examine.ts';
import { filesInFolder } from './hand-ins/files.ts';
import { chooseIsolation, teachersFiles } from './isolation/choose-isolation.ts';
import { SUBMISSION_PLACE, wordsOf } from './program/command-line.ts';
import { addedEnvironment, findProgram } from './program/environment.ts';
import { killAll } from './program/launch.ts';
import { Turns } from './program/turns.ts';
import { gradescopeJson } from './report/gradescope.ts';
import { reportJson } from './report/json.ts';
import { junitXml } from './report/junit.ts';
import { marked } from './report/marked.ts';
import { reportLines } from './report/text.ts';
import type { CheckFlags } from './usage.ts';
import { readVariant } from './variant-file.ts';

/** The names in a path that stays inside the program's folder. */
function namesInside(path: string): string[] {
  const names = path.split(/[\\/]/).filter((name) => name !== '' && name !== '.');
  if (names.length > 0 && !isAbsolute(path) && !names.includes('..')) return names;
  throw new CommandError('usage', "--maze-file takes a name inside the program's folder, such as maze.txt.");
}

/** Refuses, before any long work, a report that has nowhere to go or would replace the program or a maze. */
function checkReportPaths({ gradescope, junit, out, submissions = '' }: CheckFlags, command: readonly string[]): void {
  for (const word of [...command, submissions]) if (statOf(word)?.isFile()) rememberRead(word);
  for (const path of [gradescope, junit, out]) {
    checkOutput(path);
    if (path === undefined || isFolder(dirname(path))) continue;
    throw new GridquestError('unwritable-file', `Cannot write ${path}: its folder does not exist. Make that first.`);
  }
  if (gradescope === '-' || junit === '-') throw new CommandError('usage', 'Name a file for the report, not "-".');
}

/** The paths of the interpreters and compilers that the commands name. Throws if one is not installed. */
function installedPrograms({ command, build }: Commands, flags: CheckFlags): string[] {
  const names = command.length === 0 ? ['javac', 'java'] : [...(build ? [build[0]!] : []), command[0]!];
  return names.flatMap((name) => {
    // One with a path may be the student's own, or one that the build makes.
    const mayComeLater = name.includes(SUBMISSION_PLACE) || (/[\\/]/.test(name) && (!isAbsolute(name) || !!build));
    const path = mayComeLater && !isAbsolute(name) ? undefined : findProgram(name, '.', addedEnvironment(flags.env));
    if (path || mayComeLater) return path ?? [];
    const mend =
      command.length === 0
        ? 'Install a JDK, or give a command after --'
        : 'Check its spelling, and give each of its arguments as a separate word';
    throw new CommandError('usage', `${quoted(name)}: there is no such program. ${mend}.`);
  });
}

async function writeReports(report: Report & Commands, flags: CheckFlags): Promise<void> {
  if (flags.gradescope) await writeOutput(flags.gradescope, gradescopeJson(marked(report, flags), flags));
  if (flags.junit) await writeOutput(flags.junit, junitXml(marked(report, flags)));
}

async function checkOne(check: Check): Promise<ExitCode> {
  const { flags, command, isolation } = check;
  const handIn = isolation && {
    name: '',
    isFolder: true,
    files: filesInFolder('.', [...teachersFiles(flags), check.scratch]),
  };
  const bar = new ProgressBar();
  // Gradescope ends a run at its time limit, and then reads whatever results there are.
  const onPartial = flags.gradescope ? (partial: Report) => writeReports({ ...partial, command }, flags) : undefined;
  await onPartial?.(reportUnrun(check.examiner, NOT_REACHED));
  const checked = await checkProgram(check, handIn, 0, { onProgress: bar.show.bind(bar), onPartial }).finally(() =>
    bar.clear(),
  );
  await writeReports(checked, flags);
  const report = marked(checked, flags);
  if (report.smallest?.verdict === 'not-started' && !report.smallest.exhibit) {
    throw new CommandError('usage', `${quoted(command[0] ?? 'java')}: ${report.smallest.message}`);
  }
  if (report.smallest?.verdict === 'layout' && command.length === 0 && !handIn && !flags.class) {
    const mend = 'Give the command that runs your program after --';
    throw new CommandError('usage', `No Java program was found in this folder. ${report.smallest.message} ${mend}.`);
  }
  const exitCode = settleExit(report.failed === 0);
  await (flags.json ? printJson(reportJson(report)) : printLines(reportLines(report, paint)));
  return exitCode;
}

export async function run(typedFlags: CheckFlags, command: string[]): Promise<ExitCode> {
  const { flags, variant } = await readVariant(typedFlags);
  checkFlagsApply(flags, command, variant);
  const build = flags.build === undefined ? undefined : wordsOf(flags.build);
  const mazeFile = flags.mazeFile === undefined ? undefined : namesInside(flags.mazeFile);
  const examiner = await chooseExercise(flags, variant);
  checkReportPaths(flags, command);
  const makeScratch = (): string => realpathSync(mkdtempSync(join(tmpdir(), 'gridquest-check-')));
  const scratch = onDisk('unwritable-file', `make a folder in ${tmpdir()}`, makeScratch);

  async function work(): Promise<ExitCode> {
    let isolation: Check['isolation'];
    try {
      const programs = installedPrograms({ command, build }, flags);
      if (flags.submissions || flags.gradescope || flags.isolation) {
        isolation = chooseIsolation(flags, scratch, programs, [...command, ...(build ?? [])]);
        note(isolation.summary);
        // Any user can list our arguments, and the seed is among them.
        process.title = 'gridquest check';
      }
    } catch (error) {
      // An autograder needs its file even where nothing could be run.
      const unrun = isFailure(error) && reportUnrun(examiner, { verdict: 'not-started', message: error.message });
      if (unrun) await writeReports({ ...unrun, command }, flags);
      throw error;
    }
    const check = { flags, examiner, command, build, mazeFile, scratch, isolation, turns: new Turns() };
    return flags.submissions ? checkSubmissions(check) : checkOne(check);
  }
  return withCleanUp(work, () => {
    killAll();
    removeBox(scratch);
  });
}

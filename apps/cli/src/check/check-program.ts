// One program's way from what was handed in to its report: laid out in a box of its own, built, and examined.
import { lchownSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileTrouble } from '../io/file-trouble.ts';
import { type ExamineOptions, type Examiner, type Report, reportUnrun } from './examine.ts';
import type { Outcome } from './exercise.ts';
import { arranged, programAmong, unzipped, writeFiles } from './hand-ins/arrange.ts';
import { filesInFolder, type HandedFile, isZip, LayoutProblem, nameOf } from './hand-ins/files.ts';
import type { HandIn } from './hand-ins/find-hand-ins.ts';
import type { Isolation } from './isolation/isolation.ts';
import { javaCommands } from './java/commands.ts';
import { namesSubmission, SUBMISSION_PLACE } from './program/command-line.ts';
import { addedEnvironment, smallEnvironment } from './program/environment.ts';
import { launch, type Surroundings } from './program/launch.ts';
import { excerpt, misbehaviour } from './program/misbehaviour.ts';
import { type Program, runnerFor } from './program/runner.ts';
import { makeStandIn } from './program/stand-in.ts';
import type { Turns } from './program/turns.ts';
import { type CheckFlags, DEFAULT_SECONDS } from './usage.ts';

const BUILD_SECONDS = 120;

export interface Commands {
  /** Empty where we find and compile a Java program ourselves. */
  readonly command: readonly string[];
  /** A command to run once, before the program. */
  readonly build?: readonly string[] | undefined;
}

/** What is the same for every program in one check. */
export interface Check extends Commands {
  readonly flags: CheckFlags;
  readonly examiner: Examiner;
  /** The fixed name that programs open, as a list of names from their folder down. */
  readonly mazeFile: readonly string[] | undefined;
  readonly scratch: string;
  /** There is none for your own program, which runs where it is. */
  readonly isolation: Isolation | undefined;
  readonly turns: Turns;
}

/** A report, and the commands as the student would type them. */
export interface Checked extends Report, Commands {}

interface Ready {
  /** For the command that repeats a failure, which has none of our temporary paths. */
  readonly typed: Commands;
  readonly program: Program;
  readonly build: { readonly command: readonly string[]; readonly folder: string } | undefined;
}

/** Lays a hand-in out in `work`, and gives the commands that fit it there. */
async function copyIn(check: Check, handIn: HandIn, files: readonly HandedFile[], work: string): Promise<Commands> {
  // An autograder's command may give the full path of a file in the folder that we are copying.
  const here = check.flags.submissions ? undefined : process.cwd() + sep;
  const local = (word: string): string =>
    (here && word.startsWith(here) ? `./${word.slice(here.length)}` : word).replaceAll(`${SUBMISSION_PLACE}/`, './');
  const [command, build] = [check.command.map(local), check.build?.map(local)];
  const laidOut = await arranged(files, build ?? command, command);
  await writeFiles(laidOut, work);
  const [runner] = [build ?? [], command].find(namesSubmission) ?? [];
  const place = runner && !handIn.isFolder ? `./${(await programAmong(laidOut, runner)).path.join('/')}` : '.';
  const filled = (word: string): string => word.split(SUBMISSION_PLACE).join(place);
  return { command: command.map(filled), build: build?.map(filled) };
}

async function makeReady(check: Check, handIn: HandIn | undefined, box: string, opensAnyZip = false): Promise<Ready> {
  const { flags, mazeFile } = check;
  const [work, classes] = [join(box, 'work'), join(box, 'classes')];
  rmSync(work, { recursive: true, force: true });
  mkdirSync(work);
  const findsJava = check.command.length === 0;
  const files = await unzipped(handIn?.files ?? (findsJava ? filesInFolder('.', []) : []), opensAnyZip);
  const home = handIn || flags.class ? work : process.cwd();
  const given = { command: check.command, build: check.build };
  const typed = handIn && !flags.class ? await copyIn(check, handIn, files, work) : given;
  const { command, build } = findsJava ? await javaCommands(flags, files, classes) : typed;
  const program = {
    command,
    folder: home,
    box,
    seconds: flags.timeout ?? DEFAULT_SECONDS,
    mazeFile,
    input: flags.input,
    // Nobody has said how this program takes its maze, so it may read either.
    alsoOnInput: findsJava && command.includes('{}'),
  };
  return { typed, program, build: build && { command: build, folder: findsJava ? classes : home } };
}

function surroundingsOf({ isolation, flags }: Check, box: string, number: number): Surroundings {
  const { owner, ...confinement } = isolation?.confine(box, number) ?? {};
  const home = join(box, 'home');
  mkdirSync(home);
  if (owner !== undefined) {
    for (const path of ['', ...readdirSync(box, { recursive: true, encoding: 'utf8' })])
      lchownSync(join(box, path), owner, owner);
  }
  const own = isolation && { HOME: home, USERPROFILE: undefined, TMPDIR: home, TEMP: home, TMP: home };
  return { ...confinement, env: { ...smallEnvironment(), ...own, ...addedEnvironment(flags.env) } };
}

async function buildFailure(
  build: NonNullable<Ready['build']>,
  surroundings: Surroundings,
): Promise<Outcome | undefined> {
  const run = await launch({ ...build, surroundings, seconds: BUILD_SECONDS, input: '' });
  // Build tools leave servers behind on purpose. They are ended, and it is no fault of the student's.
  const trouble = misbehaviour({ ...run, leftRunning: false }, BUILD_SECONDS);
  if (!trouble) return undefined;
  const printed = excerpt(Buffer.concat([run.stdout, run.stderr]));
  const firstError = printed.find((line) => /\berror\b.*:/i.test(line));
  return {
    verdict: 'build-failed',
    message: `The build failed${firstError ? `: ${firstError}` : `. ${trouble.message}`}`,
    printed,
  };
}

/** A file that cannot be read or written is this student's trouble alone. */
function layoutMessage(error: unknown): string {
  if (error instanceof LayoutProblem) return error.message;
  const { code, syscall } = error as NodeJS.ErrnoException;
  return `Its files cannot be copied: ${code && !syscall ? `the system answered ${code}` : fileTrouble(error)}.`;
}

export function removeBox(box: string): void {
  try {
    rmSync(box, { recursive: true, force: true });
  } catch {
    // A program may have locked what it left there, which is no reason to lose the marks.
  }
}

/** Checks a hand-in in a private copy, or without one the program in the current folder. `number` names its box. */
export async function checkProgram(
  check: Check,
  handIn: HandIn | undefined,
  number: number,
  options: Pick<ExamineOptions, 'onProgress' | 'onPartial'>,
): Promise<Checked> {
  const { examiner, turns, flags, mazeFile } = check;
  const box = join(check.scratch, String(number));
  mkdirSync(box, { mode: 0o700 });
  let ready: Ready;
  try {
    ready = await turns.together(() =>
      makeReady(check, handIn, box).catch((error) => {
        // The program may be in a zip after all, beside a driver that was handed out.
        if (!handIn?.files.map(nameOf).some(isZip)) throw error;
        return makeReady(check, handIn, box, true);
      }),
    );
  } catch (error) {
    return { ...reportUnrun(examiner, { verdict: 'layout', message: layoutMessage(error) }), command: check.command };
  }
  const { typed, build } = ready;
  const surroundings = surroundingsOf(check, box, number);
  if (build) options.onProgress('building', 0);
  const failure = build && (await turns.together(() => buildFailure(build, surroundings)));
  if (failure) return { ...reportUnrun(examiner, failure), ...typed };
  const program = !handIn && mazeFile ? makeStandIn(ready.program, join(box, 'work')) : ready.program;
  const report = await examiner.examine(runnerFor(program, surroundings), { ...options, turns, shrinks: !flags.code });
  return { ...report, ...typed };
}

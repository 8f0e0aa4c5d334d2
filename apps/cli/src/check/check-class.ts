import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { GridquestError } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import { type ExitCode, settleExit } from '../failure.ts';
import { fileTrouble } from '../io/file-trouble.ts';
import { note, printJson } from '../io/output.ts';
import { ProgressBar } from '../io/progress.ts';
import { writeOutput } from '../io/write-file.ts';
import { checkProgram, type Submission } from './check-program.ts';
import { isFolder, namesIn } from './choose-exercise.ts';
import { type Examiner, type Report, reportUnrun } from './examine.ts';
import { SUBMISSION_PLACE } from './program/command-line.ts';
import { marksCsv } from './report/csv.ts';
import { reportJson } from './report/json.ts';
import { type Marked, marked } from './report/marked.ts';
import { reportLines } from './report/text.ts';
import type { CheckFlags } from './usage.ts';

/** The submissions in a folder, by name. A file is one only if the command has a place for it. */
function findSubmissions(flags: CheckFlags, common: Submission): Map<string, Submission> {
  const root = flags.submissions!;
  const takesFiles = [...common.command, ...(common.build ?? [])].some((word) => word.includes(SUBMISSION_PLACE));
  const outputs = [flags.feedback, flags.out].map((path) => path && resolve(path));
  const names = namesIn(root).filter((name) => !outputs.includes(resolve(root, name)));
  const chosen = names.filter((name) => takesFiles || isFolder(join(root, name)));
  const advice = `To check files, put ${SUBMISSION_PLACE} in the command.`;
  if (chosen.length === 0) throw new GridquestError('empty-input', `${root} holds no submissions. ${advice}`);
  if (chosen.length < names.length)
    note(`note: Left out ${counted(names.length - chosen.length, 'file')} in ${root}. ${advice}`);
  return new Map(
    chosen.map((name) => {
      const path = resolve(root, name);
      // A file keeps a name that its student can use, in the command that repeats a failure.
      const [folder, place] = isFolder(path) ? [path, path] : [resolve(root), `./${name}`];
      const filled = (words: readonly string[]): string[] =>
        words.map((word) => word.split(SUBMISSION_PLACE).join(place));
      return [
        name,
        { ...common, folder, command: filled(common.command), build: common.build && filled(common.build) },
      ];
    }),
  );
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new GridquestError('unwritable-file', `Cannot make the folder ${path}: ${fileTrouble(error)}.`);
  }
}

/** Checks every submission in a folder, several at once, and gives a row of marks for each. */
export async function checkClass(
  flags: CheckFlags,
  exercise: Examiner,
  common: Submission,
  scratch: string,
): Promise<ExitCode> {
  const submissions = [...findSubmissions(flags, common)];
  if (flags.feedback) makeFolder(flags.feedback);
  const marks: (Marked & { submission: string })[] = [];
  const bar = new ProgressBar();
  let done = 0;
  const onProgress = (): void => bar.show(`${done} of ${submissions.length} submissions`, done / submissions.length);

  async function checkOne(submission: Submission, folder: string): Promise<Report> {
    try {
      mkdirSync(folder);
      return await checkProgram(exercise, submission, folder, { shrinks: !flags.code, onProgress });
    } catch (error) {
      // A folder that cannot be read, for one, is this student's trouble alone.
      return reportUnrun(exercise, {
        verdict: 'not-started',
        message: `It could not be checked: ${fileTrouble(error)}.`,
      });
    }
  }

  // The workers share one iterator, so each takes the next submission that is waiting.
  const queue = submissions.entries();
  async function work(): Promise<void> {
    for (const [at, [name, submission]] of queue) {
      const report = marked(await checkOne(submission, join(scratch, String(at))), flags, submission);
      marks[at] = { ...report, submission: name };
      done++;
    }
  }
  const jobs = Math.min(flags.jobs ?? availableParallelism(), submissions.length);
  await Promise.all(Array.from({ length: jobs }, work)).finally(() => bar.clear());

  const passed = marks.filter(({ failed }) => failed === 0).length;
  const exitCode = settleExit(passed === marks.length);
  if (flags.out || !flags.json) await writeOutput(flags.out, marksCsv(marks));
  for (const each of flags.feedback ? marks : []) {
    await writeOutput(join(flags.feedback!, `${each.submission}.txt`), `${reportLines(each).join('\n')}\n`);
  }
  if (flags.json) {
    const results = marks.map((each) => ({ submission: each.submission, ...reportJson(each) }));
    await printJson({ passed, failed: marks.length - passed, results });
  } else note(`Passed every ${exercise.noun}: ${passed} of ${counted(marks.length, 'submission')}.`);
  return exitCode;
}

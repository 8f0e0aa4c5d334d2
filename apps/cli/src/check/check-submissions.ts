import { mkdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { GridquestError } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import { CommandError, type ExitCode, settleExit } from '../failure.ts';
import { fileTrouble, isFolder, onDisk } from '../io/file-trouble.ts';
import { note, printJson } from '../io/output.ts';
import { ProgressBar } from '../io/progress.ts';
import { quoted } from '../io/safe-text.ts';
import { writeOutput } from '../io/write-file.ts';
import { type Check, checkProgram, removeBox } from './check-program.ts';
import { filesInFolder, filesInZip, type HandedFile, isZip, LayoutProblem } from './hand-ins/files.ts';
import { findHandIns, type HandIn, isClassDownload } from './hand-ins/find-hand-ins.ts';
import { teachersFiles } from './isolation/choose-isolation.ts';
import { namesSubmission, SUBMISSION_PLACE } from './program/command-line.ts';
import { marksCsv, type Row } from './report/csv.ts';
import { reportJson } from './report/json.ts';
import { marked } from './report/marked.ts';
import { reportLines } from './report/text.ts';

/** A download that was left zipped in the folder would be marked as one student's work. */
async function checkNoDownload(source: string, files: readonly HandedFile[]): Promise<void> {
  const [zip, another] = files.filter(({ path }) => path.length > 1 || isZip(path[0]!));
  if (!zip || another || zip.path.length > 1 || isClassDownload(files)) return;
  const path = join(source, ...zip.path);
  if (!isClassDownload(await filesInZip(path, path).catch(() => []))) return;
  throw new CommandError('usage', `${path} holds the work of a whole class. Give it as --submissions.`);
}

async function listFiles({ flags }: Check): Promise<HandedFile[]> {
  const source = flags.submissions!;
  try {
    if (statSync(source).isDirectory()) return filesInFolder(source, teachersFiles(flags), 1);
    return await filesInZip(source, source);
  } catch (error) {
    const message = error instanceof LayoutProblem ? error.message : `Cannot read ${source}: ${fileTrouble(error)}.`;
    throw new GridquestError('unreadable-file', message);
  }
}

function handInsAmong(files: readonly HandedFile[], { flags, command, build = [] }: Check): HandIn[] {
  const source = flags.submissions!;
  const hasPlace = namesSubmission([...command, ...build]);
  const takesFile = (name: string): boolean => hasPlace || (command.length === 0 && name.endsWith('.java'));
  const { handIns, leftOut } = findHandIns(files, !isFolder(source), takesFile);
  const advice = `To check files, put ${SUBMISSION_PLACE} in the command.`;
  if (handIns.length === 0) throw new GridquestError('empty-input', `${source} holds no submissions. ${advice}`);
  if (leftOut.length > 0)
    note(`note: Left out ${counted(leftOut.length, 'file')}, such as ${quoted(leftOut[0]!)}. ${advice}`);
  return handIns;
}

/** Checks several at once. */
async function markAll(check: Check, handIns: readonly HandIn[]): Promise<Row[]> {
  const rows: Row[] = [];
  const bar = new ProgressBar();
  let done = 0;
  const onProgress = (): void => bar.show(`${done} of ${handIns.length} submissions`, done / handIns.length);
  // The workers share one iterator, so each takes the next submission that is waiting.
  const queue = handIns.entries();
  async function work(): Promise<void> {
    for (const [at, handIn] of queue) {
      const checked = await checkProgram(check, handIn, at, { onProgress });
      removeBox(join(check.scratch, String(at)));
      rows[at] = { ...marked(checked, check.flags), submission: handIn.name, id: handIn.id };
      done++;
    }
  }
  const jobs = Math.min(check.flags.jobs ?? availableParallelism(), handIns.length);
  await Promise.all(Array.from({ length: jobs }, work)).finally(() => bar.clear());
  return rows;
}

/** Checks every submission in a folder or a zip, and gives a row of marks for each. */
export async function checkSubmissions(check: Check): Promise<ExitCode> {
  const { flags, examiner } = check;
  const files = await listFiles(check);
  await checkNoDownload(flags.submissions!, files);
  const handIns = handInsAmong(files, check);
  const { feedback } = flags;
  if (feedback)
    onDisk('unwritable-file', `make the folder ${feedback}`, () => mkdirSync(feedback, { recursive: true }));
  const rows = await markAll(check, handIns);
  // That is a slip in the command far more often than in everybody's work, and it must not replace earlier marks.
  if (rows.every(({ smallest }) => smallest?.verdict === 'not-started')) {
    throw new CommandError('usage', `${quoted(check.command[0] ?? 'java')}: ${rows[0]!.smallest!.message}`);
  }

  const passed = rows.filter(({ failed }) => failed === 0).length;
  const exitCode = settleExit(passed === rows.length);
  if (flags.out || !flags.json) await writeOutput(flags.out, marksCsv(rows));
  for (const row of feedback ? rows : []) {
    await writeOutput(join(feedback!, `${row.submission}.txt`), `${reportLines(row).join('\n')}\n`);
  }
  if (flags.json) {
    const results = rows.map((row) => ({ submission: row.submission, id: row.id ?? null, ...reportJson(row) }));
    await printJson({ passed, failed: rows.length - passed, results });
  } else note(`Passed every ${examiner.noun}: ${passed} of ${counted(rows.length, 'submission')}.`);
  return exitCode;
}

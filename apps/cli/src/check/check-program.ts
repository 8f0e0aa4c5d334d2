import { type ExamineOptions, type Examiner, type Report, reportUnrun } from './examine.ts';
import type { Outcome } from './exercise.ts';
import { launch } from './program/launch.ts';
import { excerpt, misbehaviour } from './program/misbehaviour.ts';
import { type Program, runnerFor } from './program/runner.ts';

const BUILD_SECONDS = 120;

export interface Submission extends Program {
  /** A command to run once, before the program. */
  readonly build?: readonly string[] | undefined;
}

async function buildFailure({ build, folder }: Submission): Promise<Outcome | undefined> {
  if (!build) return undefined;
  const run = await launch({ command: build, folder, seconds: BUILD_SECONDS, input: '' });
  // Build tools leave servers behind on purpose. They are ended, and it is no fault of the student's.
  const trouble = misbehaviour({ ...run, leftRunning: false }, BUILD_SECONDS);
  const printed = excerpt(Buffer.concat([run.stdout, run.stderr]));
  return trouble && { verdict: 'build-failed', message: `The build failed. ${trouble.message}`, printed };
}

/** Builds and examines one program. `scratch` is an empty folder for it alone. */
export async function checkProgram(
  exercise: Examiner,
  submission: Submission,
  scratch: string,
  options: ExamineOptions,
): Promise<Report> {
  if (submission.build) options.onProgress('building', 0);
  const failure = await buildFailure(submission);
  return failure ? reportUnrun(exercise, failure) : exercise.examine(runnerFor(submission, scratch), options);
}

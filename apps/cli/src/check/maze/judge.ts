import { GridquestError, type Point } from '@gridquest/core';
import { gradeInNotation } from '@gridquest/core/internal';
import type { Grade } from '@gridquest/core/maze';
import type { Outcome } from '../exercise.ts';
import type { Run } from '../program/launch.ts';
import { excerpt, lastPrompt, misbehaviour, waiting } from '../program/misbehaviour.ts';
import type { Runner } from '../program/runner.ts';
import { cheapestRoute, type PricedMaze, type Variant } from './variant.ts';

export interface MazeOutcome extends Outcome {
  /** Where the program ran well and its answer could be read. */
  readonly grade?: Grade;
}

/** A run that takes this much longer than the last one, only because its input is open, is waiting for that input. */
const PATIENCE = { times: 4, plusSeconds: 1 };

/** Grades what a program printed, or the squares that a method gave. An answer that cannot be read is an error. */
export type Grader = (answer: Uint8Array | string | readonly Point[]) => Grade | GridquestError;

export function graderFor(maze: PricedMaze, variant: Variant): Grader {
  const par = cheapestRoute(maze).cost;
  return (answer) => {
    try {
      const grade = gradeInNotation(maze, answer, variant, par);
      // Where any route will do, a legal one is as good as a cheapest.
      return variant.takesAnyRoute ? { ...grade, cheapest: grade.legal } : grade;
    } catch (error) {
      if (error instanceof GridquestError) return error;
      throw error;
    }
  };
}

export function judgeGrade(grade: Grade, needsCost = false): MazeOutcome {
  const { fault, cost, statedCost, par, notes } = grade;
  if (fault) return { verdict: 'illegal', reason: fault.reason, message: [fault.message, ...notes].join(' '), grade };
  if (!grade.cheapest) {
    return { verdict: 'costlier', message: `Its route costs ${cost}, and the cheapest costs ${par}.`, grade };
  }
  if (statedCost !== undefined && statedCost !== cost) {
    const message = `Its route is right, and costs ${cost}, but it says that the cost is ${statedCost}.`;
    return { verdict: 'wrong-cost', message, grade };
  }
  if (needsCost && statedCost !== cost) {
    const message = `Its route is right, but it states no cost. Print "Cost: ${cost}" too.`;
    return { verdict: 'unreadable', reason: 'no-cost', message, grade };
  }
  return {
    verdict: 'passed',
    message: par === undefined ? 'It found that there is no path.' : `Its route costs ${cost}.`,
    grade,
  };
}

/** Many programs exit with an error code when there is no path, as `gridquest solve` does, or say so on stderr. */
function answerOfNoPath(read: Grader, { ending, status, leftRunning, stdout, stderr }: Run): Grade | undefined {
  const complaints = excerpt(stderr);
  const isClean = complaints.length <= 1 && !/\w(Error|Exception)\b/.test(complaints[0] ?? '');
  if (ending !== 'exited' || typeof status !== 'number' || leftRunning || !isClean) return undefined;
  for (const output of [stdout, stderr]) {
    const answer = read(output);
    if (!(answer instanceof GridquestError)) return answer.path.length === 0 ? answer : undefined;
  }
  return undefined;
}

function judgeRun(read: Grader, run: Run, seconds: number, needsCost: boolean): MazeOutcome {
  const answer = misbehaviour(run, seconds) ?? read(run.stdout);
  if ('cheapest' in answer) return judgeGrade(answer, needsCost);
  const noPath = answerOfNoPath(read, run);
  if (noPath) return judgeGrade(noPath);
  if (!(answer instanceof GridquestError)) return answer;
  const message = answer.code === 'empty-input' ? 'It printed nothing on its standard output.' : answer.message;
  return {
    verdict: 'unreadable',
    reason: answer.code,
    message,
    printed: excerpt(Buffer.concat([run.stdout, run.stderr])),
  };
}

/**
 * A program's input is closed, so that nothing waits on it. One that wanted an answer then crashes, gives up or asks
 * for ever, and is told from other failures by running it again with its input open.
 */
async function wantsInput(runner: Runner, text: string, run: Run): Promise<boolean> {
  // One that never ends anyway, or that reads its maze to the end of its input, is known only by its question.
  if (run.ending === 'out-of-time' || runner.usesInput) return lastPrompt(run) !== undefined;
  const seconds = run.seconds * PATIENCE.times + PATIENCE.plusSeconds;
  const limit = Math.min(seconds, runner.seconds + PATIENCE.plusSeconds);
  return (await runner.run(text, { seconds: limit, keepsInputOpen: true })).ending === 'out-of-time';
}

/** Runs a program on a maze, which is written as `text`. */
export async function judgeMaze(runner: Runner, read: Grader, text: string, needsCost: boolean): Promise<MazeOutcome> {
  const run = await runner.run(text);
  const outcome = judgeRun(read, run, runner.seconds, needsCost);
  if (outcome.grade)
    return ['passed', 'costlier'].includes(outcome.verdict) ? outcome : { ...outcome, printed: excerpt(run.stdout) };
  const mayWait = !['left-running', 'not-started'].includes(outcome.verdict);
  return mayWait && (await wantsInput(runner, text, run)) ? waiting(run) : outcome;
}

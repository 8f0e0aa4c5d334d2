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

/** Judges what a program printed, or the squares that a method gave. An answer that cannot be read has no `grade`. */
type Judge = (answer: Uint8Array | string | readonly Point[]) => MazeOutcome;

export function judgeFor(maze: PricedMaze, variant: Variant, needsCost: boolean): Judge {
  const par = cheapestRoute(maze).cost;
  return (answer) => {
    try {
      const grade = gradeInNotation(maze, answer, variant, par);
      // Where any route will do, a legal one is as good as a cheapest.
      return judgeGrade(variant.takesAnyRoute ? { ...grade, cheapest: grade.legal } : grade, needsCost);
    } catch (error) {
      if (!(error instanceof GridquestError)) throw error;
      const message = error.code === 'empty-input' ? 'It printed nothing on its standard output.' : error.message;
      return { verdict: 'unreadable', reason: error.code, message };
    }
  };
}

function judgeGrade(grade: Grade, needsCost: boolean): MazeOutcome {
  const { fault, cost, statedCost, rivalCosts, par, notes } = grade;
  if (fault) return { verdict: 'illegal', reason: fault.reason, message: [fault.message, ...notes].join(' '), grade };
  if (!grade.cheapest) {
    return { verdict: 'costlier', message: `Its route costs ${cost}, and the cheapest costs ${par}.`, grade };
  }
  if (statedCost !== undefined && statedCost !== cost) {
    const message = `Its route is right, and costs ${cost}, but it says that the cost is ${statedCost}.`;
    return { verdict: 'wrong-cost', message, grade };
  }
  if (rivalCosts) {
    const message = `Its route is right, but its cost could be read as ${rivalCosts.join(' or ')}. Print "Cost: ${cost}" last.`;
    return { verdict: 'unreadable', reason: 'two-costs', message, grade };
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
function answerOfNoPath(judge: Judge, { ending, status, leftRunning, stdout, stderr }: Run): MazeOutcome | undefined {
  const complaints = excerpt(stderr);
  const isClean = complaints.length <= 1 && !/\w(Error|Exception)\b/.test(complaints[0] ?? '');
  if (ending !== 'exited' || typeof status !== 'number' || leftRunning || !isClean) return undefined;
  const answer = [stdout, stderr].map(judge).find(({ grade }) => grade);
  return answer?.grade?.path.length === 0 ? answer : undefined;
}

function judgeRun(judge: Judge, run: Run, seconds: number): MazeOutcome {
  const outcome: MazeOutcome = misbehaviour(run, seconds) ?? judge(run.stdout);
  if (outcome.grade) return outcome;
  const printed = outcome.verdict === 'unreadable' ? excerpt(Buffer.concat([run.stdout, run.stderr])) : outcome.printed;
  return answerOfNoPath(judge, run) ?? { ...outcome, printed };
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
export async function judgeMaze(runner: Runner, judge: Judge, text: string): Promise<MazeOutcome> {
  const run = await runner.run(text);
  const outcome = judgeRun(judge, run, runner.seconds);
  if (outcome.grade)
    return ['passed', 'costlier'].includes(outcome.verdict) ? outcome : { ...outcome, printed: excerpt(run.stdout) };
  const mayWait = !['left-running', 'not-started'].includes(outcome.verdict);
  return mayWait && (await wantsInput(runner, text, run)) ? waiting(run) : outcome;
}

import { type Exercise, type Failure, isSlow, type Outcome } from './exercise.ts';

export const MOST_SHRINKING_RUNS = 100;

/** Of those runs, no more than this many may be ones that have to be waited out. */
const MOST_SLOW_RUNS = 3;

/** The simplest puzzle found on which the program fails in the same way. The runs that it took join the evidence. */
export async function shrink<Puzzle, Result extends Outcome>(
  exercise: Exercise<Puzzle, Result>,
  failure: Failure<Puzzle, Result>,
  attempt: (puzzle: Puzzle, runsSoFar: number) => Promise<Result>,
): Promise<Failure<Puzzle, Result>> {
  const evidence = [...failure.evidence];
  const tried = new Set(evidence.map(({ puzzle }) => JSON.stringify(puzzle)));
  let simplest = { ...failure, evidence };
  let [runs, slowRuns] = [0, 0];

  async function takeFirstThatFails(puzzles: Iterable<Puzzle>): Promise<boolean> {
    for (const puzzle of puzzles) {
      if (runs === MOST_SHRINKING_RUNS || slowRuns === MOST_SLOW_RUNS) return false;
      if (tried.has(JSON.stringify(puzzle))) continue;
      tried.add(JSON.stringify(puzzle));
      const outcome = await attempt(puzzle, runs++);
      evidence.push({ puzzle, outcome });
      if (isSlow(outcome)) slowRuns++;
      if (outcome.verdict !== failure.outcome.verdict || outcome.reason !== failure.outcome.reason) continue;
      simplest = { puzzle, outcome, evidence };
      return true;
    }
    return false;
  }

  // One kind of simplifying can make room for another, so go round until none helps.
  for (let before: unknown; before !== simplest; ) {
    before = simplest;
    for (const simplify of exercise.simplifiers) while (await takeFirstThatFails(simplify(simplest)));
  }
  return simplest;
}

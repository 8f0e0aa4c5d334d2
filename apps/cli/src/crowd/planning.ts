import { setImmediate } from 'node:timers/promises';
import type { Pathfinder } from '@gridquest/core';
import { type CrowdPlan, type FoundPlan, planCrowdAsync, type Trip } from '@gridquest/core/crowd';
import { ProgressBar } from '../io/progress.ts';
import { costText } from '../io/wording.ts';

export interface PlanFlags {
  readonly seconds?: number;
  readonly seed?: string;
  readonly maxExpansions?: number;
}

/** A first plan usually takes about this many steps. The bar is half full then, and never quite fills. */
const USUAL_STEPS = 2_000_000;

/** The first plan, or the cheapest that is found within `seconds` of it. */
export async function planWithProgress(
  finder: Pathfinder,
  trips: readonly Trip[],
  flags: PlanFlags,
): Promise<CrowdPlan> {
  const { seconds = 0, seed, maxExpansions } = flags;
  const bar = new ProgressBar();
  const timeUp = new AbortController();
  let best: FoundPlan | undefined;
  let firstPlanAt: number | undefined;
  const onPlan = (plan: FoundPlan): void => {
    best = plan;
    firstPlanAt ??= performance.now();
  };
  const pause = (): Promise<void> => {
    if (best && seconds > 0) {
      const share = (performance.now() - firstPlanAt!) / (1000 * seconds);
      if (share >= 1) timeUp.abort();
      else bar.show(`refining: cost ${costText(best.cost)}`, share);
    } else bar.show('looking for a plan', finder.expansions / (finder.expansions + USUAL_STEPS));
    return setImmediate();
  };
  const refine = seconds > 0 ? Infinity : 0;
  try {
    return await planCrowdAsync(finder, trips, { seed, maxExpansions, refine, signal: timeUp.signal, pause, onPlan });
  } catch (error) {
    if (error === timeUp.signal.reason && best) return best;
    throw error;
  } finally {
    bar.clear();
  }
}

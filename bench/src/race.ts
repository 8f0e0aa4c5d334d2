import { setTimeout } from 'node:timers/promises';
import type { Diagonals } from '@gridquest/core';
import type { Entrant } from './entrant.ts';
import { bytesInUse } from './measure.ts';
import { leastCost, pathCost } from './referee.ts';
import { printTable } from './report.ts';
import { type CostMap, makeQueries } from './workloads.ts';

export interface Outcome {
  readonly name: string;
  /** The mean over queries that the entrant had not seen before. */
  readonly queryMs: number;
  /** Building, and the first query, which pays for anything built lazily. */
  readonly setUpMs: number;
  readonly bytesPerCell: number;
  /** Answers that were missing, illegal or not the cheapest. */
  readonly wrong: number;
}

export interface Heat {
  readonly map: CostMap;
  readonly queries: number;
  /** Ours first. */
  readonly outcomes: readonly Outcome[];
}

/** Every run uses these, unless `SEED` names another. */
export const SEED: number = Number(process.env.SEED ?? 1);

/** Each entrant warms up on other queries for about this long. */
const WARM_UP_MS = 300;

const TINY: CostMap = { name: 'tiny', width: 3, height: 3, costs: [1, 1, 1, 1, 0, 1, 1, 1, 1] };

/** Times each entrant, alone in memory, on the same queries. Throws if the first entrant, ours, is ever wrong. */
export async function race(
  map: CostMap,
  diagonals: Diagonals,
  entrants: readonly Entrant[],
  count: number,
): Promise<Heat> {
  const queries = makeQueries(map, count, SEED + 1);
  const warmUps = makeQueries(map, 1000, SEED + 2);
  const least = queries.map((query) => leastCost(map, diagonals, query));

  const run = async ({ name, setUp }: Entrant): Promise<Outcome> => {
    // A tiny map first, so that a library lets go of whatever it still holds of the last one.
    const tiny = await setUp(TINY, diagonals);
    await tiny.solve({ from: { x: 0, y: 0 }, to: { x: 2, y: 2 } });
    // A compile job still running in the background can hold the last entrant's whole graph.
    await setTimeout(300);
    bytesInUse();
    await setTimeout(100);
    const bytesBefore = bytesInUse();
    const began = performance.now();
    const solver = await setUp(map, diagonals);
    let setUpMs = 0;
    for (const query of warmUps) {
      solver.before?.();
      await solver.solve(query);
      setUpMs ||= performance.now() - began;
      if (performance.now() - began > setUpMs + WARM_UP_MS) break;
    }
    let total = 0;
    let wrong = 0;
    for (const [at, query] of queries.entries()) {
      solver.before?.();
      const start = performance.now();
      const pending = solver.solve(query);
      const readPath = pending instanceof Promise ? await pending : pending;
      total += performance.now() - start;
      if (!(Math.abs(pathCost(map, diagonals, query, readPath()) - least[at]!) < 1e-6)) wrong++;
    }
    // Only now, since a forced collection throws away optimised code. The query after it keeps the solver alive.
    const bytesPerCell = (bytesInUse() - bytesBefore) / map.costs.length;
    solver.before?.();
    await solver.solve(queries[0]!);
    return { name, queryMs: total / count, setUpMs, bytesPerCell, wrong };
  };

  const outcomes: Outcome[] = [];
  for (const entrant of entrants) outcomes.push(await run(entrant));
  if (outcomes[0]!.wrong > 0)
    throw new Error(`${outcomes[0]!.name} gave ${outcomes[0]!.wrong} wrong answers on ${map.name}.`);
  return { map, queries: count, outcomes };
}

/** The quickest peer that was never wrong. */
export function fastestExactPeer({ map, outcomes }: Heat): Outcome {
  const exact = outcomes.slice(1).filter((peer) => peer.wrong === 0);
  if (exact.length === 0) throw new Error(`No peer was exact on ${map.name}, so there is nothing to compare with.`);
  return exact.reduce((best, peer) => (peer.queryMs < best.queryMs ? peer : best));
}

/** How many times faster we are than the quickest exact peer. */
export function lead(heat: Heat): number {
  return fastestExactPeer(heat).queryMs / heat.outcomes[0]!.queryMs;
}

export function printHeats(title: string, heats: readonly Heat[]): void {
  printTable(title, [
    ['Map', 'Library', 'ms a query', '× ours', 'Wrong', 'Set-up ms', 'Bytes a cell'],
    ...heats.flatMap(({ map, queries, outcomes }) =>
      outcomes.map(({ name, queryMs, wrong, setUpMs, bytesPerCell }) => [
        map.name,
        name,
        queryMs,
        queryMs / outcomes[0]!.queryMs,
        `${wrong}/${queries}`,
        setUpMs,
        bytesPerCell,
      ]),
    ),
  ]);
}

// Times several libraries on the same queries, and has the referee check every path.
import { setTimeout } from 'node:timers/promises';
import type { Diagonals } from '@gridquest/core';
import type { Entrant, Solver } from './entrant.ts';
import { bytesInUse, mean, now } from './measure.ts';
import { leastCost, pathCost } from './referee.ts';
import { figure, printTable, spread } from './report.ts';
import { type CostMap, cornerOf, makeQueries, type Query } from './workloads.ts';

export interface Outcome {
  readonly name: string;
  readonly role: NonNullable<Entrant['role']>;
  /** The mean over queries that the entrant had not seen before. */
  readonly queryMs: number;
  /** The same mean for each round. */
  readonly roundMs: readonly number[];
  /** Building, and the first query, which pays for anything built lazily. */
  readonly setUpMs: number;
  /** What it keeps in this process between queries. */
  readonly bytesPerCell: number;
  /** Answers that were missing, illegal or not the cheapest. */
  readonly wrong: number;
}

/** One race on one map. */
export interface Heat {
  readonly map: CostMap;
  readonly queries: number;
  /** Ours first. */
  readonly outcomes: readonly Outcome[];
}

/** Chooses the maps and the queries. */
export const SEED: number = Number(process.env.SEED ?? 1);

/** A race's queries are dealt into this many rounds. The entrants take turns in each, so a slow spell hits them all. */
export const ROUNDS = 5;

/** Before each round an entrant answers other queries for about this long. Before the first, its code is still cold. */
const WARM_UP_MS = { first: 400, later: 40 };

/** Peers are ranked on a corner of the map. Those within `margin` times the best exact one are raced on all of it. */
const RANKING = { side: 160, queries: 12, warmUpMs: 40, margin: 1.4 };

/** Time for a compile job in the background to end, since one can keep an earlier entrant's memory alive. */
const SETTLING_MS = 50;

/** A peer runs on this before its memory is counted, so that it lets go of whatever it holds of its last map. */
const TINY: CostMap = { name: 'tiny', width: 3, height: 3, costs: [1, 1, 1, 1, 0, 1, 1, 1, 1] };

/** Costs that differ by less are the same sum, added in another order. */
const ROUNDING = 1e-6;

/** Queries on one map, with their right answers. */
interface Course {
  readonly map: CostMap;
  readonly diagonals: Diagonals;
  readonly queries: readonly (Query & { readonly least: number })[];
}

function courseOf(map: CostMap, diagonals: Diagonals, queries: readonly Query[]): Course {
  return { map, diagonals, queries: queries.map((query) => ({ ...query, least: leastCost(map, diagonals, query) })) };
}

async function warmUp(solver: Solver, queries: readonly Query[], ms: number): Promise<void> {
  const began = now();
  for (const query of queries) {
    solver.before?.();
    await solver.solve(query);
    if (now() - began >= ms) return;
  }
}

async function time(solver: Solver, { map, diagonals, queries }: Course): Promise<{ ms: number; wrong: number }> {
  let total = 0;
  let wrong = 0;
  for (const query of queries) {
    solver.before?.();
    const start = now();
    const pending = solver.solve(query);
    const readPath = pending instanceof Promise ? await pending : pending;
    total += solver.lastMs?.() ?? now() - start;
    const path = readPath();
    const isRight =
      query.least === Infinity
        ? !path?.length
        : Math.abs(pathCost(map, diagonals, query, path) - query.least) < ROUNDING;
    if (!isRight) wrong++;
  }
  return { ms: total / queries.length, wrong };
}

/** The peers that make no mistake on a corner of the map, quickest first. */
export async function rankPeers(
  map: CostMap,
  diagonals: Diagonals,
  peers: readonly Entrant[],
): Promise<{ peer: Entrant; ms: number }[]> {
  const corner = cornerOf(map, RANKING.side);
  const course = courseOf(corner, diagonals, makeQueries(corner, RANKING.queries, SEED + 1));
  const ranking = [];
  for (const peer of peers) {
    const solver = await peer.setUp(corner, diagonals);
    await warmUp(solver, makeQueries(corner, 1000, SEED + 2), RANKING.warmUpMs);
    const { ms, wrong } = await time(solver, course);
    // The better of two passes, since the first may still be compiling.
    if (wrong === 0) ranking.push({ peer, ms: Math.min(ms, (await time(solver, course)).ms) });
  }
  return ranking.sort((a, b) => a.ms - b.ms);
}

/**
 * Leaves out the peers that rank well behind, unless `PEERS=all` asks for them. The first peer, which should be the
 * usual winner, always races, so that a noisy ranking cannot flatter us.
 */
async function contenders(map: CostMap, diagonals: Diagonals, entrants: readonly Entrant[]): Promise<Entrant[]> {
  const peers = entrants.slice(1).filter(({ role = 'peer' }) => role === 'peer');
  if (peers.length < 2 || process.env.PEERS === 'all') return [...entrants];
  const ranking = await rankPeers(map, diagonals, peers);
  const close = ranking.filter(({ ms }) => ms <= RANKING.margin * ranking[0]!.ms).map(({ peer }) => peer);
  return entrants.filter((entrant) => peers.indexOf(entrant) <= 0 || close.includes(entrant));
}

/** Races on `count` queries, rounded up to fill the rounds. Throws if the first entrant, or one of ours, is ever wrong. */
export async function race(
  map: CostMap,
  diagonals: Diagonals,
  entrants: readonly Entrant[],
  count: number,
): Promise<Heat> {
  const perRound = Math.ceil(count / ROUNDS);
  const queries = makeQueries(map, ROUNDS * perRound, SEED + 1);
  const warmUps = makeQueries(map, 1000, SEED + 2);
  let sharedCourse: Course | undefined;

  const racers = [];
  for (const { name, role = 'peer', reshape, setUp } of await contenders(map, diagonals, entrants)) {
    if (!reshape) sharedCourse ??= courseOf(map, diagonals, queries);
    const course = reshape ? courseOf(reshape(map), diagonals, queries) : sharedCourse!;
    if (role === 'peer') await (await setUp(TINY, diagonals)).solve({ from: { x: 0, y: 0 }, to: { x: 2, y: 2 } });
    await setTimeout(SETTLING_MS);
    const bytesBefore = bytesInUse();
    const began = now();
    const solver = await setUp(course.map, diagonals);
    await warmUp(solver, warmUps, 0);
    const setUpMs = now() - began;
    const bytesPerCell = (bytesInUse() - bytesBefore) / map.costs.length;
    racers.push({ solver, course, name, role, setUpMs, bytesPerCell, roundMs: [] as number[], wrong: 0 });
  }

  for (let round = 0; round < ROUNDS; round++) {
    for (const racer of racers) {
      const { solver, course } = racer;
      await warmUp(solver, warmUps, round === 0 ? WARM_UP_MS.first : WARM_UP_MS.later);
      const share = course.queries.slice(round * perRound, (round + 1) * perRound);
      const { ms, wrong } = await time(solver, { ...course, queries: share });
      racer.roundMs.push(ms);
      racer.wrong += wrong;
    }
  }
  for (const { solver } of racers) solver.close?.();

  const outcomes = racers.map(({ solver, course, ...outcome }) => ({ ...outcome, queryMs: mean(outcome.roundMs) }));
  const culprit = outcomes.find(({ role, wrong }, at) => wrong > 0 && (at === 0 || role === 'ours'));
  if (culprit) throw new Error(`${culprit.name} gave ${culprit.wrong} wrong answers on ${map.name}.`);
  return { map, queries: queries.length, outcomes };
}

/** The quickest peer that was never wrong. */
export function fastestExactPeer({ map, outcomes }: Heat): Outcome {
  const exact = outcomes.slice(1).filter(({ role, wrong }) => role === 'peer' && wrong === 0);
  if (exact.length === 0) throw new Error(`No peer was exact on ${map.name}. PEERS=all races every one.`);
  return exact.reduce((best, peer) => (peer.queryMs < best.queryMs ? peer : best));
}

/** Prints the times, a column for each map, and then what each entrant needed to set up. */
export function printHeats(title: string, heats: readonly Heat[]): void {
  const names = [...new Set(heats.flatMap(({ outcomes }) => outcomes.map(({ name }) => name)))];
  const timeOf = ({ outcomes, queries }: Heat, name: string): string => {
    const outcome = outcomes.find((other) => other.name === name);
    if (!outcome) return 'not raced';
    return figure(outcome.queryMs) + (outcome.wrong > 0 ? ` (${outcome.wrong}/${queries} wrong)` : '');
  };
  const needsOf = (name: string): string[] => {
    const outcomes = heats.flatMap((heat) => heat.outcomes.filter((outcome) => outcome.name === name));
    const bytes = outcomes[0]!.role === 'native' ? '' : spread(outcomes.map(({ bytesPerCell }) => bytesPerCell));
    return [spread(outcomes.map(({ setUpMs }) => setUpMs)), bytes];
  };
  printTable(title, [
    ['ms a query', ...heats.map(({ map }) => map.name), 'Set-up ms', 'Bytes a cell'],
    ...names.map((name) => [name, ...heats.map((heat) => timeOf(heat, name)), ...needsOf(name)]),
  ]);
}

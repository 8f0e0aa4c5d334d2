// One entrant's time as a multiple of another's. Each figure is the median over the rounds of a race.
import { geometricMean, median } from './measure.ts';
import { fastestExactPeer, type Heat, type Outcome, ROUNDS, SEED } from './race.ts';
import { figure, printAim, printTable, spread } from './report.ts';

type Choose = (heat: Heat) => Outcome;

export interface Ratio {
  readonly name: string;
  readonly maps: readonly string[];
  readonly byMap: readonly number[];
  /** The geometric mean over the maps. */
  readonly overall: number;
  readonly byRound: readonly number[];
}

export function named(name: string): Choose {
  return ({ outcomes }) => outcomes.find((outcome) => outcome.name === name)!;
}

/** The time of `over` divided by that of `under`, which is our plain finder unless given. */
export function ratioOf(
  name: string,
  heats: readonly Heat[],
  over: Choose,
  under: Choose = (heat) => heat.outcomes[0]!,
): Ratio {
  const ratios = heats.map((heat) => over(heat).roundMs.map((ms, round) => ms / under(heat).roundMs[round]!));
  const byMap = ratios.map(median);
  const byRound = Array.from({ length: ROUNDS }, (_, round) => geometricMean(ratios.map((rounds) => rounds[round]!)));
  return { name, maps: heats.map(({ map }) => map.name), byMap, overall: median(byRound), byRound };
}

/** How many times faster we are than the quickest exact peer. */
export function lead(heat: Heat): number {
  return ratioOf('', [heat], fastestExactPeer).overall;
}

/** Our set-up time, counted in queries of the quickest exact peer. */
export function setUpInPeerQueries(heat: Heat): number {
  return heat.outcomes[0]!.setUpMs / fastestExactPeer(heat).queryMs;
}

export function printRatios(title: string, heading: string, ratios: readonly Ratio[]): void {
  printTable(title, [
    [heading, ...ratios[0]!.maps, 'Geometric mean', `Over ${ROUNDS} rounds`],
    ...ratios.map(({ name, byMap, overall, byRound }) => [name, ...byMap, `**${figure(overall)}**`, spread(byRound)]),
  ]);
}

/** Prints our lead over the fastest exact peer beside its aims, and over any baseline or native peer. */
export function printLeads(heats: readonly Heat[], aim?: { overall: number; onEach?: number }): void {
  const overPeers = ratioOf('The fastest exact peer', heats, fastestExactPeer);
  const others = heats[0]!.outcomes.filter(({ role }) => role === 'baseline' || role === 'native');
  printRatios(
    `The median of ${ROUNDS} rounds, on ${heats[0]!.queries} queries a map with seed ${SEED}`,
    'Times faster than',
    [overPeers, ...others.map(({ name }) => ratioOf(name, heats, named(name)))],
  );
  if (aim) printAim('\nTimes the fastest exact peer, geometric mean', overPeers.overall, { atLeast: aim.overall });
  if (aim?.onEach) printAim('On the worst map', Math.min(...overPeers.byMap), { atLeast: aim.onEach });
}

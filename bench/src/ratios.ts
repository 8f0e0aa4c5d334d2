// One entrant's time as a multiple of another's, with the spread over the runs.
import { geometricMean } from './measure.ts';
import { fastestExactPeer, type Heat, type Outcome, RUNS } from './race.ts';
import { figure, printAim, printTable, spread } from './report.ts';

type Choose = (heat: Heat) => Outcome;

export interface Ratio {
  readonly name: string;
  readonly maps: readonly string[];
  readonly byMap: readonly number[];
  /** The geometric mean over the maps. */
  readonly overall: number;
  readonly byRun: readonly number[];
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
  const byMap = heats.map((heat) => over(heat).queryMs / under(heat).queryMs);
  const byRun = Array.from({ length: RUNS }, (_, run) =>
    geometricMean(heats.map((heat) => over(heat).runMs[run]! / under(heat).runMs[run]!)),
  );
  return { name, maps: heats.map(({ map }) => map.name), byMap, overall: geometricMean(byMap), byRun };
}

export function printRatios(title: string, heading: string, ratios: readonly Ratio[]): void {
  printTable(title, [
    [heading, ...ratios[0]!.maps, 'Geometric mean', `Over ${RUNS} runs`],
    ...ratios.map(({ name, byMap, overall, byRun }) => [name, ...byMap, `**${figure(overall)}**`, spread(byRun)]),
  ]);
}

/** Prints our lead over the fastest exact peer beside its aims, and over any baseline or native peer. */
export function printLeads(heats: readonly Heat[], aim?: { overall: number; onEach?: number }): void {
  const overPeers = ratioOf('The fastest exact peer', heats, fastestExactPeer);
  const others = heats[0]!.outcomes.filter(({ role }) => role === 'baseline' || role === 'native');
  printRatios(`${heats[0]!.queries} queries a map`, 'Times faster than', [
    overPeers,
    ...others.map(({ name }) => ratioOf(name, heats, named(name))),
  ]);
  if (aim) printAim('\nTimes the fastest exact peer, geometric mean', overPeers.overall, { atLeast: aim.overall });
  if (aim?.onEach) printAim('On the worst map', Math.min(...overPeers.byMap), { atLeast: aim.onEach });
}

import { extname } from 'node:path';
import { type Grid, GridquestError, Pathfinder, WALL } from '@gridquest/core';
import type { FoundPlan, NoPlan } from '@gridquest/core/crowd';
import { counted } from '@gridquest/core/internal';
import { type FileQuery, readGrid, readQueries } from '@gridquest/formats';
import { CommandError, type ExitCode, naming, settleExit } from '../failure.ts';
import { note, print, printJsonWithList } from '../io/output.ts';
import { inputName, readInput } from '../io/read-input.ts';
import { costText, rowColumn } from '../io/wording.ts';
import { checkOutput, writeOutput } from '../io/write-file.ts';
import { openMap } from '../maps/open-map.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { UnitFlags } from '../usage/moving-options.ts';
import type { MapFlags } from '../usage/reading-options.ts';
import { type PlanFlags, planWithProgress } from './planning.ts';

interface CrowdFlags extends MapFlags, UnitFlags, PlanFlags, JsonFlag {
  readonly units?: number;
  readonly out?: string;
}

export async function run(flags: CrowdFlags, mapFile: string, queryFile: string): Promise<ExitCode> {
  const { diagonals, diagonalCost, seconds = 0, out } = flags;
  if (seconds < 0) throw new CommandError('usage', '--seconds must be 0 or more.');
  if (out !== undefined && extname(out).toLowerCase() !== '.svg') {
    throw new CommandError('usage', `--out draws a moving picture, which only SVG can hold. End ${out} in .svg.`);
  }
  const map = await openMap((...given) => naming(inputName(mapFile), () => readGrid(...given)), mapFile, flags);
  const bytes = await readInput(queryFile);
  const mapName = mapFile === '-' ? undefined : mapFile;
  const trips = naming(inputName(queryFile), () => {
    const { queries, notes } = readQueries(bytes, map, { mapName });
    for (const text of notes) note(`note: ${text}`);
    return chooseTrips(queries, flags.units);
  });
  checkOutput(out);

  const plan = await planWithProgress(new Pathfinder(map.grid, { diagonals, diagonalCost }), trips, flags);
  if (out !== undefined) {
    if (plan.status !== 'found') note(`note: There is no plan to draw, so ${out} was not written.`);
    else await writeOutput(out, (await import('@gridquest/formats/picture')).drawCrowdSvg(map, plan));
  }
  const exitCode = settleExit(plan.status === 'found');
  const { paths, ...totals } = plan;
  if (flags.json) await printJsonWithList(totals, 'paths', paths);
  else await print(...(plan.status === 'found' ? planText(plan, seconds) : [failureText(plan, trips, map.grid)]));
  return exitCode;
}

/** The library would name two trips that clash by their indices, and the person has a file of lines. */
function chooseTrips(queries: readonly FileQuery[], units: number = queries.length): FileQuery[] {
  if (units > queries.length) {
    const held = counted(queries.length, 'query', 'queries');
    throw new GridquestError('invalid-argument', `The file has ${held}, which is too few for --units ${units}.`);
  }
  const trips = queries.slice(0, units);
  const lines = new Map<string, number>();
  for (const { from, to, line } of trips) {
    for (const end of [`start at ${rowColumn(from)}`, `end at ${rowColumn(to)}`]) {
      if (lines.has(end)) {
        const mend = 'A cell holds one unit, so move one of them, or take fewer with --units.';
        throw new GridquestError('invalid-argument', `Lines ${lines.get(end)} and ${line} both ${end}. ${mend}`, {
          line,
        });
      }
      lines.set(end, line);
    }
  }
  return trips;
}

function planText({ paths, cost, lowerBound }: FoundPlan, seconds: number): string[] {
  const ticks = paths.reduce((most, path) => Math.max(most, path.length - 1), 0);
  const summary = `Planned ${counted(paths.length, 'unit')} in ${counted(ticks, 'tick')}, at a cost of ${costText(cost)}.`;
  if (cost === lowerBound) return [summary, 'No plan is cheaper.'];
  const advice = seconds > 0 ? '' : ' To look for a cheaper plan, add --seconds 10.';
  return [
    summary,
    `That is ${(cost / lowerBound).toFixed(3)} times the lower bound of ${costText(lowerBound)}.${advice}`,
  ];
}

function failureText({ status, withoutRoute }: NoPlan, trips: readonly FileQuery[], grid: Grid): string {
  if (status === 'limit') {
    return 'No plan was found before the limit of work or memory. One may exist: try fewer --units, another --seed, or a greater --max-expansions.';
  }
  if (withoutRoute.length === 0) return 'No plan exists: every unit has a route, but they cannot get past each other.';
  const { from, to, line } = trips[withoutRoute[0]!]!;
  const wall = [from, to].find((point) => grid.getCost(point) === WALL);
  const cause = wall ? `${rowColumn(wall)} is a wall` : `no route leads from ${rowColumn(from)} to ${rowColumn(to)}`;
  const others = withoutRoute.length > 1 ? ` In all, ${counted(withoutRoute.length, 'trip')} have no route.` : '';
  return `No plan exists: on line ${line}, ${cause}.${others}`;
}

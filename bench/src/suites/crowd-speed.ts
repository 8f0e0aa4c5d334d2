// What a tick costs, new orders included, in floods of random512-10-0. Each unit gets a new goal when it arrives.
import { floodOf } from '../crowd/flood.ts';
import { Traffic } from '../crowd/traffic.ts';
import { bytesInUse, mean, median, milliseconds } from '../measure.ts';
import { publicFolder, readPublicMap } from '../public-maps.ts';
import { SEED } from '../race.ts';
import { printAim, printTable } from '../report.ts';
import { type CostMap, makeMap } from '../workloads.ts';

const TICKS = 600;
const TICKS_PER_FLOOD = 10;
const LIMIT = 20_000;

function megabytesSince(bytes: number): number {
  return (bytesInUse() - bytes) / 2 ** 20;
}

/** The first tick finds every unit's route, so it is reported apart from the rest. */
function run(traffic: Traffic, ticks: number, flood: () => void, tick = () => traffic.tick()) {
  const floods: number[] = [];
  const times = Array.from({ length: ticks }, (_, at) => {
    if (at % TICKS_PER_FLOOD === 0) floods.push(milliseconds(flood));
    return tick();
  });
  const sorted = times.toSorted((a, b) => a - b);
  const floodMs = median(floods);
  return {
    floodMs,
    ms: mean(times),
    floods: mean(times) / floodMs,
    p99: sorted[Math.floor(0.99 * ticks)]!,
    most: sorted.at(-1)!,
  };
}

function openGround(map: CostMap, flood: () => void): void {
  const aims: (() => void)[] = [];
  const rows = [1000, 10_000].map((units) => {
    const traffic = new Traffic(map, SEED);
    const before = bytesInUse();
    const first = traffic.populate(units).tick();
    const early = megabytesSince(before);
    const { floodMs, ms, floods, p99, most } = run(traffic, TICKS - 1, flood);
    const megabytes = Math.max(early, megabytesSince(before));
    const goals = traffic.arrivals / TICKS;
    aims.push(() => {
      printAim(`Floods a tick, ${units} units`, floods, { atMost: units === 1000 ? 0.33 : 2.5 });
      if (units === 1000) printAim('Goals a tick, 1000 units', goals, { atLeast: 2 });
      else printAim(`MB, ${units} units`, megabytes, { atMost: 32 });
    });
    return [`${units}`, ms, floodMs, floods, p99, most, first, megabytes, goals];
  });
  printTable(`${map.name}, ${TICKS} ticks`, [
    ['Units', 'Tick, ms', 'Flood, ms', 'Floods', '99% within', 'Slowest', 'First tick', 'MB', 'Goals a tick'],
    ...rows,
  ]);
  for (const aim of aims) aim();
}

function limited(map: CostMap, flood: () => void): void {
  const rows = [1000, 10_000].map((units) => {
    const traffic = new Traffic(map, SEED).populate(units);
    let mostExpansions = 0;
    const { ms, p99, most } = run(traffic, TICKS / 2, flood, () => {
      const before = traffic.finder.expansions;
      const time = traffic.tick({ maxExpansions: LIMIT });
      mostExpansions = Math.max(mostExpansions, traffic.finder.expansions - before);
      return time;
    });
    return [`${units}`, ms, p99, most, mostExpansions];
  });
  printTable(`With maxExpansions: ${LIMIT}, first tick included`, [
    ['Units', 'Tick, ms', '99% within', 'Slowest', "Most of the finder's expansions"],
    ...rows,
  ]);
}

/** Times the finder's searches, so that they can be taken off. */
function timeSearches({ finder }: Traffic): { ms: number } {
  const spent = { ms: 0 };
  const search = finder.search.bind(finder);
  finder.search = (from, to, options) => {
    const task = search(from, to, options);
    return {
      cancel: () => task.cancel(),
      advance(steps) {
        let result: ReturnType<typeof task.advance>;
        spent.ms += milliseconds(() => {
          result = task.advance(steps);
        });
        return result;
      },
    };
  };
  return spent;
}

function town(flood: () => void): void {
  const aims: (() => void)[] = [];
  const rows = [1000, 10_000].map((units) => {
    const ticks = units === 1000 ? TICKS : TICKS / 6;
    const traffic = new Traffic(makeMap('town', 512, SEED), SEED, { diagonals: 'no-walls' }).populate(units);
    const first = traffic.tick();
    const searches = timeSearches(traffic);
    const { floodMs, ms, most } = run(traffic, ticks, flood, () => milliseconds(() => traffic.edit()) + traffic.tick());
    const beyond = ms - searches.ms / ticks;
    const atMost = units === 1000 ? 0.66 : 5;
    aims.push(() => printAim(`Floods a tick beyond the searches, ${units} units`, beyond / floodMs, { atMost }));
    return [`${units}`, `${ticks}`, ms, beyond, floodMs, most, first];
  });
  printTable('town, eight-way, with one wall put up and one taken down in each tick', [
    ['Units', 'Ticks', 'Tick, ms', 'Beyond the searches', 'Flood, ms', 'Slowest', 'First tick'],
    ...rows,
  ]);
  for (const aim of aims) aim();
}

const folder = publicFolder('movingai', "the crowd's speed");
if (folder) {
  const map = readPublicMap(folder, 'random512-10-0');
  const flood = floodOf(map);
  openGround(map, flood);
  limited(map, flood);
  town(flood);
}

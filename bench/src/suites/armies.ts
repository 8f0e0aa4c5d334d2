// What an army asks for: the nearest of many goals, a pass that one unit has plugged, and a finder for each kind of unit.
import { Pathfinder, type Point, WALL } from '@gridquest/core';
import { bytesInUse, median, milliseconds } from '../measure.ts';
import { SEED } from '../race.ts';
import { figure, printAim } from '../report.ts';
import { gridOf, makeMap, makeQueries } from '../workloads.ts';

const SIDE = 512;
const GOALS = 5000;
const UNITS = 50;
const KINDS = 100;
const town = makeMap('town', SIDE, SEED);

function nearestOfMany(within: number): void {
  const finder = new Pathfinder(gridOf(town));
  const queries = makeQueries(town, GOALS, SEED + 1);
  const goals = queries.map(({ to }) => to);
  const starts = queries.slice(0, 200).map(({ from }) => from);
  const field = finder.field(goals, { within });
  const rounds = Array.from({ length: 9 }, () => {
    const fieldMs = milliseconds(() => goals.slice(0, 5).map((goal) => finder.field(goal))) / 5;
    const findMs = milliseconds(() => {
      for (const from of starts) {
        if (finder.find(from, goals, { within }).cost !== field.costAt(from)) throw new Error('The field disagrees.');
      }
    });
    return [findMs / starts.length, fieldMs] as const;
  });
  console.log(`\nThe nearest of ${GOALS} goals, within ${within}: ${figure(median(rounds.map(([ms]) => ms)))} ms`);
  printAim('Such queries in the time of one field', median(rounds.map(([ms, fieldMs]) => fieldMs / ms)), {
    atLeast: 20,
  });
}

function pluggedPass(): void {
  const grid = gridOf(makeMap('noise', SIDE, SEED));
  const plug = { x: SIDE / 2, y: SIDE / 2 };
  for (let y = 0; y < SIDE; y++) if (y !== plug.y) grid.setCost({ x: plug.x, y }, WALL);
  const finder = new Pathfinder(grid);
  const spent = Array.from({ length: UNITS }, (_, turn) => {
    // Every unit takes a step between one query and the next.
    const units = Array.from({ length: UNITS }, (_, unit): Point => ({ x: 3 * unit + turn, y: 10 * unit }));
    const before = finder.expansions;
    const { status } = finder.find(units[turn]!, { x: SIDE - 1, y: 0 }, { blocked: [...units, plug] });
    if (status !== 'unreachable') throw new Error('A unit got through the plugged pass.');
    return finder.expansions - before;
  });
  const total = spent.reduce((sum, expansions) => sum + expansions);
  console.log(`\n${UNITS} units at a plugged pass: ${figure(total)} expansions`);
  printAim('In searches', total / spent[0]!, { atMost: 3 });
}

function manyFinders(): void {
  const grid = gridOf(town);
  const queries = makeQueries(town, 2, SEED + 2);
  const [{ from }] = queries as [(typeof queries)[number]];
  const finderOf = (kind: number): Pathfinder => {
    const finder = new Pathfinder(grid, { diagonals: kind % 2 ? 'no-walls' : 'never', costOf: (cost) => cost + kind });
    for (const { from, to } of queries) finder.find(from, to);
    return finder;
  };
  const finders = [finderOf(0), finderOf(1)];
  const before = bytesInUse();
  while (finders.length < KINDS) finders.push(finderOf(finders.length));
  const perCell = (bytesInUse() - before) / (KINDS - 2) / SIDE ** 2;
  printAim(`\nBytes a cell for each further one of ${KINDS} finders`, perCell, { atMost: 3 });
  const microsecondsAmong = (count: number): string => {
    const takeTurns = (): void => {
      for (let turn = 0; turn < 1000; turn++) finders[turn % count]!.reach(from, 1);
    };
    return figure(median(Array.from({ length: 21 }, () => milliseconds(takeTurns))));
  };
  console.log(
    `A tiny query takes ${microsecondsAmong(4)} µs if 4 finders take turns, and ${microsecondsAmong(KINDS)} µs if all do.`,
  );
}

nearestOfMany(0);
nearestOfMany(1);
pluggedPass();
manyFinders();

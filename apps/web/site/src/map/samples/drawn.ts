import { Grid, type Point, WALL } from '@gridquest/core';
import { LAND } from '../terrain.ts';
import type { World } from '../world.ts';

const COSTS = Object.fromEntries(Object.entries(LAND).map(([symbol, { cost }]) => [symbol, cost]));

const VALLEY = [
  'TTTTTTT..nn####nn...~~..TTTTTTn#####',
  'TTTTTT...nnn###n....~~...TTTT.nn####',
  'TTTT......nnnnn....~~~....TT...nnn##',
  'TTT....================.........nnn#',
  'TT.....=...........~~.=====......nnn',
  'T......=..TTT.....,~~.....=.........',
  '.......=.TTTTT...,,~~,....======....',
  '..======.TTTTTT..,~~,,.........=....',
  '..=......TTTTTT.,,~~,...TTT....=....',
  '..=.......TTTT..,~~~...TTTTT...=..TT',
  '..=..##....TT....~~....TTTTTT..=.TTT',
  '..=.####.........~~.....TTTT...=.TTT',
  '..=..###n.......~~~..n...TT....=..TT',
  '..=...nnnn......~~..nnn........=....',
  '..=....nn......,~~.nn##n...=====....',
  '..=====.......,,~~.n####n..=........',
  '......=......,,~~~..n##nn..=..,,,...',
  'TT....=......,,~~....nnn...=.,,~~,..',
  'TTT...======================.,~~~~,.',
  'TTTT..........~~~............,~~~~~,',
  'TTTTTT...nn..,~~,,...TTT.....,,~~~~,',
  'TTTTTTT.nnnn,,~~,,..TTTTTT....,,,,,.',
];

export function valley(): World {
  const grid = Grid.fromTiles(VALLEY, COSTS);
  return { grid, start: { x: 4, y: 16 }, ends: [{ x: 33, y: 6 }], freeGoal: false };
}

/** Two floors, side by side. */
const KEEP = [
  '###########################',
  '#============#============#',
  '#============#=====##=====#',
  '#============#=====##=====#',
  '#============#============#',
  '#====....====#============#',
  '#====.~~.====#====,,,,====#',
  '#====.~~.====#====,,,,====#',
  '#====....====#====,,,,====#',
  '#============#============#',
  '#============#============#',
  '#============#=====##=====#',
  '#============#=====##=====#',
  '#============#============#',
  '###########################',
];

/** Each is a room's left, top, width and height, and then the cell inside its door. */
const ROOMS = [
  [1, 1, 4, 4, { x: 4, y: 2 }],
  [9, 1, 4, 4, { x: 11, y: 4 }],
  [1, 10, 4, 4, { x: 2, y: 10 }],
  [9, 10, 4, 4, { x: 9, y: 12 }],
  [14, 1, 4, 4, { x: 15, y: 4 }],
  [22, 1, 4, 4, { x: 22, y: 2 }],
  [22, 10, 4, 4, { x: 24, y: 10 }],
] as const;

export function keep(): World {
  const grid = Grid.fromTiles(KEEP, COSTS);
  for (const [left, top, width, height, door] of ROOMS) {
    const wall = (inside: Point, outside: Point) => {
      const isDoor = inside.x === door.x && inside.y === door.y;
      if (!isDoor && grid.getCost(outside) !== WALL) grid.setStep(inside, outside, WALL, { both: true });
    };
    const [right, bottom] = [left + width - 1, top + height - 1];
    for (let x = left; x <= right; x++) {
      wall({ x, y: top }, { x, y: top - 1 });
      wall({ x, y: bottom }, { x, y: bottom + 1 });
    }
    for (let y = top; y <= bottom; y++) {
      wall({ x: left, y }, { x: left - 1, y });
      wall({ x: right, y }, { x: right + 1, y });
    }
  }
  // A ledge that can be jumped down but not climbed, then the stairs, then a trapdoor.
  for (let x = 14; x <= 21; x++) grid.setStep({ x, y: 10 }, { x, y: 9 }, WALL);
  grid.setStep({ x: 11, y: 2 }, { x: 15, y: 2 }, 3, { both: true });
  grid.setStep({ x: 15, y: 12 }, { x: 11, y: 12 }, 0);
  return { grid, start: { x: 2, y: 12 }, ends: [{ x: 23, y: 12 }], freeGoal: false };
}

// Proving a cave's par, against a plain memoised search. Both start from the cave's rows and measure their own distances.
import { readFileSync } from 'node:fs';
import { generateCave, type HuntBoard, huntPar, parseCave } from '@gridquest/core/hunt';
import { median, milliseconds } from '../measure.ts';
import { plainPar } from '../peers/plain-cave-search.ts';
import { SEED } from '../race.ts';
import { printAim, printTable } from '../report.ts';

const ROUNDS = 5;
const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

const caves: [name: string, board: HuntBoard][] = [
  ...['rubble-31', 'tunnels-31'].map((name): [string, HuntBoard] => [
    name,
    parseCave(readFileSync(new URL(`../../../fixtures/cases/caves/${name}.txt`, import.meta.url))),
  ]),
  ...DIFFICULTIES.map((difficulty): [string, HuntBoard] => [
    `${difficulty}, seed ${SEED}`,
    generateCave({ seed: SEED, width: 31, height: 31, difficulty }),
  ]),
];

for (const difficulty of DIFFICULTIES) {
  const board = generateCave({ seed: 'warm-up', width: 21, height: 21, difficulty });
  huntPar(board);
  plainPar(board.cave!);
}

const rows = caves.map(([name, board]) => {
  const pars = new Set<number>();
  const ours: number[] = [];
  const plain: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(milliseconds(() => pars.add(huntPar(board, { maxSteps: Infinity }).par)));
    plain.push(milliseconds(() => pars.add(plainPar(board.cave!))));
  }
  if (pars.size > 1) throw new Error(`The searches disagree on the par of ${name}: ${[...pars].join(' and ')}.`);
  const [oursMs, plainMs] = [median(ours), median(plain)];
  return [name, `${[...pars]}`, oursMs, plainMs, plainMs / oursMs] as const;
});

printTable(`Proving par in caves of 31 × 31, as the median of ${ROUNDS} runs`, [
  ['cave', 'par', 'gridquest ms', 'plain search ms', 'times faster'],
  ...rows,
]);
printAim('Times faster, in the closest cave', Math.min(...rows.map((row) => row[4])), { atLeast: 10 });

// Stand-ins for students' programs, as functions, so that hundreds of runs take no time. They share no code with `check`.
import { type Examiner, type Report, type Smallest, tally } from '../examine.ts';
import type { Runner } from '../program/runner.ts';
import { Turns } from '../program/turns.ts';

type Square = [row: number, column: number];

export interface Answer {
  board: string[][];
  /** Empty where there is no path. */
  route: Square[];
  cost: number;
  /** The first squares that the search came to. */
  tried: Square[];
}

export const PRICES = { S: 0, E: 0, '.': 1, R: 10, D: 75 };
export const [UP, DOWN, LEFT, RIGHT] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export class OutOfTime extends Error {}

/** Recursive search, right unless an option makes it wrong. `marks` is `'least cost'`, `'cleared'` or `'kept'`. */
export function search(text: string, options = {}): Answer {
  const { steps = [RIGHT, DOWN, LEFT, UP], marks = 'least cost', firstOnly, isOpen, start, wraps } = options;
  const prices = { ...PRICES, ...options.prices };
  const board = text
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const answer = { board, route: [], cost: options.guess ?? Infinity, tried: [] };
  const seen = new Map();
  const route = [];
  let calls = 0;
  function visit(row, column, before) {
    const square =
      wraps && row >= -board.length && column >= -board.length ? board.at(row)?.at(column) : board[row]?.[column];
    if (!(square in prices) || (route.length > 0 && isOpen?.(row, column, board.length) === false)) return;
    if (++calls > 500_000) throw new OutOfTime();
    const [key, cost] = [row * 1000 + column, before + prices[square]];
    const isMarked = marks === 'least cost' ? cost >= seen.get(key) : seen.has(key);
    if (isMarked || cost >= answer.cost || (firstOnly && answer.route.length > 0)) return;
    if (answer.tried.length < 60) answer.tried.push([row, column]);
    route.push([row, column]);
    if (square === 'E') Object.assign(answer, { route: [...route], cost });
    else {
      seen.set(key, cost);
      for (const [down, across] of steps) visit(row + down, column + across, cost);
      if (marks === 'cleared') seen.delete(key);
    }
    route.pop();
  }
  const row = board.findIndex((squares) => squares.includes('S'));
  visit(...(start ?? [row, board[row].indexOf('S')]), 0);
  return answer;
}

export const pairs = (route: Square[], between = ' '): string => route.map(([r, c]) => `(${r}, ${c})`).join(between);

export function moves(route: Square[], names = ['U', 'D', 'L', 'R']): string[] {
  return route
    .slice(1)
    .map(([r, c], at) => names[r === route[at][0] ? 2 + Number(c > route[at][1]) : Number(r > route[at][0])]);
}

export const plainly = ({ route, cost }: Answer): string =>
  route.length > 0 ? `Cost: ${cost}\nPath: ${pairs(route)}` : 'No path';

/** Runs a function as if it were a program: what it returns is printed, and what it throws is a crash. */
export function runnerOf(program: (text: string) => string): Runner & { runs: number } {
  const runner = {
    seconds: 1,
    usesInput: true,
    runs: 0,
    async run(text) {
      runner.runs++;
      const nothing = Buffer.alloc(0);
      const run = {
        ending: 'exited',
        status: 0,
        stdout: nothing,
        stderr: nothing,
        seconds: 0,
        silentSeconds: 1,
        leftRunning: false,
      };
      try {
        return { ...run, stdout: Buffer.from(program(text)) };
      } catch (error) {
        return error instanceof OutOfTime
          ? { ...run, ending: 'out-of-time' }
          : { ...run, status: 1, stderr: Buffer.from(String(error)) };
      }
    },
  };
  return runner;
}

export async function reportOn(
  examiner: Examiner,
  runner: Runner,
): Promise<Report & { smallest?: Smallest; failedGroups: string[] }> {
  const report = await examiner.examine(runner, { shrinks: true, turns: new Turns(), onProgress() {} });
  return {
    ...report,
    smallest: report.failures[0],
    failedGroups: report.groups.filter((group) => tally([group]).failed > 0).map(({ name }) => name),
  };
}

// The protocol. The bot reads "HEIGHT WIDTH" and then the board's rows, top first. It prints "x y" for each dig and
// reads the distance. The distance 0 is the treasure, and ends the game.
import { GridquestError, type Point } from '@gridquest/core';
import { dig, formatCave, type Hunt, type HuntBoard, type HuntView, huntPar, startHunt } from '@gridquest/core/hunt';
import { counted } from '@gridquest/core/internal';
import { isFailed, type Outcome } from '../exercise.ts';
import type { Listener } from '../program/launch.ts';
import { excerpt, misbehaviour } from '../program/misbehaviour.ts';
import type { Runner } from '../program/runner.ts';

export interface HuntOutcome extends Outcome {
  /** The game that failed, or else the longest. */
  readonly view: HuntView;
  readonly par: number;
  /** A dig that was refused. */
  readonly badDig?: Point | undefined;
}

/** The sly treasure is the worst case for perfect play. A bot's own worst case may be elsewhere, so these are tried too. */
const FIXED_TREASURES = 2;

/** A game is stopped this far past what is allowed. Digging a square again is free, but counts towards this. */
const SPARE_DIGS = 20;

/** One or two whole numbers alone on a line. Any other line is the bot talking to itself. */
const NUMBERS = /^\(?(-?\d{1,9})(?:[ \t,]{1,9}(-?\d{1,9}))?\)?$/;

async function playGame(runner: Runner, fresh: Hunt, par: number, allowed: number): Promise<HuntOutcome> {
  let hunt = fresh;
  let turns = 0;
  let ruling: Pick<HuntOutcome, 'verdict' | 'reason' | 'message' | 'badDig'> | undefined;
  const numbers: number[] = [];

  function takeDig(point: Point, bot: Listener): void {
    try {
      hunt = dig(hunt, point);
    } catch (error) {
      if (!(error instanceof GridquestError)) throw error;
      const where = error.code === 'on-wall' ? 'is stone' : 'is off the board';
      ruling = {
        verdict: 'illegal',
        reason: error.code,
        message: `It dug (${point.x}, ${point.y}), which ${where}.`,
        badDig: point,
      };
      return;
    }
    const { digs, found } = hunt.view;
    bot.send(`${digs.find(({ x, y }) => x === point.x && y === point.y)!.distance}\n`);
    if (found) {
      const message = `It took ${counted(digs.length, 'dig')}, and par is ${par}.`;
      ruling = { verdict: digs.length > allowed ? 'over-par' : 'passed', message };
    } else if (++turns === allowed + SPARE_DIGS) {
      const repeats = turns > digs.length ? `, ${turns - digs.length} of them on squares already dug` : '';
      ruling = { verdict: 'over-par', message: `It had found nothing after ${turns} digs${repeats}. Par is ${par}.` };
    }
  }

  const { height, width } = hunt.view;
  const run = await runner.run(`${height} ${width}\n${formatCave(hunt.view)}`, {
    keepsInputOpen: true,
    onLine(line, bot) {
      if (ruling) return;
      numbers.push(...(NUMBERS.exec(line.trim()) ?? []).slice(1).filter(Boolean).map(Number));
      if (numbers.length < 2) return;
      takeDig({ x: numbers.shift()!, y: numbers.shift()! }, bot);
      if (ruling) bot.dismiss();
    },
  });
  const game = { view: hunt.view, par };
  // Once the game is settled the bot's input closes, and it may end as it likes.
  if (ruling && !run.leftRunning) return { ...ruling, ...game };
  const gaveUp = {
    verdict: 'gave-up',
    message: 'It ended before it found the treasure.',
    printed: excerpt(run.stdout),
  } as const;
  return { ...(misbehaviour(run, runner.seconds) ?? gaveUp), ...game };
}

/** Plays a bot against the sly treasure and some fixed ones, and judges it by its worst game. */
export async function judgeBoard(runner: Runner, board: HuntBoard, overPar: number): Promise<HuntOutcome> {
  const { par } = huntPar(board);
  let worst = await playGame(runner, startHunt(board, { sly: true }), par, par + overPar);
  for (let seed = 0; seed < FIXED_TREASURES && !isFailed(worst); seed++) {
    const game = await playGame(runner, startHunt(board, { seed }), par, par + overPar);
    if (isFailed(game) || game.view.digs.length > worst.view.digs.length) worst = game;
  }
  return worst;
}

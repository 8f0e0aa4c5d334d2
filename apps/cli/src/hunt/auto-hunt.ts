import { setTimeout as sleep } from 'node:timers/promises';
import type { Point } from '@gridquest/core';
import { formatHunt, type HuntSolution, type HuntView, solveHunt } from '@gridquest/core/hunt';
import { counted, grouped } from '@gridquest/core/internal';
import { isLive } from '../io/style.ts';
import { BoardWindow } from '../terminal/board-window.ts';
import type { Dialogue } from '../terminal/dialogue.ts';
import { wrap } from '../terminal/text-layout.ts';
import { type HuntGame, squareText } from './hunt-game.ts';
import { huntLegend, huntPicture } from './hunt-picture.ts';

/** Time for a person to take in each dig. */
const PAUSE_MS = 700;
const MOST_SQUARES_PRINTED = 10_000;

function reason({ candidates, answers, mostLeft, isCandidate, digsNeeded, proven }: HuntSolution): string {
  if (candidates === 1) return 'It is the only square that fits every answer.';
  const split = `Its ${grouped(answers)} possible answers split the ${grouped(candidates)} candidates into groups of at most ${grouped(mostLeft)}`;
  const chance = isCandidate ? ', and it may win at once' : ', though it cannot win itself';
  const proof = proven ? 'no dig does better' : 'that is the best found, not proven';
  return `${split}${chance}. The treasure is then certain within ${counted(digsNeeded - 1, 'more dig')}; ${proof}.`;
}

/** The solver plays the hunt out, and says why it chooses each dig. */
export async function huntByItself(dialogue: Dialogue, game: HuntGame, plain: boolean): Promise<void> {
  const watched = !plain && isLive(process.stdout);
  const columns = process.stdout.columns || Infinity;
  const boardWindow = new BoardWindow();
  const say = (text: string) => dialogue.show(...wrap(text, columns));

  function board(view: HuntView, dug: Point): string[] {
    if (watched) return boardWindow.lines(huntPicture(view, dug), { columns, rows: (process.stdout.rows || 24) - 5 });
    return view.width * view.height > MOST_SQUARES_PRINTED ? [] : [formatHunt(view)];
  }

  await say(`Gridquest ${game.attempt.title}. ${game.briefing}`);
  if (watched) await dialogue.show(huntLegend().slice(0, -1).join('  '));
  while (!game.view.found) {
    const solution = solveHunt(game.view);
    const point = solution.dig!;
    await dialogue.show('');
    await say(`Dig ${game.view.digs.length + 1}: ${squareText(point)}. ${reason(solution)}`);
    if (watched) await sleep(PAUSE_MS);
    const outcome = await game.dig(point);
    const { found, digs } = game.view;
    const par = game.par ? ` Par is ${game.par}.` : '';
    await dialogue.show(...board(game.view, point), found ? `Found in ${counted(digs.length, 'dig')}.${par}` : outcome);
  }
}

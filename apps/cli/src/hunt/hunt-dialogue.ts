import type { Point } from '@gridquest/core';
import { formatHunt, type HuntView, startHunt } from '@gridquest/core/hunt';
import { isFailure } from '../failure.ts';
import { quoted } from '../io/safe-text.ts';
import type { Dialogue } from '../terminal/dialogue.ts';
import type { HuntGame } from './hunt-game.ts';

/** A larger board, printed again after every dig, would bury the dialogue in a terminal. */
const MOST_SQUARES_ON_TERMINAL = 10_000;

interface BoardSize {
  readonly height: number;
  readonly width: number;
}

/** The whole numbers in `3 4`, `3,4` or `(3, 4)`. Anything else has none. */
function numbersIn(line: string): number[] {
  const words = line
    .replace(/^[([]|[)\]]$/g, '')
    .trim()
    .split(/\s*[,;x×]\s*|\s+/);
  return words.every((word) => /^[-+]?\d{1,15}$/.test(word)) ? words.map(Number) : [];
}

/** Why a hunt cannot be this size, if it cannot. */
function sizeObjection({ height = 1, width = 1 }: Partial<BoardSize>): string | undefined {
  try {
    startHunt({ height, width }, { sly: true });
    return undefined;
  } catch (error) {
    if (isFailure(error)) return error.message;
    throw error;
  }
}

/** Asks for whichever of height and width is not given. There is no size if the input ends first. */
export async function askSize(dialogue: Dialogue, given: Partial<BoardSize>): Promise<BoardSize | undefined> {
  let { height, width } = given;
  // No answer can mend a side that was given as a flag.
  startHunt({ height: height ?? 1, width: width ?? 1 }, { sly: true });
  while (height === undefined || width === undefined) {
    const side = height === undefined ? 'height' : 'width';
    const answer = await dialogue.ask(`Enter the ${side} of the board:`);
    if (answer === undefined) return undefined;
    const numbers = numbersIn(answer);
    const both = numbers.length === 2 && height === undefined && width === undefined;
    const size = both ? { height: numbers[0], width: numbers[1] } : { height, width, [side]: numbers[0] };
    const readable = (both || numbers.length === 1) && numbers.every((number) => number > 0);
    const objection = readable
      ? sizeObjection(size)
      : `${quoted(answer)} is not a ${side}. Type a whole number, 1 or more.`;
    if (objection) await dialogue.say(objection);
    else ({ height, width } = size);
  }
  return { height, width };
}

function showBoard(dialogue: Dialogue, view: HuntView): Promise<void> | undefined {
  if (process.stdout.isTTY && view.width * view.height > MOST_SQUARES_ON_TERMINAL) return undefined;
  return dialogue.show(formatHunt(view));
}

/** The classic game: `x y` lines, and the classic board after each dig, until the win or the end of input. */
export async function huntByLines(dialogue: Dialogue, game: HuntGame): Promise<void> {
  await dialogue.show(`Gridquest ${game.attempt.title}. (0, 0) is the bottom left.`, game.briefing);
  if (game.view.cave || game.view.digs.length > 0) await showBoard(dialogue, game.view);
  // Java's Scanner takes x and y on separate lines, so a number alone waits for the next line.
  let loneX: number | undefined;
  while (!game.view.found) {
    const wanted = loneX === undefined ? 'x y (or hint, or quit)' : 'y';
    const line = await dialogue.ask(`Dig ${game.view.digs.length + 1}. Enter ${wanted}:`);
    if (line === undefined) return;
    const typed = numbersIn(line);
    const [x, y, extra] = typed.length === 1 && loneX !== undefined ? [loneX, ...typed] : typed;
    if (loneX !== undefined && typed.length !== 1) await dialogue.say(`x = ${loneX} had no y. That cost nothing.`);
    loneX = y === undefined ? x : undefined;
    if (loneX !== undefined) continue;
    if (/^(h|hint|\?)$/i.test(line)) {
      await dialogue.say(await game.takeHint());
      continue;
    }
    const point = { x, y } as Point;
    const mistyped = y === undefined || extra !== undefined;
    const objection = mistyped
      ? `${quoted(line)} is not a square. Type x and then y, as in: 0 2.`
      : game.objection(point);
    if (objection) {
      await dialogue.say(`${objection} That cost nothing.`);
      continue;
    }
    const outcome = await game.dig(point);
    await showBoard(dialogue, game.view);
    await dialogue.say(outcome);
  }
}

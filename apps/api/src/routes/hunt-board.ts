import { type HuntBoard, parseCave } from '@gridquest/core/hunt';
import { z } from '@hono/zod-openapi';
import { pastLimit, refusal } from '../http/problem.ts';
import { listOf } from '../http/validate.ts';
import type { Limits } from '../limits.ts';
import { side } from './fields.ts';
import { withinLines } from './lines.ts';

/** The fields that name a hunt's board. */
export const boardFields = {
  height: side.optional().describe('With `width`, an open board.'),
  width: side.optional(),
  cave: z
    .union([z.string(), listOf(z.string())], 'expected text, or an array of rows of text')
    .nullish()
    .describe('A connected map of `.` for floor and `#` for stone, as text or as rows, top row first.'),
};

type BoardInput = z.infer<z.ZodObject<typeof boardFields>>;

/** Throws unless the board is within the limits on hunts. */
function checkBoard({ width, height, cave }: HuntBoard, limits: Limits): void {
  if (Math.max(width, height) > limits.maxHuntSide) throw pastLimit(limits, 'maxHuntSide', 'Use a smaller board.');
  if (cave && width * height > limits.maxCaveCells) throw pastLimit(limits, 'maxCaveCells', 'Use a smaller cave.');
}

function caveOf({ cave, width, height }: BoardInput, limits: Limits): HuntBoard {
  const text = typeof cave === 'string' ? cave : cave!.join('\n');
  const board = parseCave(withinLines(text, limits));
  if ((width ?? board.width) === board.width && (height ?? board.height) === board.height) return board;
  const detail = `The cave is ${board.width} wide and ${board.height} high. Leave out "width" and "height".`;
  throw refusal(422, 'conflicting-options', detail);
}

/** The board that a request names, within the limits. */
export function boardOf(input: BoardInput, limits: Limits): HuntBoard {
  const { cave, width, height } = input;
  const isOpen = cave === undefined || cave === null;
  if (isOpen && (width === undefined || height === undefined)) {
    throw refusal(422, 'invalid-argument', 'Give "height" and "width" for an open board, or a "cave".');
  }
  const board = isOpen ? { width: width!, height: height! } : caveOf(input, limits);
  checkBoard(board, limits);
  return board;
}

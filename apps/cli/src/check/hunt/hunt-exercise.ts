import { GridquestError } from '@gridquest/core';
import {
  formatCave,
  formatHuntCode,
  type HuntBoard,
  isFloor,
  parseCave,
  solveHunt,
  startHunt,
} from '@gridquest/core/hunt';
import type { Exercise, Failure, Group } from '../exercise.ts';
import { type HuntOutcome, judgeBoard } from './referee.ts';

type HuntFailure = Failure<HuntBoard, HuntOutcome>;

const DIGS_SHOWN = 10;
const LONGEST_SIDE_DRAWN = 40;

function rowsOf(board: HuntBoard): string[] {
  return formatCave(board).trimEnd().split('\n');
}

/** The board without one of its rows or columns, where its floor stays in one piece. */
function* smallerBoards({ puzzle }: HuntFailure): Generator<HuntBoard> {
  const rows = rowsOf(puzzle);
  const cuts = [
    ...rows.map((_, y) => () => rows.toSpliced(y, 1)),
    ...[...rows[0]!].map((_, x) => () => rows.map((row) => row.slice(0, x) + row.slice(x + 1))),
  ];
  for (const cut of cuts) {
    try {
      yield parseCave(cut().join('\n'));
    } catch (error) {
      if (!(error instanceof GridquestError)) throw error;
    }
  }
}

function likelyCause({ outcome, evidence }: HuntFailure): string | undefined {
  if (outcome.verdict === 'timeout' && evidence.every((trial) => trial.outcome.view.digs.length === 0)) {
    return 'No dig ever arrived. Read only HEIGHT rows, print "x y" alone on a line, and flush the output after each dig.';
  }
  const refused = evidence.filter((trial) => trial.outcome.badDig);
  if (!outcome.badDig || refused.length < 2) return undefined;
  const fitsIf = (move: (x: number, y: number, board: HuntBoard) => readonly [number, number]): boolean =>
    refused.every(({ puzzle, outcome: { badDig } }) => {
      const [x, y] = move(badDig!.x, badDig!.y, puzzle);
      return isFloor(puzzle, { x, y });
    });
  const causes = [
    fitsIf((x, y) => [y, x]) && 'It prints y before x. Print x, which runs across, first.',
    fitsIf((x, y, { height }) => [x, height - 1 - y]) && 'It counts y from the top. Count it from the bottom row.',
    fitsIf((x, y) => [x - 1, y - 1]) && 'It counts from 1. The bottom left square is (0, 0).',
  ].filter((cause) => cause !== false);
  return causes.length === 1 ? causes[0] : undefined;
}

/** The first dig after which even perfect play could not make par, and a better one. */
function turningPoint({ view, par }: HuntOutcome): string[] {
  const after = (count: number) => solveHunt({ ...view, digs: view.digs.slice(0, count) });
  const lost = view.digs.slice(0, par).findIndex((_, at) => at + 1 + after(at + 1).digsNeeded > par);
  const better = lost >= 0 && after(lost + 1).proven && after(lost).dig;
  return better
    ? [`After dig ${lost + 1} it could not be sure of par. Digging (${better.x}, ${better.y}) would have kept that.`]
    : [];
}

function gamePicture(outcome: HuntOutcome): string[] {
  const { view } = outcome;
  const isDrawn = Math.max(view.width, view.height) <= LONGEST_SIDE_DRAWN;
  const digs = view.digs.map(({ x, y, distance }, at) => `Dig ${at + 1}: (${x}, ${y}) showed ${distance}`);
  return [
    `${view.height} high and ${view.width} wide, with ${view.sly ? 'the sly' : 'a fixed'} treasure. (0, 0) is the bottom left.`,
    ...(isDrawn ? rowsOf(view).map((row) => [...row].join(' ')) : []),
    ...digs.slice(0, DIGS_SHOWN),
    ...(digs.length > DIGS_SHOWN ? ['…'] : []),
    ...(outcome.verdict === 'over-par' ? turningPoint(outcome) : []),
  ];
}

/** A bot may take `overPar` digs more than par. */
export function huntExercise(groups: readonly Group<HuntBoard>[], overPar = 0): Exercise<HuntBoard, HuntOutcome> {
  return {
    groups,
    attempt: (runner, board) => judgeBoard(runner, board, overPar),
    squaresIn: ({ width, height }) => width * height,
    simplifiers: [smallerBoards],
    likelyCause,
    exhibit: ({ puzzle, outcome }) => ({
      fields: { board: formatCave(puzzle), par: outcome.par, sly: outcome.view.sly, digs: outcome.view.digs },
      picture: gamePicture(outcome),
      shareCode: formatHuntCode(startHunt(puzzle, { sly: true })),
      linkSettings: 'game=hunt',
    }),
  };
}

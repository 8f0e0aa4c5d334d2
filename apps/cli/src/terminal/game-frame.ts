import { paint } from '../io/style.ts';
import { BOARD_TRIM_ROWS, type BoardPicture, type BoardWindow } from './board-window.ts';
import type { Window } from './screen.ts';
import { filledLines, wrap } from './text-layout.ts';

/** All that a game shows at one moment. */
export interface GameFrame {
  readonly title: string;
  readonly score: readonly string[];
  readonly board: BoardPicture;
  /** What has just happened. */
  readonly message: string;
  /** What the symbols mean. */
  readonly legend: readonly string[];
  readonly keys: readonly string[];
  /** Lines to share, after a win. They take the legend's place. */
  readonly result?: string | undefined;
}

const SMALLEST: Window = { columns: 24, rows: 9 };
const FEWEST_BOARD_ROWS = 7;
/** Kept free for the message, so that the board does not jump as messages come and go. */
const MESSAGE_ROOM = 150;

/** Lays a game out for a window. In a short one the legend goes first, then the keys. */
export function frameLines(frame: GameFrame, boardWindow: BoardWindow, window: Window): string[] {
  if (window.columns < SMALLEST.columns || window.rows < SMALLEST.rows) {
    return wrap('Make the window larger, or press Q to quit.', window.columns);
  }
  const columns = window.columns - 2;
  const title = paint(frame.title, 'bold');
  const head = [...filledLines(window.rows < 12 ? frame.score : [title, ...frame.score], columns, '   ')];
  const message = wrap(frame.message, columns);
  const legend = frame.result?.split('\n') ?? [...filledLines(frame.legend, columns, '  ')];
  const keys = [...filledLines(frame.keys, columns, '  ')];

  let spare = window.rows - head.length - BOARD_TRIM_ROWS - Math.min(frame.board.height, 3);
  const take = (wanted: number): number => {
    const taken = Math.max(0, Math.min(wanted, spare));
    spare -= taken;
    return taken;
  };
  const messageRows = Math.max(1, take(Math.max(message.length, Math.min(3, Math.ceil(MESSAGE_ROOM / columns)))));
  const keyRows = take(keys.length);
  take(Math.min(frame.board.height, FEWEST_BOARD_ROWS) - Math.min(frame.board.height, 3));
  const foot = [
    ...Array.from({ length: messageRows }, (_, row) => message[row] ?? ''),
    ...(spare >= legend.length ? legend : []),
    ...keys.slice(0, keyRows),
  ];
  const board = boardWindow.lines(frame.board, { columns, rows: window.rows - head.length - foot.length });
  const gap = head.length + board.length + foot.length + 2 <= window.rows ? [''] : [];
  return [...head, ...gap, ...board, ...gap, ...foot].map((line) => ` ${line}`);
}

import { openSync } from 'node:fs';
import { constants } from 'node:os';
import { emitKeypressEvents, type Key } from 'node:readline';
import { ReadStream } from 'node:tty';
import { isLive } from '../io/style.ts';
import { clip } from './text-layout.ts';

/** The alternate screen, with no cursor and no wrapping; and the way back. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Window {
  readonly columns: number;
  readonly rows: number;
}

export interface Keystroke {
  /** A lower-case character, or a name such as `up`, `return` or `escape`. */
  readonly name: string;
  readonly shift: boolean;
}

/**
 * The keyboard for a full-screen game, if a person is at a terminal.
 * @param boardOnStdin Standard input brought the board, so keys must come from the terminal itself.
 */
export function findKeyboard(boardOnStdin: boolean): ReadStream | undefined {
  if (!isLive(process.stdout)) return undefined;
  if (!boardOnStdin) return process.stdin.isTTY ? process.stdin : undefined;
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? 'CONIN$' : '/dev/tty', 'r+'));
  } catch {
    return undefined;
  }
}

function endBy(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

/** The whole terminal, for a game. Get one from {@link withScreen}. */
export class Screen {
  readonly #keyboard: ReadStream;
  readonly #keys: Keystroke[] = [];
  #wake: (() => void) | undefined;
  #render: (window: Window) => string[] = () => [];
  #shown: string[] = [];
  #active = false;

  constructor(keyboard: ReadStream) {
    this.#keyboard = keyboard;
  }

  /** Shows the lines that `render` gives, now and again after every resize. Only changed lines are sent. */
  show(render: (window: Window) => string[]): void {
    this.#render = render;
    if (!this.#active) return;
    const window = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
    const lines = render(window);
    let frame = '';
    for (let row = 0; row < window.rows; row++) {
      const line = clip(lines[row] ?? '', window.columns);
      if (line !== this.#shown[row]) frame += `\x1b[${row + 1};1H\x1b[2K${line}`;
      this.#shown[row] = line;
    }
    process.stdout.write(frame);
  }

  /** The next key. Keys typed while the game was busy are kept, in order. */
  async nextKey(): Promise<Keystroke> {
    while (this.#keys.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    return this.#keys.shift()!;
  }

  readonly redraw = (): void => {
    this.#shown = [];
    this.show(this.#render);
  };

  readonly enter = (): void => {
    this.#keyboard.setRawMode(true).resume();
    if (!this.#active) process.stdout.write(ENTER);
    this.#active = true;
    this.redraw();
  };

  readonly leave = (): void => {
    if (!this.#active) return;
    this.#active = false;
    process.stdout.write(LEAVE);
    this.#keyboard.setRawMode(false).pause();
  };

  readonly press = (character: string | undefined, key: Key): void => {
    if (key.ctrl) {
      this.#control(key.name);
      return;
    }
    this.#keys.push({ name: key.name ?? character ?? '', shift: key.shift === true });
    this.#wake?.();
  };

  /** Raw mode turns off the terminal's own handling of these keys. */
  #control(name: string | undefined): void {
    if (name === 'c') endBy('SIGINT');
    if (name === 'd') this.press('q', {});
    if (name === 'l') this.redraw();
    if (name === 'z' && process.platform !== 'win32') {
      this.leave();
      // The whole process group stops, as it would have, and this call returns when the shell resumes it.
      process.kill(0, 'SIGTSTP');
      this.enter();
    }
  }
}

/**
 * Runs a game on the whole terminal, and puts the terminal back however that ends: a return, a crash or a signal.
 * @param parting Lines to leave on the terminal then, so that no game is lost.
 */
export async function withScreen(
  keyboard: ReadStream,
  parting: () => string[],
  game: (screen: Screen) => Promise<void>,
): Promise<void> {
  const screen = new Screen(keyboard);
  const hangUp = () => endBy('SIGHUP');
  const listeners: [NodeJS.EventEmitter, string, Parameters<NodeJS.EventEmitter['on']>[1]][] = [
    [process, 'exit', close],
    // Comes before the error is printed, which would otherwise vanish with the alternate screen.
    [process, 'uncaughtExceptionMonitor', close],
    [process.stdout, 'resize', screen.redraw],
    [keyboard, 'keypress', screen.press],
    [keyboard, 'end', hangUp],
    [keyboard, 'error', hangUp],
  ];
  for (const signal of ENDING_SIGNALS) listeners.push([process, signal, endBy]);
  emitKeypressEvents(keyboard);
  for (const [emitter, event, listener] of listeners) emitter.on(event, listener);
  try {
    screen.enter();
    await game(screen);
  } finally {
    close();
  }

  function close(): void {
    for (const [emitter, event, listener] of listeners) emitter.off(event, listener);
    screen.leave();
    keyboard.unref();
    for (const line of parting()) process.stdout.write(`${line}\n`);
  }
}

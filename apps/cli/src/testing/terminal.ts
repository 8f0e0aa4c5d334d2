import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { COMMAND, environment, ROOT, type RunOptions } from './run.ts';

export const KEY = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', enter: '\r', ctrlC: '\x03' };

/**
 * A shell runs the command, as it would for a person. It reports the command's pid, then its exit code, and whether
 * the terminal's settings are as they were.
 */
const SESSION = `before=$(stty -g)
run() { sh -c 'printf "\\033]0;%s\\007" $$; exec "$@"' sh "$@"; }
if [ -n "$PIPED" ]; then printf %s "$PIPED" | run "$@"; else run "$@"; fi
code=$?
[ "$before" = "$(stty -g)" ] && settings=kept || settings=changed
printf '\\n[exit %s %s]\\n' $code $settings
read never`;

/** Runs the built command on a real pseudo-terminal, and reads what it draws through a terminal emulator. */
export function inTerminal(args: string[], options: RunOptions & { columns?: number; rows?: number } = {}) {
  const size = { cols: options.columns ?? 80, rows: options.rows ?? 24 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const command = [process.execPath, ...(options.node ?? []), COMMAND, ...args];
  const pty = spawn('/bin/sh', ['-c', SESSION, 'sh', ...command], {
    ...size,
    cwd: ROOT,
    env: environment({ ...options.env, PIPED: String(options.input ?? '') }),
  });
  let raw = '';
  let pid = 0;
  pty.onData((data) => {
    raw += data;
    emulator.write(data);
  });
  emulator.onTitleChange((title) => {
    pid = Number(title);
  });
  onTestFinished(() => pty.kill());

  function text(): string {
    const buffer = emulator.buffer.active;
    const lines = Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row)!.translateToString(true));
    return lines.join('\n').trimEnd();
  }

  /** Waits until the screen shows this, and gives the whole screen. */
  function sees(expected: string | RegExp): Promise<string> {
    const look = () => {
      expect(text()).toMatch(expected);
      return text();
    };
    return vi.waitFor(look, { timeout: 45_000, interval: 10 });
  }

  return {
    sees,
    /** Everything that was sent to the terminal, codes included. */
    raw: () => raw,
    type: (keys: string) => pty.write(keys),
    signal: (name: NodeJS.Signals) => pid > 0 && process.kill(pid, name),
    resize(columns: number, rows: number) {
      emulator.resize(columns, rows);
      pty.resize(columns, rows);
    },
    /** Waits for the command to end, checks that the terminal is as it was, and gives the exit code and screen. */
    async ends() {
      const screen = await sees(/\[exit \d+ \w+\]/);
      const [, code, settings] = /\[exit (\d+) (\w+)\]/.exec(screen)!;
      expect({
        settings,
        buffer: emulator.buffer.active.type,
        wraps: emulator.modes.wraparoundMode,
        cursorHidden: raw.lastIndexOf('\x1b[?25l') > raw.lastIndexOf('\x1b[?25h'),
      }).toEqual({ settings: 'kept', buffer: 'normal', wraps: true, cursorHidden: false });
      return { code: Number(code), screen };
    },
  };
}

/** Arguments for Node that make the command throw, out of the blue, when it gets SIGUSR2. */
export const CRASH_ON_SIGNAL = [
  '--import',
  'data:text/javascript,process.on("SIGUSR2", () => { throw new Error("planted fault"); })',
];

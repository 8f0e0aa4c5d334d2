import type { Point } from '@gridquest/core';
import { findCandidates, type HuntView, isFloor } from '@gridquest/core/hunt';
import type { Move } from '@gridquest/core/maze';
import { isFailure } from '../failure.ts';
import { safeText } from '../io/safe-text.ts';
import { BoardWindow } from '../terminal/board-window.ts';
import { frameLines, type GameFrame } from '../terminal/game-frame.ts';
import { keyHelp, moveOf } from '../terminal/keys.ts';
import type { Keystroke, Screen } from '../terminal/screen.ts';
import { type HuntGame, squareText } from './hunt-game.ts';
import { huntLegend, huntPicture } from './hunt-picture.ts';

/** How far the cursor goes with Shift held. */
const LONG_STRIDE = 10;
/** Quicker work than this needs no word of warning, which would only flicker. */
const PATIENCE_MS = 150;

function moved({ width, height }: HuntView, { x, y }: Point, move: Move, stride: number): Point {
  const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
  if (move === 'L' || move === 'R') return { x: within(move === 'R' ? x + stride : x - stride, width), y };
  return { x, y: within(move === 'U' ? y + stride : y - stride, height) };
}

/** The candidate after the cursor in reading order, round to the first again. */
function nextCandidate(view: HuntView, cursor: Point): Point {
  const { width, height } = view;
  const candidates = findCandidates(view);
  const first = (height - 1 - cursor.y) * width + cursor.x;
  for (let step = 1; step < width * height; step++) {
    const at = (first + step) % (width * height);
    const point = { x: at % width, y: height - 1 - Math.floor(at / width) };
    if (candidates.has(point)) return point;
  }
  return cursor;
}

/** One hunt on the whole terminal. */
export class HuntScreen {
  readonly #screen: Screen;
  readonly #game: HuntGame;
  readonly #boardWindow = new BoardWindow();
  #cursor: Point;
  #message = '';

  constructor(screen: Screen, game: HuntGame) {
    this.#screen = screen;
    this.#game = game;
    const { view } = game;
    const middle = { x: view.width >> 1, y: view.height >> 1 };
    this.#cursor = view.digs.at(-1) ?? (isFloor(view, middle) ? middle : nextCandidate(view, middle));
  }

  /** Shows the game, with this message from now on. */
  tell(message = this.#message): void {
    this.#message = safeText(message);
    const frame = this.#frame();
    this.#screen.show((window) => frameLines(frame, this.#boardWindow, window));
  }

  /** Plays until the person wants a new hunt (true) or quits (false). */
  async play(): Promise<boolean> {
    const game = this.#game;
    const left = new AbortController();
    game.settlePar(left.signal).then(
      () => left.signal.aborted || this.tell(),
      (error) => left.signal.aborted || Promise.reject(error),
    );
    this.tell(game.view.found ? game.verdict() : game.briefing);
    try {
      for (let warned = false; ; ) {
        const key = await this.#screen.nextKey();
        const { found, digs } = game.view;
        if (key.name === 'q') return false;
        if (key.name === 'n' && (warned || found || digs.length === 0)) return true;
        if (warned) this.tell('');
        warned = key.name === 'n';
        this.tell(warned ? 'Press N again to give up this hunt.' : await this.#patiently(this.#act(key)));
      }
    } finally {
      left.abort();
    }
  }

  /** Waits for work that may be slow or may fail, without ending the game. */
  async #patiently(work: Promise<string | undefined>): Promise<string | undefined> {
    const before = this.#message;
    const timer = setTimeout(() => this.#message === before && this.tell('One moment…'), PATIENCE_MS);
    try {
      return await work;
    } catch (error) {
      if (isFailure(error)) return error.message;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async #act(key: Keystroke): Promise<string | undefined> {
    const game = this.#game;
    const move = moveOf(key);
    if (move) this.#cursor = moved(game.view, this.#cursor, move, key.shift ? LONG_STRIDE : 1);
    if (game.view.found) return undefined;
    if (key.name === 'tab') this.#cursor = nextCandidate(game.view, this.#cursor);
    if (['return', 'enter', 'space'].includes(key.name)) return game.objection(this.#cursor) ?? game.dig(this.#cursor);
    if (key.name !== 'h') return undefined;
    const advice = await game.takeHint();
    this.#cursor = game.attempt.hint ?? this.#cursor;
    return advice;
  }

  #frame(): GameFrame {
    const game = this.#game;
    const { view, par, attempt } = game;
    const { hints, hint } = attempt;
    const parText = par === undefined ? '…' : (par ?? 'unknown');
    return {
      title: `Gridquest ${attempt.title}`,
      score: [`Digs ${view.digs.length}`, `Par ${parText}`, `Hints ${hints}`, `At ${squareText(this.#cursor)}`],
      board: huntPicture(view, this.#cursor, hint),
      message: this.#message,
      legend: huntLegend(),
      keys: view.found
        ? keyHelp({ N: 'play again', Q: 'quit' })
        : keyHelp({ 'Arrows/WASD': 'move', Enter: 'dig', H: 'hint', Q: 'quit', Tab: 'next ?', N: 'new hunt' }),
      result: view.found ? attempt.resultText(par) : undefined,
    };
  }
}

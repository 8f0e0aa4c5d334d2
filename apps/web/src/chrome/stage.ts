import { runInSlices, type Task } from '@gridquest/core';
import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { Board } from '../board/board.ts';
import type { BoardGame } from '../board/board-game.ts';
import type { Scene } from '../board/scene.ts';
import type { ErrorDetail, GridquestEventMap } from '../types.ts';
import { textButton } from './controls.ts';
import { HowToPlay, type Rules } from './how-to-play.ts';
import { ICONS } from './icons.ts';
import { textOf } from './sources.ts';

/** One way to use a board: walking, watching a search, editing or hunting. */
export interface Game extends BoardGame {
  /** Names the board for a screen reader. */
  readonly title: string;
  /** Tells a screen reader the keys. */
  readonly help: string;
  /** What each key does, by its name in lower case. */
  readonly keys: Record<string, () => void>;
  scene(): Scene;
  stats(): [name: string, value: unknown][];
  /** Each entry is a picture and its meaning. */
  legend(): unknown[][];
  controls(): unknown;
  /** Takes a dropped file. */
  open?(file: File | undefined): void;
}

/** Milliseconds of work between pauses, and the steps of work between looks at the clock. */
const SLICE_MS = 8;
const STEPS_BETWEEN_LOOKS = 2000;
/** How often to look whether the page has been parsed. */
const PARSING_POLL_MS = 20;

/** All that the two elements share: the card, loading, messages, events, and work that never holds up the page. */
export class Stage implements ReactiveController {
  readonly board: Board;
  game: Game | undefined;
  loading = false;

  readonly #host: LitElement;
  readonly #howToPlay: HowToPlay;
  readonly #load: (ownText: string) => Promise<string | undefined>;
  #abort = new AbortController();
  #note = '';
  #spoken = '';
  #problem: ErrorDetail | undefined;
  #ownText = '';
  #restedAt = 0;
  #waiting: ((value?: unknown) => void)[] = [];

  /** `load` makes the game from the host's attributes or its own text, and gives the puzzle's id if it has one. */
  constructor(host: LitElement, load: (ownText: string) => Promise<string | undefined>) {
    this.#host = host;
    this.#load = load;
    this.board = new Board(host);
    this.#howToPlay = new HowToPlay(host);
    host.addController(this);
    new MutationObserver(() => {
      if (host.hasUpdated && this.#readOwnText() !== this.#ownText) this.reload();
    }).observe(host, { childList: true, characterData: true, subtree: true });
  }

  /** Aborts when the game now being loaded or played is replaced. */
  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  /** The error now on show. */
  get problem(): ErrorDetail | undefined {
    return this.#problem;
  }

  hostConnected(): void {
    for (const resume of this.#waiting.splice(0)) resume();
  }

  /** Ends the work of the game so far, and clears its messages. */
  clear(): void {
    this.#abort.abort();
    this.#abort = new AbortController();
    this.dismissProblem();
    this.loading = false;
    this.say('');
  }

  /** `byPerson` also reports the new game as a change. */
  reload(byPerson?: boolean): void {
    this.clear();
    this.loading = true;
    this.attempt(async (signal) => {
      // A script that ran early sees the element before its text has been parsed.
      while (document.readyState === 'loading') await this.wait(PARSING_POLL_MS);
      this.#ownText = this.#readOwnText();
      try {
        const id = await this.#load(this.#ownText);
        signal.throwIfAborted();
        this.loading = false;
        this.emit('gridquest-load', { id });
        if (byPerson) this.changed();
      } catch (error) {
        signal.throwIfAborted();
        this.game = undefined;
        this.loading = false;
        throw error;
      }
    });
  }

  /** Does some work and shows its outcome or its error, unless the game has been replaced by then. */
  async attempt(work: (signal: AbortSignal) => unknown): Promise<void> {
    const { signal } = this;
    try {
      await work(signal);
    } catch (error) {
      // A page's `readFile` rejects with an AbortError to say that it has dealt with the file itself.
      if (!signal.aborted && (error as Error)?.name !== 'AbortError') this.fail(error);
    }
    this.#host.requestUpdate();
  }

  /** Shows an error and reports it to the page. */
  fail(error: unknown): void {
    const { code, message = `${error}`, line, column }: Partial<ErrorDetail> = Object(error);
    // Errors without a code of ours come from reading: a broken stream, or the page's own `readFile`.
    this.#problem = { code: typeof code === 'string' ? code : 'unreadable-file', message, line, column };
    this.say('');
    this.emit('gridquest-error', { ...this.#problem });
  }

  /** Takes the error off show, once what it was about has been replaced. */
  dismissProblem(): void {
    this.#problem = undefined;
  }

  /** Resolves after a delay, and not while the element is off the page. Rejects if the game is replaced meanwhile. */
  async wait(milliseconds = 0): Promise<void> {
    const { signal } = this;
    await new Promise((resume) => setTimeout(resume, milliseconds));
    if (!this.#host.isConnected) await new Promise((resume) => this.#waiting.push(resume));
    signal.throwIfAborted();
    this.#restedAt = performance.now();
  }

  /** Drives a task in slices. */
  run<Result>(task: Task<Result>, signal = this.signal): Promise<Result> {
    const pause = async () => performance.now() - this.#restedAt > SLICE_MS && this.wait();
    return runInSlices(task, { signal, stepsPerSlice: STEPS_BETWEEN_LOOKS, pause });
  }

  /** Shows `note`, and tells a screen reader `spoken` as well. */
  say(note: string, spoken = ''): void {
    this.#note = note;
    // A live region is silent unless its text changes.
    this.#spoken = spoken === this.#spoken ? `${spoken} ` : spoken;
    this.#host.requestUpdate();
  }

  /** Tells a screen reader alone. */
  announce(spoken: string): void {
    this.say(this.#note, spoken);
  }

  /** Reports that the person changed something. */
  changed(): void {
    this.dismissProblem();
    if (!this.loading) this.emit('gridquest-change', null);
  }

  emit<Type extends keyof GridquestEventMap>(type: Type, detail: GridquestEventMap[Type]['detail']): void {
    this.#host.requestUpdate();
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Reports a win, and brings its result into view: in a short window it appears below the fold. */
  async won(detail: GridquestEventMap['gridquest-win']['detail']): Promise<void> {
    this.emit('gridquest-win', detail);
    await this.#host.updateComplete;
    const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
    this.#host.renderRoot.querySelector('[part=result] + .row')?.scrollIntoView({ block: 'nearest', behavior });
  }

  find<Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] {
    return this.#host.renderRoot.querySelector(tag)!;
  }

  /** `offer` is shown above the game's controls, as a way out of a problem. */
  render(rules: Rules | undefined, offer?: TemplateResult): TemplateResult {
    const { game, board } = this;
    const problem = this.#problem;
    const canRetry = !game && /unreadable|unavailable|overloaded/.test(`${problem?.code}`);
    return html`
      <div part="frame" @keydown=${this.#key} @dragover=${this.#drop} @drop=${this.#drop}><div class="room"><div class="layout">
        ${
          game &&
          html`
            <div class="top"><div>
              <dl part="stats">${game.stats().map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
              <div part="legend">${game.legend().map((entry) => html`<span>${entry}</span>`)}</div>
            </div></div>
            ${board.render(game, game.title)}
            <p id="help" hidden>${game.help} Plus and minus zoom.</p>
          `
        }
        <div class="row line">
          <p part="status" role="status">${this.#note || (this.loading ? 'Loading…' : '')}</p>
          ${game && board.renderZoom()}
        </div>
        <p class="spoken" aria-live="polite">${this.#spoken}</p>
        ${problem && html`<p part="error" role="alert">${problem.message}</p>`}
        <div part="controls">
          ${offer}
          ${canRetry ? textButton(ICONS.restart, 'Try again', () => this.reload()) : game?.controls()}
          ${game && rules && this.#howToPlay.render(rules)}
        </div>
      </div></div></div>
    `;
  }

  /** Line numbers in errors count from the first row, not from the end of the opening tag. */
  #readOwnText(): string {
    return textOf(this.#host).replace(/^\s*(\n|$)/, '');
  }

  readonly #key = (event: KeyboardEvent): void => {
    const { game } = this;
    const name = event.key.toLowerCase();
    // Shift+Z and Y both redo, with or without Ctrl.
    const key = name === 'z' && event.shiftKey ? 'y' : name;
    const isHistoryKey = key === 'z' || key === 'y';
    const browserShortcut = event.altKey || ((event.ctrlKey || event.metaKey) && !isHistoryKey);
    const controlsOwn = (event.target as Element).matches(
      key === ' ' || key === 'enter' ? ':not(div)' : 'input,select,textarea,ol,dialog,dialog *',
    );
    if (!game || browserShortcut || controlsOwn) return;
    const action = game.keys[key];
    if (action) action();
    else if (!this.board.key(key, event)) return;
    event.preventDefault();
    // Slide shows and course players turn their pages on the same keys.
    event.stopPropagation();
  };

  readonly #drop = (event: DragEvent): void => {
    if (!this.game?.open || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.game.open(event.dataTransfer.files[0]);
  };
}

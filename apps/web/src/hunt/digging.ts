import type { Point } from '@gridquest/core';
import { type Candidates, distancesFrom, findCandidates, type HuntView, isFloor } from '@gridquest/core/hunt';
import { counted } from '@gridquest/core/internal';
import { html } from 'lit';
import { FRONTIER, type Piece, type Scene } from '../board/scene.ts';
import { isSame } from '../board/steps.ts';
import { button, icon, picture, textButton } from '../chrome/controls.ts';
import { ICONS } from '../chrome/icons.ts';
import { renderResult, resultOf, verdict } from '../chrome/result.ts';
import type { Game, Stage } from '../chrome/stage.ts';
import type { GridquestHunt } from '../types.ts';
import type { Referee } from './referee.ts';

/** With no more candidates than this, a screen reader is told each one. */
const FEW = 8;
/** On a board of more squares than this, the last few candidates would be too small to spot without help. */
const LARGE_AREA = 2000;

function place({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** Digging for the treasure. The board counts y from the top, and everything else here from the bottom. */
export class Digging implements Game {
  readonly title: string;
  readonly help = 'Arrow keys choose a square (x, y), counted from the bottom left. Enter digs, H hints.';
  readonly keys = { h: () => this.#takeHint() };

  readonly #stage: Stage;
  readonly #signal: AbortSignal;
  readonly #referee: Referee;
  readonly #again: () => void;
  readonly #findingPar: Promise<unknown>;
  /** Digs and hints wait their turn, so that none is lost while the referee is thinking or out of reach. */
  #queue: Promise<unknown> = Promise.resolve();
  #par: number | null | undefined;
  #view!: HuntView;
  #candidates!: Candidates;
  #marking = true;

  /** `again` starts another hunt. */
  constructor(stage: Stage, referee: Referee, again: () => void) {
    const view = referee.attempt.game;
    this.#stage = stage;
    this.#signal = stage.signal;
    this.#referee = referee;
    this.#again = again;
    this.title = `Treasure hunt, ${view.width} wide and ${view.height} high`;
    this.refresh();
    this.#findingPar = stage.attempt(async () => {
      this.#par = await referee.findPar();
    });
  }

  get result(): GridquestHunt['result'] {
    return resultOf(this.#referee.attempt, this.#par);
  }

  /** Shows the hunt as the referee now has it. */
  refresh(): void {
    const { game: view, hint, practice } = this.#referee.attempt;
    const last = view.digs.at(-1);
    this.#view = view;
    this.#candidates = findCandidates(view);
    let note = 'Dig for the treasure. A miss shows its distance in steps.';
    if (view.found) note = `You found the treasure at ${place(last!)} in ${counted(view.digs.length, 'dig')}.`;
    else if (hint) note = `Hint: dig at ${place(hint)}, where the hero stands.`;
    else if (last) note = `The treasure is ${counted(last.distance, 'step')} from ${place(last)}.`;
    else if (view.sly && !practice)
      note = 'Dig. A miss shows the steps to the treasure. It is sly: it moves, but never lies.';
    if (hint) this.#stage.board.reveal(this.#flip(hint), true);
    this.#stage.say(`${practice ? 'Practice. ' : ''}${note}`, last && !view.found ? this.#listCandidates(place) : '');
  }

  scene(): Scene {
    const view = this.#view;
    const from = this.#aim;
    const distanceTo = from && distancesFrom(view, from);
    const pieces = view.digs.map(
      (dig): Piece => ({ ...this.#flip(dig), sprite: dig.distance ? 'hole' : 'treasure', label: dig.distance }),
    );
    if (this.#marking && this.#candidates.count <= FEW && view.width * view.height > LARGE_AREA) {
      pieces.unshift(...this.#candidates.list().map((square): Piece => ({ ...this.#flip(square), sprite: 'glint' })));
    }
    const { hint } = this.#referee.attempt;
    if (hint) pieces.push({ ...this.#flip(hint), sprite: 'hero' });
    return {
      ...view,
      hunt: true,
      rows: view.cave ?? undefined,
      pieces,
      mark: (square) => (this.#marking && this.#candidates.has(this.#flip(square)) ? FRONTIER : 0),
      label:
        distanceTo && ((square) => (isFloor(view, this.#flip(square)) ? distanceTo(this.#flip(square)) : undefined)),
    };
  }

  stats(): [string, unknown][] {
    return [
      ['Digs', this.#view.digs.length],
      ['Par', this.#par === undefined ? '…' : (this.#par ?? '?')],
      ['Treasure', this.#view.sly ? 'Sly' : 'Fixed'],
    ];
  }

  legend(): unknown[][] {
    const marked = this.#marking && !this.#view.found;
    return marked ? [[picture('glint'), `${counted(this.#candidates.count, 'place')} left`]] : [];
  }

  point(square: Point | undefined, byKeyboard: boolean): void {
    if (!byKeyboard) return;
    const at = this.#flip(square!);
    const dug = this.#view.digs.find((dig) => isSame(dig, at));
    let about = dug ? `dug, ${counted(dug.distance, 'step')}` : isFloor(this.#view, at) ? 'floor' : 'stone';
    if (this.#aim && this.#marking) {
      const distances = this.#listCandidates(distancesFrom(this.#view, at));
      about = `${this.#candidates.has(at) ? 'may hold the treasure' : 'ruled out'}. Steps to ${distances}`;
    }
    this.#stage.announce(`${place(at)}: ${about}`);
  }

  /** A finger cannot hover, so its first tap only previews. */
  tap(square: Point, touch: boolean): void {
    if (!touch || isSame(square, this.#stage.board.cursor)) this.choose(square);
    else if (this.#canDig(this.#flip(square))) this.#stage.say(`Tap ${place(this.#flip(square))} again to dig there.`);
  }

  choose(square: Point): void {
    const stage = this.#stage;
    const at = this.#flip(square);
    this.#inTurn(async (signal) => {
      if (!this.#canDig(at)) return stage.say(isFloor(this.#view, at) ? 'Already dug.' : 'Stone cannot be dug.');
      stage.say('Digging…');
      await this.#referee.dig(at);
      await this.#report(signal);
    });
  }

  controls(): unknown {
    const stage = this.#stage;
    const { attempt } = this.#referee;
    const again = textButton(ICONS.restart, 'Play again', this.#again);
    // A result is not held back for a par that is slow to prove.
    const par = this.#par ?? null;
    if (attempt.finished) return renderResult(stage, 'treasure', attempt, par, [again]);
    const toggle = () => {
      this.#marking = !this.#marking;
      stage.announce('');
    };
    return html`
      <div class="row">
        ${textButton(ICONS.hint, 'Hint', this.keys.h, !attempt.canHint || !!attempt.hint)}
        ${button([icon(ICONS.spark), 'Mark places left'], toggle, { pressed: this.#marking })}
      </div>
      ${renderResult(stage, 'treasure', attempt, par, [])}
    `;
  }

  /** Shows and reports a dig or a hint. On a server either may bring news of a win, if others share the hunt. */
  async #report(signal: AbortSignal): Promise<void> {
    const stage = this.#stage;
    signal.throwIfAborted();
    const { finished, score: digs, practice } = this.#referee.attempt;
    this.refresh();
    stage.changed();
    if (!finished) return;
    await this.#findingPar;
    signal.throwIfAborted();
    const par = this.#par ?? null;
    stage.announce(verdict(digs, par));
    stage.won({ digs, par, ...(practice && { practice }) });
  }

  /** The square whose distances are previewed. */
  get #aim(): Point | undefined {
    const { cursor } = this.#stage.board;
    const at = cursor && this.#flip(cursor);
    return at && this.#canDig(at) ? at : undefined;
  }

  #canDig(at: Point): boolean {
    const view = this.#view;
    return !view.found && isFloor(view, at) && !view.digs.some((dig) => isSame(dig, at));
  }

  #flip({ x, y }: Point): Point {
    return { x, y: this.#view.height - 1 - y };
  }

  #listCandidates(describe: (square: Point) => unknown): string {
    const candidates = this.#candidates;
    const each = candidates.count > FEW ? '' : `: ${candidates.list().map(describe).join(', ')}`;
    return this.#marking ? `${counted(candidates.count, 'place')} left${each}.` : '';
  }

  #inTurn(work: (signal: AbortSignal) => Promise<void>): void {
    const signal = this.#signal;
    this.#queue = this.#queue.then<unknown>(() => signal.aborted || this.#view.found || this.#stage.attempt(work));
  }

  #takeHint(): void {
    const stage = this.#stage;
    this.#inTurn(async (signal) => {
      const { canHint, hint } = this.#referee.attempt;
      if (hint) return this.refresh();
      if (!canHint) return stage.say('You have had your one hint.');
      stage.say('Thinking…');
      await this.#referee.takeHint();
      await this.#report(signal);
    });
  }
}

import type { Point } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import {
  canMove,
  formatMoves,
  type Move,
  makeMove,
  replayWalk,
  SQUARE_COSTS,
  SQUARE_NAMES,
  squareAt,
  startWalk,
  type Walk,
  type WalkAttempt,
  walkPath,
} from '@gridquest/core/maze';
import { html } from 'lit';
import { FRONTIER, type Scene } from '../board/scene.ts';
import { isSame, stepTowards } from '../board/steps.ts';
import { hasFingerForPointer } from '../board/touch.ts';
import { button, swatch, textButton } from '../chrome/controls.ts';
import { ICONS } from '../chrome/icons.ts';
import { copyButton, renderResult, verdict } from '../chrome/result.ts';
import type { Game, Stage } from '../chrome/stage.ts';
import { movesAfter, RESTART } from './actions.ts';
import { costLegend, describeSquare, findBestRoute, mazeScene, mazeTitle, NO_ROUTE, place } from './maze-view.ts';

const DIRECTIONS: Record<Move, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };
const MOST_MOVES_SPOKEN = 200;

/** What is kept of a walk while another mode is showing. */
export interface Walking {
  attempt: WalkAttempt;
  /** What led to the walk, for Undo. */
  actions: string[];
  /** The cheapest route, once it has been looked for. Its cost is par. */
  best?: { readonly cost?: number | undefined; readonly path?: readonly Point[] | undefined };
}

/** Each move that a walk can make, with the square that it leads to. */
function exitsOf(walk: Walk): [Move, Point][] {
  const moves = (Object.keys(DIRECTIONS) as Move[]).filter((move) => canMove(walk, move));
  return moves.map((move) => [move, makeMove(walk, move).position]);
}

/** Tells of the monsters on some squares just walked, if there were any. */
function describeTolls({ maze }: Walk, squares: Point[]): string | undefined {
  const tolls = (['D', 'R'] as const).flatMap((monster) => {
    const met = squares.filter((square) => squareAt(maze, square) === monster).length;
    const name = SQUARE_NAMES[monster];
    return met ? `${met > 1 ? counted(met, name) : `a ${name}`} for ${met * SQUARE_COSTS[monster]}` : [];
  });
  return tolls[0] && `You met ${tolls.join(' and ')}.`;
}

/** Walking a maze. */
export class Play implements Game {
  readonly title: string;
  readonly help: string;
  readonly keys = { z: () => this.#undo(), h: () => this.#takeHint(), r: () => this.#restart() };
  readonly legend = costLegend;

  readonly #stage: Stage;
  readonly #walking: Walking;
  readonly #solving: Promise<unknown>;
  #comparing = false;

  constructor(stage: Stage, walking: Walking) {
    const { maze } = walking.attempt.game;
    this.#stage = stage;
    this.#walking = walking;
    this.title = mazeTitle('walk', maze);
    this.help = `Arrow keys move, Z undoes, H hints, R restarts. From ${place(maze.start)}, reach ${place(maze.ends[0]!)}.`;
    this.refresh();
    this.#solving = stage.attempt(async () => {
      walking.best ??= await findBestRoute(stage, startWalk(maze));
      if (!walking.best.path) stage.say(NO_ROUTE);
    });
  }

  /** Shows an attempt that the page has restored. */
  refresh(): void {
    this.#show(this.#attempt);
  }

  scene(): Scene {
    const { game: walk, hint } = this.#attempt;
    const scene = mazeScene(walk.maze, 'start');
    return {
      ...scene,
      pieces: hint ? [...scene.pieces, { ...hint.to, sprite: 'glint' }] : scene.pieces,
      mark: hint && ((square) => (isSame(square, hint.to) ? FRONTIER : 0)),
      hero: walk.position,
      exits: walk.won ? undefined : exitsOf(walk).map(([, square]) => square),
      route: walkPath(walk),
      best: this.#comparing ? this.#walking.best?.path : hint && [walk.position, hint.to],
    };
  }

  stats(): [string, unknown][] {
    const { best } = this.#walking;
    return [
      ['Cost', this.#attempt.score],
      ['Par', best ? (best.cost ?? '–') : '…'],
    ];
  }

  /** Walks to a square in a straight line. A finger is wider than a square, so a far tap may miss the line by one. */
  tap(square: Point): void {
    const { position, won } = this.#attempt.game;
    const x = square.x - position.x;
    const y = square.y - position.y;
    const steps = Math.max(Math.abs(x), Math.abs(y));
    const miss = Math.min(Math.abs(x), Math.abs(y));
    if (steps > miss && miss < 2) this.step(stepTowards({ x, y }), steps);
    else if (!won) this.#stage.say('Tap a square in line with the hero, or swipe from the hero.');
  }

  controls(): unknown {
    const stage = this.#stage;
    const attempt = this.#attempt;
    const { moves, won } = attempt.game;
    const { cost: par, path = [] } = this.#walking.best ?? {};
    if (won && par !== undefined) {
      const compare = () => {
        this.#comparing = !this.#comparing;
        stage.announce(this.#comparing ? `Best route: ${[...formatMoves(path).slice(0, MOST_MOVES_SPOKEN)]}` : '');
      };
      return renderResult(stage, 'end', attempt, par, [
        button([swatch('best'), 'Best route'], compare, { pressed: this.#comparing }),
        copyButton(stage, 'Copy moves', moves),
        textButton(ICONS.restart, 'Play again', this.keys.r),
      ]);
    }
    return html`
      <div class="row">
        ${textButton(ICONS.undo, 'Undo', this.keys.z, !this.#walking.actions.length)}
        ${textButton(ICONS.hint, 'Hint', this.keys.h, !attempt.canHint || !!attempt.hint || par === undefined)}
        ${textButton(ICONS.restart, 'Restart', this.keys.r, !moves)}
      </div>
      ${renderResult(stage, 'end', attempt, par, [])}
    `;
  }

  step(by: Point, steps = 1): void {
    const move = formatMoves([{ x: 0, y: 0 }, by]) as Move;
    const before = this.#attempt.game;
    if (before.won) return;
    const entered: Point[] = [];
    let walk = before;
    while (entered.length < steps && canMove(walk, move)) {
      walk = makeMove(walk, move);
      entered.push(walk.position);
    }
    if (walk === before) {
      this.#stage.say(`The way ${DIRECTIONS[move]} is blocked.`);
      return;
    }
    this.#walking.actions.push(move.repeat(entered.length));
    this.#change(this.#attempt.play(walk), DIRECTIONS[move], describeTolls(walk, entered));
    if (walk.won) this.#win(this.#attempt);
  }

  get #attempt(): WalkAttempt {
    return this.#walking.attempt;
  }

  async #win({ score: cost, practice }: WalkAttempt): Promise<void> {
    if (!this.#walking.best) await this.#solving;
    const par = this.#walking.best?.cost;
    if (par === undefined) return;
    this.#stage.announce(`Cost ${cost}, par ${par}. ${verdict(cost, par)}`);
    this.#comparing = this.#attempt.finished && cost > par;
    this.#stage.won({ cost, par, ...(practice && { practice }) });
  }

  /** What the status line says of the attempt. `tolls` tells of the monsters in the last move. */
  #note(tolls?: string): string {
    const { finished, score, hint, practice } = this.#attempt;
    const label = practice ? 'Practice. ' : '';
    if (finished) return `${label}${tolls ? `${tolls} ` : ''}You reached the end for a cost of ${score}.`;
    if (tolls) return `${label}${tolls} Undo takes that move back.`;
    if (hint) return `${label}Hint: go ${DIRECTIONS[hint.move]}. The best way on costs ${hint.costToEnd}.`;
    const how = hasFingerForPointer() ? 'Tap ahead, or swipe from the hero.' : 'Click ahead, or use the arrow keys.';
    return `${label}Reach the flag cheaply. ${how}`;
  }

  /** `action` names what the person did, for a screen reader. Without one, the view also zooms in on the hero. */
  #show(attempt: WalkAttempt, action?: string, tolls?: string): void {
    const { maze, position, cost } = attempt.game;
    const exits = exitsOf(attempt.game).map(([move, to]) => `${DIRECTIONS[move]} ${SQUARE_NAMES[squareAt(maze, to)]}`);
    this.#walking.attempt = attempt;
    this.#comparing = false;
    this.#stage.board.reveal(position, !action);
    this.#stage.say(
      this.#note(tolls),
      action && `${action}: ${describeSquare(maze, position)} Cost ${cost}. Ways: ${exits.join(', ')}.`,
    );
  }

  #change(attempt: WalkAttempt, action: string, tolls?: string): void {
    this.#show(attempt, action, tolls);
    this.#stage.changed();
  }

  #undo(): void {
    const { actions } = this.#walking;
    if (actions.pop() === undefined) return;
    this.#change(this.#attempt.play(replayWalk(this.#attempt.game.maze, movesAfter(actions))), 'Undone');
  }

  #restart(): void {
    if (!this.#attempt.game.moves) return;
    this.#stage.board.focus();
    this.#walking.actions.push(RESTART);
    this.#change(this.#attempt.restart(), 'Restarted');
  }

  #takeHint(): void {
    const stage = this.#stage;
    const before = this.#attempt;
    if (before.finished) return;
    stage.attempt(async () => {
      if (!before.canHint) return stage.say('You have had your one hint.');
      const hinted = await stage.run(before.hintTask());
      // The hero may have moved on while the hint was being worked out.
      if (!hinted.hint || before !== this.#attempt) return;
      this.#walking.attempt = hinted;
      stage.say(this.#note());
      if (hinted !== before) stage.changed();
    });
  }
}

import type { PathResult, Point } from '@gridquest/core';
import {
  canMove,
  formatMoves,
  type Maze,
  type Move,
  makeMove,
  replayWalk,
  SQUARE_NAMES,
  squareAt,
  startWalk,
  undoMove,
  type Walk,
  walkPath,
} from '@gridquest/core/maze';
import { html } from 'lit';
import { FRONTIER, type Scene } from '../board/scene.ts';
import { isSame, stepTowards } from '../board/steps.ts';
import { button, swatch, textButton } from '../chrome/controls.ts';
import { ICONS } from '../chrome/icons.ts';
import { renderResult, verdict } from '../chrome/result.ts';
import type { Game, Stage } from '../chrome/stage.ts';
import type { MazeProgress } from '../types.ts';
import { costLegend, describeSquare, findWayOn, mazeScene, mazeTitle, NO_ROUTE, place } from './maze-view.ts';

const WAYS: Record<Move, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** Walking a maze. */
export class Play implements Game {
  readonly title: string;
  readonly help: string;
  readonly keys = { z: () => this.#undo(), h: () => this.#takeHint(), r: () => this.#restart() };
  readonly legend = costLegend;

  readonly #stage: Stage;
  readonly #solving: Promise<unknown>;
  #walk: Walk;
  #best: PathResult | undefined;
  #hints = 0;
  /** The hinted step, until the hero moves. */
  #hint: Point[] | undefined;
  #comparing = false;

  constructor(stage: Stage, maze: Maze) {
    this.#stage = stage;
    this.#walk = startWalk(maze);
    this.title = mazeTitle('walk', maze);
    this.help = `Arrow keys move, Z undoes, H hints, R restarts. From ${place(maze.start)}, reach ${place(maze.ends[0]!)}.`;
    this.#show(this.#walk);
    this.#solving = stage.attempt(async () => {
      this.#best = await findWayOn(stage, startWalk(maze));
      if (!this.#best.path) stage.say(NO_ROUTE);
    });
  }

  get progress(): MazeProgress {
    return { moves: this.#walk.moves, hints: this.#hints };
  }

  restore({ moves, hints }: MazeProgress): void {
    this.#show(replayWalk(this.#walk.maze, moves));
    this.#hints = hints ? 1 : 0;
  }

  scene(): Scene {
    const walk = this.#walk;
    const scene = mazeScene(walk.maze, 'start');
    const hint = this.#hint;
    return {
      ...scene,
      pieces: hint ? [...scene.pieces, { ...hint[1]!, sprite: 'glint' }] : scene.pieces,
      mark: hint && ((square) => (isSame(square, hint[1]) ? FRONTIER : 0)),
      hero: walk.position,
      route: walkPath(walk),
      best: this.#comparing ? this.#best?.path : hint,
    };
  }

  stats(): [string, unknown][] {
    return [
      ['Cost', this.#walk.cost],
      ['Par', this.#best ? (this.#best.cost ?? '–') : '…'],
    ];
  }

  /** Walks to a square in a straight line. A finger is wider than a square, so a far tap may miss the line by one. */
  tap(square: Point): void {
    const x = square.x - this.#walk.position.x;
    const y = square.y - this.#walk.position.y;
    const steps = Math.max(Math.abs(x), Math.abs(y));
    const miss = Math.min(Math.abs(x), Math.abs(y));
    if (steps > miss && miss < 2) this.step(stepTowards({ x, y }), steps);
    else if (!this.#walk.won) this.#stage.say('Tap a square in line with the hero, or swipe.');
  }

  controls(): unknown {
    const { won, cost, moves } = this.#walk;
    const par = this.#best?.cost;
    const restart = () => this.#restart();
    if (won && par !== undefined) {
      const compare = () => {
        this.#comparing = !this.#comparing;
        this.#stage.announce(this.#comparing ? `Best route: ${[...formatMoves(this.#best!.path!)].slice(0, 200)}` : '');
      };
      return renderResult(this.#stage, 'end', verdict(cost, par), 'moves', moves, [
        button([swatch('best'), 'Best route'], compare, { pressed: this.#comparing }),
        textButton(ICONS.restart, 'Play again', restart),
      ]);
    }
    return html`
      <div class="row">
        ${textButton(ICONS.undo, 'Undo', this.keys.z, !moves)}
        ${textButton(ICONS.hint, 'Hint', this.keys.h, this.#hints > 0 || par === undefined)}
        ${textButton(ICONS.restart, 'Restart', restart, !moves)}
      </div>
    `;
  }

  step(by: Point, steps = 1): void {
    const move = formatMoves([{ x: 0, y: 0 }, by]) as Move;
    const stage = this.#stage;
    let walk = this.#walk;
    if (walk.won) return;
    for (let step = 0; step < steps && canMove(walk, move); step++) walk = makeMove(walk, move);
    if (walk === this.#walk) {
      stage.say(`The way ${WAYS[move]} is blocked.`);
      return;
    }
    const square = squareAt(walk.maze, walk.position);
    this.#show(walk, 'RD'.includes(square) ? `That ${SQUARE_NAMES[square]} took its toll.` : undefined, WAYS[move]);
    stage.changed();
    if (walk.won) this.#win(walk);
  }

  async #win({ cost }: Walk): Promise<void> {
    if (!this.#best) await this.#solving;
    const par = this.#best?.cost;
    if (par === undefined) return;
    this.#stage.announce(`Cost ${cost}, par ${par}. ${verdict(cost, par)}`);
    this.#comparing = this.#walk.won && cost > par;
    this.#stage.emit('gridquest-win', { cost, par });
  }

  #show(walk: Walk, note = 'Reach the flag cheaply. Tap ahead, swipe or use arrows.', done?: string): void {
    const open = (Object.keys(WAYS) as Move[]).flatMap((move) => {
      if (!canMove(walk, move)) return [];
      return `${WAYS[move]} ${SQUARE_NAMES[squareAt(walk.maze, makeMove(walk, move).position)]}`;
    });
    this.#walk = walk;
    this.#hint = undefined;
    this.#comparing = false;
    this.#stage.board.reveal(walk.position, !done);
    this.#stage.say(
      walk.won ? `You reached the end for a cost of ${walk.cost}.` : note,
      done && `${done}: ${describeSquare(walk.maze, walk.position)} Cost ${walk.cost}. Ways: ${open.join(', ')}.`,
    );
  }

  #undo(): void {
    if (!this.#walk.moves) return;
    if (this.#walk.won) this.#stage.board.focus();
    this.#show(undoMove(this.#walk), undefined, 'Undone');
    this.#stage.changed();
  }

  #restart(): void {
    this.#stage.board.focus();
    this.#hints = 0;
    this.#show(startWalk(this.#walk.maze), undefined, 'Restarted');
    this.#stage.changed();
  }

  #takeHint(): void {
    const stage = this.#stage;
    const walk = this.#walk;
    if (this.#hints) stage.say('You have had your one hint.');
    else if (!walk.won) {
      stage.attempt(async () => {
        const { path, cost } = await findWayOn(stage, walk);
        if (!path || walk !== this.#walk || this.#hints) return;
        this.#hints = 1;
        this.#hint = path.slice(0, 2);
        stage.say(`Hint: go ${WAYS[formatMoves(this.#hint) as Move]}. The best way on costs ${cost}.`);
        stage.changed();
      });
    }
  }
}

import { GridquestError, type Point } from '@gridquest/core';
import { counted, grouped } from '@gridquest/core/internal';
import {
  type Maze,
  type Pruning,
  TRACE_ALGORITHMS,
  type Trace,
  type TraceAlgorithm,
  type TraceFrame,
  type TraceResult,
  traceMaze,
} from '@gridquest/core/maze';
import { html } from 'lit';
import { clamp } from '../board/camera.ts';
import { EXPLORED, FRONTIER, MEASURED, type Scene } from '../board/scene.ts';
import { iconButton, swatch } from '../chrome/controls.ts';
import { ICONS } from '../chrome/icons.ts';
import type { Game, Stage } from '../chrome/stage.ts';
import type { GridquestMaze } from '../types.ts';
import { describeSquare, mazeScene, mazeTitle, NO_ROUTE } from './maze-view.ts';
import { limitNote, PRUNINGS, renderStack } from './solve-backtracking.ts';
import { renderChoices } from './solve-choices.ts';

const SEARCHES: Record<TraceAlgorithm, [name: string, idea: string]> = {
  astar: ['A*', 'explores the least cost so far plus distance to go.'],
  dijkstra: ['Dijkstra', 'explores the least cost so far.'],
  'breadth-first': ['Breadth-first', 'explores the fewest steps, whatever they cost.'],
  recursive: ['Recursive', 'measures costs back from the end, then calls itself forwards.'],
  backtracking: ['Backtracking', 'marks squares, then clears them.'],
};

const MARKS = { frontier: FRONTIER, explored: EXPLORED, measured: MEASURED };

/** Each entry is a colour and what it means. */
const QUEUE_KEY = { explored: 'Explored', frontier: 'Frontier', route: 'Route' };
const KEYS: Partial<Record<TraceAlgorithm, Record<string, string>>> = {
  recursive: { measured: 'Cost to end', frontier: 'Cost so far', explored: 'Gave up', route: 'Route' },
  backtracking: { frontier: 'Marked', route: 'Route', best: 'Best so far' },
};

const SPEEDS = [0.25, 1, 4, 16, 256];

/** Backtracking counts as one search for each kind of pruning. */
type Search = Exclude<TraceAlgorithm, 'backtracking'> | Pruning;

/** Which search is shown. */
export type Picks = Pick<GridquestMaze, 'algorithm' | 'pruning'>;

function costOf({ status, cost }: TraceResult): number | string | undefined {
  return status === 'limit' ? 'gave up' : cost;
}

/** Watching each search solve a maze. */
export class Solve implements Game {
  readonly title: string;
  readonly help = 'Space plays or pauses, comma and full stop step, arrow keys read squares.';
  readonly keys = { ' ': () => this.#playOrPause(), ',': () => this.#stepBy(-1), '.': () => this.#stepBy(1) };

  readonly #stage: Stage;
  readonly #maze: Maze;
  readonly #traces: Record<string, Trace> = {};
  readonly #results: Record<string, TraceResult> = {};
  readonly #picks: Picks;
  #algorithm: TraceAlgorithm;
  #pruning: Pruning;
  /** With a fraction while playing. */
  #position = 0;
  #speed = 1;
  /** Stands for the playback now running, so that an earlier one knows to stop. */
  #playing: object | undefined;

  constructor(stage: Stage, maze: Maze, picks: Picks) {
    this.#stage = stage;
    this.#maze = maze;
    this.#picks = picks;
    this.#algorithm = picks.algorithm || 'astar';
    this.#pruning = picks.pruning || 'best-route';
    if (!Object.hasOwn(PRUNINGS, this.#pruning)) {
      const message = `The pruning is one of ${Object.keys(PRUNINGS).join(', ')}, not "${picks.pruning}".`;
      throw new GridquestError('invalid-argument', message);
    }
    this.title = mazeTitle('watch', maze);
    this.#seek(0);
    this.#runSearches();
  }

  scene(): Scene {
    const frame = this.#frame;
    const answer = this.#finished?.path;
    return {
      ...mazeScene(this.#maze, 'hero'),
      route: answer ?? (this.#finished?.status === 'unreachable' ? undefined : frame.route()),
      best: answer ? undefined : frame.best?.route(),
      mark: (square) => {
        const state = frame.stateAt(square);
        return state && MARKS[state];
      },
      label: frame.costAt,
    };
  }

  stats(): [string, unknown][] {
    const { explored, frontier, calls, best } = this.#frame;
    if (calls === undefined) return Object.entries({ Explored: explored, Frontier: frontier });
    return Object.entries({ Calls: grouped(calls), Depth: frontier, 'Best cost': best?.cost ?? '–' });
  }

  legend(): unknown[][] {
    return Object.entries(KEYS[this.#algorithm] ?? QUEUE_KEY).map(([colour, meaning]) => [swatch(colour), meaning]);
  }

  /** Runs each search that a table shows to its end, the chosen one first. */
  #runSearches(): void {
    const stage = this.#stage;
    const searches = [this.#algorithm, ...TRACE_ALGORITHMS].map((algorithm) => this.#searchOf(algorithm));
    if (this.#algorithm === 'backtracking') searches.push(...(Object.keys(PRUNINGS) as Pruning[]));
    stage.attempt(async () => {
      for (const search of searches) {
        if (this.#results[search]) continue;
        await stage.wait();
        this.#results[search] = await stage.run(this.#trace(search));
        this.#seek(this.#position);
      }
    });
  }

  point(square: Point | undefined, byKeyboard: boolean): void {
    if (byKeyboard) this.#describe(square);
  }

  #playOrPause(): void {
    const stage = this.#stage;
    const playback = this.#playing ? undefined : {};
    this.#seek(playback && this.#finished ? 0 : this.#position);
    this.#playing = playback;
    stage.attempt(async () => {
      // At normal speed no search but backtracking takes longer than about twenty seconds.
      const perSecond = Math.max(12, (this.#maze.width * this.#maze.height) / 20);
      for (let before = performance.now(); playback; ) {
        await stage.wait(16);
        if (this.#playing !== playback) return;
        const now = performance.now();
        this.#seek(this.#position + (Math.min(now - before, 200) / 1000) * perSecond * this.#speed);
        before = now;
      }
    });
  }

  controls(): unknown {
    const { length } = this.#trace();
    const step = this.#position | 0;
    const playing = this.#playing;
    const isBacktracking = this.#algorithm === 'backtracking';
    const numberIn = (event: Event) => +(event.target as HTMLInputElement).value;
    return html`
      <div class="row">
        ${iconButton(playing ? ICONS.pause : ICONS.play, playing ? 'Pause' : 'Play', this.keys[' '])}
        ${iconButton(ICONS.back, 'Step back', this.keys[','], !step)}
        ${iconButton(ICONS.forward, 'Step forward', this.keys['.'], !!this.#finished)}
        <input
          type="range"
          aria-label="Step"
          max=${length}
          .value=${`${step}`}
          @input=${(event: Event) => this.#stepBy(numberIn(event) - (this.#position | 0))}
        >
        <select aria-label="Speed" @change=${(event: Event) => (this.#speed = numberIn(event))}>
          ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === this.#speed}>${speed}×</option>`)}
        </select>
      </div>
      ${isBacktracking ? renderStack(this.#frame) : ''}
      ${this.#renderSearches()}
      ${isBacktracking ? this.#renderPrunings() : ''}
    `;
  }

  #renderSearches(): unknown {
    const rows = TRACE_ALGORITHMS.map((algorithm) => {
      const result = this.#results[this.#searchOf(algorithm)];
      const figures = result ? [costOf(result), result.path && result.path.length - 1, result.explored] : [];
      const pick = () => this.#choose({ algorithm });
      return { name: SEARCHES[algorithm][0], isChosen: algorithm === this.#algorithm, pick, figures };
    });
    return renderChoices('comparison', ['Search', 'Cost', 'Steps', 'Explored'], rows);
  }

  #renderPrunings(): unknown {
    const rows = (Object.keys(PRUNINGS) as Pruning[]).map((pruning) => {
      const result = this.#results[pruning];
      const figures = result ? [costOf(result), grouped(result.calls!) + (result.status === 'limit' ? '+' : '')] : [];
      const pick = () => this.#choose({ pruning });
      return { name: PRUNINGS[pruning][0], isChosen: pruning === this.#pruning, pick, figures };
    });
    return renderChoices('pruning', ['Pruning', 'Cost', 'Calls'], rows);
  }

  #choose(pick: { algorithm?: TraceAlgorithm; pruning?: Pruning }): void {
    const position = this.#finished ? Infinity : 0;
    Object.assign(this.#picks, pick);
    this.#algorithm = pick.algorithm ?? this.#algorithm;
    this.#pruning = pick.pruning ?? this.#pruning;
    this.#seek(position);
    this.#runSearches();
  }

  #searchOf(algorithm: TraceAlgorithm): Search {
    return algorithm === 'backtracking' ? this.#pruning : algorithm;
  }

  #trace(search = this.#searchOf(this.#algorithm)): Trace {
    this.#traces[search] ??=
      search in PRUNINGS
        ? traceMaze(this.#maze, 'backtracking', { pruning: search as Pruning })
        : traceMaze(this.#maze, search as TraceAlgorithm);
    return this.#traces[search];
  }

  get #frame(): TraceFrame {
    return this.#trace().frame(this.#position | 0);
  }

  /** The result, when the last step is showing. */
  get #finished(): TraceResult | undefined {
    return this.#position < this.#trace().length ? undefined : this.#results[this.#searchOf(this.#algorithm)];
  }

  #seek(position: number): void {
    this.#position = clamp(position, 0, this.#trace().length);
    if (this.#finished) this.#playing = undefined;
    this.#stage.say(this.#note());
  }

  #note(): string {
    const [name, idea] = SEARCHES[this.#algorithm];
    const result = this.#finished;
    if (!result) return `${name} ${idea} ${this.#algorithm === 'backtracking' ? PRUNINGS[this.#pruning][1] : ''}`;
    if (result.status === 'limit') return limitNote(result, this.#frame, this.#pruning);
    if (!result.path) return NO_ROUTE;
    const summary = `${name}: ${counted(result.path.length - 1, 'step')}, cost ${result.cost}.`;
    // Of the cheapest routes, Dijkstra's has the fewest steps.
    const cheapest = this.#results.dijkstra;
    if (!cheapest?.path || cheapest.cost === result.cost) return summary;
    return cheapest.path.length > result.path.length
      ? `${summary} Fewest steps is not cheapest: the best costs ${cheapest.cost}.`
      : `${summary} It ignores costs: another route of as few steps costs ${cheapest.cost}.`;
  }

  #stepBy(steps: number): void {
    this.#playing = undefined;
    this.#seek((this.#position | 0) + steps);
    const { current } = this.#frame;
    if (current) this.#stage.board.reveal(current);
    this.#describe(current);
  }

  #describe(square: Point | undefined): void {
    if (!square) return;
    const state = this.#frame.stateAt(square);
    const cost = this.#frame.costAt(square);
    const meaning = this.#algorithm === 'backtracking' ? 'marked' : state;
    const progress = state ? `${meaning}, ${state === 'measured' ? 'cost to end' : 'cost'} ${cost}.` : '';
    this.#stage.announce(`${describeSquare(this.#maze, square)} ${progress}`);
  }
}

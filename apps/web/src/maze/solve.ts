import type { Point } from '@gridquest/core';
import {
  type Maze,
  TRACE_ALGORITHMS,
  type Trace,
  type TraceAlgorithm,
  type TraceFrame,
  type TraceResult,
  traceMaze,
} from '@gridquest/core/maze';
import { html } from 'lit';
import { clamp } from '../board/camera.ts';
import { EXPLORED, FRONTIER, type Scene } from '../board/scene.ts';
import { count, iconButton, swatch } from '../chrome/controls.ts';
import { ICONS } from '../chrome/icons.ts';
import type { Game, Stage } from '../chrome/stage.ts';
import { describeSquare, mazeScene, mazeTitle, NO_ROUTE } from './maze-view.ts';

const SEARCHES: Record<TraceAlgorithm, [name: string, idea: string]> = {
  astar: ['A*', 'explores the least cost so far plus distance to go.'],
  dijkstra: ['Dijkstra', 'explores the least cost so far.'],
  'breadth-first': ['Breadth-first', 'explores the fewest steps, whatever they cost.'],
  recursive: ['Recursive', 'measures costs back from the end, then calls itself forwards.'],
};

const SPEEDS = [0.25, 1, 4, 16];

/** Watching four searches solve a maze. */
export class Solve implements Game {
  readonly title: string;
  readonly help = 'Space plays or pauses, comma and full stop step, arrow keys read squares.';
  readonly keys = { ' ': () => this.#playOrPause(), ',': () => this.#stepBy(-1), '.': () => this.#stepBy(1) };

  readonly #stage: Stage;
  readonly #maze: Maze;
  readonly #traces: Record<string, Trace> = {};
  readonly #results: Record<string, TraceResult> = {};
  #algorithm: TraceAlgorithm;
  /** With a fraction while playing. */
  #position = 0;
  #speed = 1;
  /** Stands for the playback now running, so that an earlier one knows to stop. */
  #playing: object | undefined;

  constructor(stage: Stage, maze: Maze, algorithm: TraceAlgorithm) {
    this.#stage = stage;
    this.#maze = maze;
    this.#algorithm = algorithm;
    this.title = mazeTitle('watch', maze);
    this.#seek(0);
    stage.attempt(async () => {
      for (const each of new Set([algorithm, ...TRACE_ALGORITHMS])) {
        await stage.wait();
        this.#results[each] = await stage.run(this.#trace(each));
        this.#seek(this.#position);
      }
    });
  }

  scene(): Scene {
    const frame = this.#frame;
    return {
      ...mazeScene(this.#maze, 'hero'),
      route: this.#finished ? this.#finished.path : frame.route(),
      mark: (square) => {
        const state = frame.stateAt(square);
        return state && (state === 'frontier' ? FRONTIER : EXPLORED);
      },
      label: frame.costAt,
    };
  }

  stats(): [string, unknown][] {
    return [
      ['Explored', this.#frame.explored],
      ['Frontier', this.#frame.frontier],
    ];
  }

  legend(): unknown[][] {
    return ['Explored', 'Frontier', 'Route'].map((name) => [swatch(name.toLowerCase()), name]);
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
      // At normal speed no search takes longer than about twenty seconds.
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
      <table part="comparison">
        <thead><tr>${['Search', 'Cost', 'Steps', 'Explored'].map((name) => html`<th>${name}</th>`)}</tr></thead>
        <tbody>${TRACE_ALGORITHMS.map((each) => this.#renderRow(each))}</tbody>
      </table>
    `;
  }

  #renderRow(algorithm: TraceAlgorithm): unknown {
    const result = this.#results[algorithm];
    const figures = [result?.cost, result?.path && result.path.length - 1, result?.explored];
    const pick = () => {
      const position = this.#finished ? Infinity : 0;
      this.#algorithm = algorithm;
      this.#seek(position);
    };
    return html`
      <tr>
        <th scope="row">
          <label>
            <input type="radio" name="search" .checked=${algorithm === this.#algorithm} @change=${pick}>
            ${SEARCHES[algorithm][0]}
          </label>
        </th>
        ${figures.map((figure) => html`<td>${result ? (figure ?? '–') : '…'}</td>`)}
      </tr>
    `;
  }

  #trace(algorithm = this.#algorithm): Trace {
    this.#traces[algorithm] ??= traceMaze(this.#maze, algorithm);
    return this.#traces[algorithm];
  }

  get #frame(): TraceFrame {
    return this.#trace().frame(this.#position | 0);
  }

  /** The result, when the last step is showing. */
  get #finished(): TraceResult | undefined {
    return this.#position < this.#trace().length ? undefined : this.#results[this.#algorithm];
  }

  #seek(position: number): void {
    this.#position = clamp(position, 0, this.#trace().length);
    const [name, idea] = SEARCHES[this.#algorithm];
    const result = this.#finished;
    const least = this.#results.astar?.cost;
    let note = `${name} ${idea}`;
    if (result) {
      this.#playing = undefined;
      const lesson = result.cost! > least! ? `Fewest steps is not cheapest: the best costs ${least}.` : '';
      note = result.path
        ? `${name}: ${count(result.path.length - 1, 'step')}, cost ${result.cost}. ${lesson}`
        : NO_ROUTE;
    }
    this.#stage.say(note);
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
    const progress = state ? `${state}, cost ${this.#frame.costAt(square)}.` : '';
    this.#stage.announce(`${describeSquare(this.#maze, square)} ${progress}`);
  }
}

import type { PathResult, Point } from '@gridquest/core';
import {
  formatMaze,
  generateMazeTask,
  type Maze,
  paintSquare,
  resizeMaze,
  type Square,
  squareAt,
  startWalk,
} from '@gridquest/core/maze';
import { html } from 'lit';
import type { Scene } from '../board/scene.ts';
import { button, icon, picture, swatch, textButton } from '../chrome/controls.ts';
import { ICONS } from '../chrome/icons.ts';
import type { Game, Stage } from '../chrome/stage.ts';
import { checkMazeSize } from './limits.ts';
import { costLegend, describeSquare, findWayOn, mazeScene, mazeTitle, NO_ROUTE } from './maze-view.ts';

/** The last tool paints nothing, so that a drag pans. */
const TOOLS: [name: string, sample: unknown, square?: Square][] = [
  ['Stone', swatch('stone'), '#'],
  ['Rabbit', picture('rabbit'), 'R'],
  ['Dragon', picture('dragon'), 'D'],
  ['Erase', swatch('floor'), '.'],
  ['Start', picture('hero'), 'S'],
  ['End', picture('end'), 'E'],
  ['Pan', icon(ICONS.pan)],
];

const MOST_UNDONE = 200;

/** Editing a maze, with its cheapest route kept up to date. */
export class Edit implements Game {
  readonly help = 'Arrow keys move the cursor, Enter paints, 1 to 6 choose what, Z undoes.';
  readonly keys: Game['keys'] = { z: () => this.#undo() };
  readonly legend = costLegend;
  maze: Maze;

  readonly #stage: Stage;
  readonly #read: (file: File) => Promise<Maze>;
  readonly #history: Maze[] = [];
  #tool: Square | undefined = '#';
  /** What the stroke under way paints, and the maze as it found it. */
  #stroke!: [Square, Maze];
  #route: PathResult | undefined;
  #solving = false;

  constructor(stage: Stage, maze: Maze, read: (file: File) => Promise<Maze>) {
    this.#stage = stage;
    this.#read = read;
    this.maze = maze;
    for (const [at, [name, , square]] of TOOLS.entries()) this.keys[at + 1] = () => this.#pick(name, square);
    this.#solve();
  }

  get title(): string {
    return mazeTitle('edit', this.maze);
  }

  get brush(): Game['brush'] {
    return this.#tool && ((squares, first) => this.#paint(squares, first));
  }

  scene(): Scene {
    return { ...mazeScene(this.maze, 'hero'), route: this.#route?.path };
  }

  stats(): [string, unknown][] {
    const { cost, path } = this.#route ?? {};
    return [
      ['Cost', cost ?? '–'],
      ['Steps', path ? path.length - 1 : '–'],
    ];
  }

  point(square: Point | undefined, byKeyboard: boolean): void {
    if (byKeyboard) this.#stage.announce(describeSquare(this.maze, square!));
  }

  choose(square: Point): void {
    this.brush?.([square], true);
    this.point(square, true);
  }

  open(file: File | undefined): void {
    if (file) this.#replace(() => this.#read(file));
  }

  controls(): unknown {
    const { width, height } = this.maze;
    const tools = TOOLS.filter(([, , square]) => square || this.#stage.board.large || !this.#tool);
    const picker = () => this.#stage.find('input');
    const opened = () => {
      this.open(picker().files![0]);
      picker().value = '';
    };
    const generate = () =>
      this.#replace(() => this.#stage.run(generateMazeTask({ width, height, seed: Math.random() })));
    return html`
      <input type="file" hidden @change=${opened}>
      <div class="group tools">
        ${tools.map(([name, sample, square]) =>
          button([sample, name], () => this.#pick(name, square), { pressed: square === this.#tool }),
        )}
      </div>
      <div class="row">
        ${textButton(ICONS.undo, 'Undo', () => this.#undo(), !this.#history[0])}
        ${textButton(ICONS.spark, 'Generate', generate)}
        ${textButton(ICONS.open, 'Open', () => picker().click())}
        ${textButton(ICONS.save, 'Save', () => this.#save())}
        <span class="group size">${this.#renderSide('width', 'Width')}${this.#renderSide('height', 'Height')}</span>
      </div>
    `;
  }

  #renderSide(side: 'width' | 'height', name: string): unknown {
    const resize = async ({ target }: { target: HTMLInputElement }) => {
      await this.#replace(() => resizeMaze(this.maze, checkMazeSize({ ...this.maze, [side]: +target.value })));
      target.value = `${this.maze[side]}`;
    };
    return html`<label>${name}<input type="number" min="1" .value=${`${this.maze[side]}`} @change=${resize}></label>`;
  }

  #pick(name: string, square: Square | undefined): void {
    this.#tool = square;
    this.#stage.announce(name);
  }

  #paint(squares: Point[], first: boolean): void {
    if (first) {
      const under = squareAt(this.maze, squares[0]!);
      this.#stroke = ['SE'.includes(under) ? under : this.#tool!, this.maze];
    }
    const [square, before] = this.#stroke;
    // A dragged marker is placed on the maze as it was, so that it leaves no trail through what it crosses.
    const maze = 'SE'.includes(square)
      ? paintSquare(before, squares.at(-1)!, square)
      : squares.reduce((painted, each) => paintSquare(painted, each, square), this.maze);
    if (maze === this.maze) return;
    if (this.#history.at(-1) !== before) this.#remember(before);
    this.#show(maze);
  }

  #replace(make: () => Maze | Promise<Maze>): Promise<void> {
    return this.#stage.attempt(async () => {
      const maze = await make();
      await this.#stage.wait();
      this.#remember(this.maze);
      this.#show(maze);
    });
  }

  #remember(maze: Maze): void {
    if (this.#history.push(maze) > MOST_UNDONE) this.#history.shift();
  }

  #undo(): void {
    const maze = this.#history.pop();
    if (maze) this.#show(maze);
  }

  #show(maze: Maze): void {
    if (maze.width !== this.maze.width || maze.height !== this.maze.height) {
      this.#route = undefined;
      this.#stage.board.reset();
    }
    this.maze = maze;
    this.#stage.changed();
    this.#solve();
  }

  /** A search is left to finish, and then the newest maze is taken, so that the route keeps up with a long stroke. */
  #solve(): void {
    if (this.#solving) return;
    this.#solving = true;
    const stage = this.#stage;
    const { maze } = this;
    stage.attempt(async () => {
      const route = await findWayOn(stage, startWalk(maze));
      this.#solving = false;
      this.#route = route;
      const { cursor } = stage.board;
      const spoken = cursor ? describeSquare(maze, cursor) : '';
      stage.say(
        route.path ? 'Paint, or drag the hero or the flag.' : NO_ROUTE,
        route.path ? `${spoken} Cost ${route.cost}.` : spoken,
      );
      if (maze !== this.maze) this.#solve();
    });
  }

  #save(): void {
    const href = URL.createObjectURL(new Blob([formatMaze(this.maze)], { type: 'text/plain' }));
    Object.assign(document.createElement('a'), { href, download: 'maze.txt' }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }
}

import type { PathResult, Point } from '@gridquest/core';
import {
  formatMaze,
  generateMazeTask,
  type Maze,
  paintSquare,
  parseMaze,
  resizeMaze,
  type Square,
  squareAt,
  startWalk,
} from '@gridquest/core/maze';
import { html } from 'lit';
import type { EditHistory } from '../board/history.ts';
import type { Scene } from '../board/scene.ts';
import { hasFingerForPointer } from '../board/touch.ts';
import { button, icon, picture, swatch, textButton } from '../chrome/controls.ts';
import { ICONS } from '../chrome/icons.ts';
import type { Game, Stage } from '../chrome/stage.ts';
import { checkMazeSize } from './limits.ts';
import { costLegend, describeSquare, findBestRoute, mazeScene, mazeTitle, NO_ROUTE } from './maze-view.ts';

/** The last tool paints nothing, so that a drag pans the board or scrolls the page. */
const TOOLS: [name: string, sample: unknown, square?: Square][] = [
  ['Stone', swatch('stone'), '#'],
  ['Rabbit', picture('rabbit'), 'R'],
  ['Dragon', picture('dragon'), 'D'],
  ['Erase', swatch('floor'), '.'],
  ['Start', picture('hero'), 'S'],
  ['End', picture('end'), 'E'],
  ['Pan', icon(ICONS.pan)],
];

/** How long a saved file's address is kept, for the browser to read it. */
const DOWNLOAD_MS = 10_000;

/** Open floor, with the start and the end in opposite corners. */
function blankMaze({ width, height }: Maze): Maze {
  return paintSquare(resizeMaze(parseMaze('SE'), { width, height }), { x: width - 1, y: height - 1 }, 'E');
}

/** Editing a maze, with its cheapest route kept up to date. */
export class Edit implements Game {
  readonly help = 'Arrow keys move the cursor, Enter paints, 1 to 6 choose what, Z undoes, Y redoes.';
  readonly keys: Game['keys'] = { z: () => this.#undo(), y: () => this.#redo() };
  readonly legend = costLegend;

  readonly #stage: Stage;
  readonly #read: (file: File) => Promise<Maze>;
  readonly #history: EditHistory<Maze>;
  #tool: Square | undefined = '#';
  /** What the stroke under way paints, the maze as it found it, and where it began. */
  #stroke!: [Square, Maze, Point];
  #route: PathResult | undefined;
  #solving = false;

  constructor(stage: Stage, history: EditHistory<Maze>, read: (file: File) => Promise<Maze>) {
    this.#stage = stage;
    this.#read = read;
    this.#history = history;
    for (const [at, [name, , square]] of TOOLS.entries()) this.keys[at + 1] = () => this.#pick(name, square);
    this.#solve();
  }

  get maze(): Maze {
    return this.#history.now;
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
    const hasTouch = matchMedia('(any-pointer: coarse)').matches;
    const tools = TOOLS.filter(([, , square]) => square || hasTouch || this.#stage.board.large || !this.#tool);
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
          button([sample, !square && hasTouch ? 'Scroll' : name], () => this.#pick(name, square), {
            pressed: square === this.#tool,
          }),
        )}
      </div>
      <div class="row">
        ${textButton(ICONS.undo, 'Undo', () => this.#undo(), !this.#history.canUndo)}
        ${textButton(ICONS.redo, 'Redo', () => this.#redo(), !this.#history.canRedo)}
        ${textButton(ICONS.blank, 'Blank', () => this.#replace(() => blankMaze(this.maze)))}
        ${textButton(ICONS.spark, 'Generate', generate)}
      </div>
      <div class="row">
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
    this.#stage.say(this.#note(), name);
  }

  #paint(squares: Point[], first: boolean): void {
    if (first) {
      const under = squareAt(this.maze, squares[0]!);
      this.#stroke = ['SE'.includes(under) ? under : this.#tool!, this.maze, squares[0]!];
    }
    const [square, before, began] = this.#stroke;
    // A dragged marker is placed on the maze as it was, so that it leaves no trail through what it crosses.
    const maze = 'SE'.includes(square)
      ? paintSquare(before, squares.at(-1)!, square, began)
      : squares.reduce((painted, each) => paintSquare(painted, each, square), this.maze);
    if (maze === this.maze) return;
    this.#change(() => this.#history.edit(maze, before));
  }

  #replace(make: () => Maze | Promise<Maze>): Promise<void> {
    return this.#stage.attempt(async () => {
      const maze = await make();
      await this.#stage.wait();
      this.#change(() => this.#history.edit(maze));
    });
  }

  #undo(): void {
    if (this.#history.canUndo) this.#change(() => this.#history.undo());
  }

  #redo(): void {
    if (this.#history.canRedo) this.#change(() => this.#history.redo());
  }

  /** Changes the history's maze, and shows and reports the new one. */
  #change(edit: () => void): void {
    const { width, height } = this.maze;
    edit();
    if (width !== this.maze.width || height !== this.maze.height) {
      this.#route = undefined;
      this.#stage.board.reset();
    }
    this.#stage.changed();
    this.#solve();
  }

  #note(): string {
    if (this.#route && !this.#route.path) return NO_ROUTE;
    if (!this.#tool) return 'Drag to move the view. Choose a tool to paint again.';
    return `Paint, or drag the hero or the flag.${hasFingerForPointer() ? ' Choose Scroll to move the page.' : ''}`;
  }

  /** A search is left to finish, and then the newest maze is taken, so that the route keeps up with a long stroke. */
  #solve(): void {
    if (this.#solving) return;
    this.#solving = true;
    const stage = this.#stage;
    const { maze } = this;
    stage.attempt(async () => {
      const route = await findBestRoute(stage, startWalk(maze));
      this.#solving = false;
      this.#route = route;
      const { cursor } = stage.board;
      const spoken = cursor ? describeSquare(maze, cursor) : '';
      stage.say(this.#note(), route.path ? `${spoken} Cost ${route.cost}.` : spoken);
      if (maze !== this.maze) this.#solve();
    });
  }

  #save(): void {
    const href = URL.createObjectURL(new Blob([formatMaze(this.maze)], { type: 'text/plain' }));
    Object.assign(document.createElement('a'), { href, download: 'maze.txt' }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }
}

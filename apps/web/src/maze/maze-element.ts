import { GridquestError } from '@gridquest/core';
import {
  dailyMaze,
  formatMaze,
  formatMazeCode,
  generateMazeTask,
  type Maze,
  parseMaze,
  parseMazeCode,
} from '@gridquest/core/maze';
import type { PropertyValues } from 'lit';
import { PuzzleElement } from '../chrome/puzzle-element.ts';
import { dateOf, download, readBytes } from '../chrome/sources.ts';
import { Stage } from '../chrome/stage.ts';
import type { GridquestMaze, MazeProgress } from '../types.ts';
import { Edit } from './edit.ts';
import { checkMazeSize } from './limits.ts';
import { Play } from './play.ts';
import { Solve } from './solve.ts';

/** `<gridquest-maze>`: finds the maze, and hands it to the game that `mode` names. */
export class MazeElement extends PuzzleElement implements GridquestMaze {
  static override properties = {
    mode: {},
    maze: {},
    algorithm: {},
    progress: { attribute: false },
    readFile: { attribute: false },
  };

  declare mode: GridquestMaze['mode'];
  declare maze: GridquestMaze['maze'];
  declare algorithm: GridquestMaze['algorithm'];
  declare readFile: GridquestMaze['readFile'];

  readonly #stage = new Stage(this, (ownText) => this.#load(ownText));
  #loaded: Maze | undefined;
  /** Progress that the page has set and no game has taken yet. */
  #given: MazeProgress | undefined;
  /** The walk through the loaded maze, kept while another mode is showing. */
  #walked: MazeProgress | undefined;

  get text(): string | undefined {
    return this.#shown && formatMaze(this.#shown);
  }

  get shareCode(): string | undefined {
    return this.#shown && formatMazeCode(this.#shown);
  }

  get progress(): MazeProgress | undefined {
    const { game } = this.#stage;
    const walked = this.#shown === this.#loaded ? this.#walked : undefined;
    return this.#given ?? (game instanceof Play ? game.progress : walked);
  }

  set progress(progress: MazeProgress | undefined) {
    this.#given = progress;
  }

  get #shown(): Maze | undefined {
    const { game } = this.#stage;
    return game instanceof Edit ? game.maze : this.#loaded;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const stage = this.#stage;
    const touched = (names: string) => names.split(' ').some((name) => changed.has(name));
    if (!this.hasUpdated || touched('maze code src daily seed width height')) {
      this.#loaded = undefined;
      stage.reload();
    } else if (touched('mode algorithm') && this.#shown && this.#loaded) {
      this.#walked = this.progress;
      this.#loaded = this.#shown;
      stage.clear();
      stage.attempt(() => this.#begin());
    } else if (this.#given && !stage.loading) this.#restore();
  }

  protected override render(): unknown {
    return this.#stage.render();
  }

  async #load(ownText: string): Promise<undefined> {
    const { signal } = this.#stage;
    const { maze: text, code, src, daily, seed, width, height } = this;
    const shared = text == null && code ? parseMazeCode(code) : undefined;
    let maze: Maze;
    if (text != null) maze = parseMaze(text);
    else if (shared) maze = shared.maze;
    else if (src) maze = parseMaze(await download(src, signal));
    else if (daily != null) maze = dailyMaze(dateOf(daily));
    else if (ownText) maze = parseMaze(ownText);
    else {
      const size = checkMazeSize({ width: width ?? undefined, height: height ?? undefined });
      maze = await this.#stage.run(generateMazeTask({ ...size, seed: seed ?? Math.random() }));
    }
    // Reading a large maze is enough for one task.
    if (maze.width * maze.height > 20_000) await this.#stage.wait();
    signal.throwIfAborted();
    this.#loaded = checkMazeSize(maze);
    this.#walked = shared && { moves: shared.moves, hints: 0 };
    this.#begin();
  }

  #begin(): void {
    const stage = this.#stage;
    const maze = this.#loaded!;
    const mode = this.mode || 'play';
    const read = async (file: File) =>
      checkMazeSize(parseMaze(await (this.readFile?.(file) ?? readBytes(file.stream()))));
    stage.game = undefined;
    stage.board.reset();
    if (mode === 'play') stage.game = new Play(stage, maze);
    else if (mode === 'solve') stage.game = new Solve(stage, maze, this.algorithm || 'astar');
    else if (mode === 'edit') stage.game = new Edit(stage, maze, read);
    else throw new GridquestError('invalid-argument', `The mode is play, solve or edit, not "${mode}".`);
    this.#restore();
  }

  #restore(): void {
    const { game } = this.#stage;
    const progress = this.#given ?? this.#walked;
    this.#given = undefined;
    this.#walked = progress;
    if (progress && game instanceof Play) this.#stage.attempt(() => game.restore(progress));
  }
}

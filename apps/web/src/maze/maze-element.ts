import { GridquestError } from '@gridquest/core';
import {
  dailyMaze,
  formatMaze,
  formatMazeCode,
  generateMazeTask,
  type Maze,
  parseMaze,
  parseMazeCode,
  startWalk,
  type Walk,
  WalkAttempt,
} from '@gridquest/core/maze';
import type { PropertyValues } from 'lit';
import { EditHistory } from '../board/history.ts';
import { HINT_LIMIT, hintsIn } from '../chrome/hint-limit.ts';
import { PuzzleElement } from '../chrome/puzzle-element.ts';
import { resultOf } from '../chrome/result.ts';
import { dateOf, download, partRows, readBytes } from '../chrome/sources.ts';
import { Stage } from '../chrome/stage.ts';
import type { GridquestMaze, MazeProgress } from '../types.ts';
import { actionsIn, savedActions } from './actions.ts';
import { Edit } from './edit.ts';
import { checkMazeSize } from './limits.ts';
import { Play, type Walking } from './play.ts';
import { MAZE_RULES } from './rules.ts';
import { type Picks, Solve } from './solve.ts';

/** Reading a maze of more squares than this takes long enough that the page is given a turn afterwards. */
const LARGE_AREA = 20_000;

function startWalking(walk: Walk, date?: string): Walking {
  return { attempt: new WalkAttempt(walk, { date, hintLimit: HINT_LIMIT }), actions: [...walk.moves] };
}

/** `<gridquest-maze>`: finds the maze, and hands it to the game that `mode` names. */
export class MazeElement extends PuzzleElement implements GridquestMaze {
  static override properties = {
    mode: {},
    maze: {},
    algorithm: {},
    pruning: {},
    progress: { attribute: false },
    readFile: { attribute: false },
  };

  declare mode: GridquestMaze['mode'];
  declare maze: GridquestMaze['maze'];
  declare readFile: GridquestMaze['readFile'];

  readonly #stage = new Stage(this, (ownText) => this.#load(ownText));
  #history: EditHistory<Maze> | undefined;
  /** The last walk. It is set aside while the maze is an edited one, and comes back if the edits are undone. */
  #lastWalking: Walking | undefined;
  /** Progress that the page has set and no maze has taken yet. */
  #given: MazeProgress | undefined;
  /** The page sets these, and `solve` mode writes the person's picks to them. */
  readonly #picks: Picks = { algorithm: undefined, pruning: undefined };

  get algorithm(): GridquestMaze['algorithm'] {
    return this.#picks.algorithm;
  }

  set algorithm(algorithm: GridquestMaze['algorithm']) {
    this.#picks.algorithm = algorithm;
  }

  get pruning(): GridquestMaze['pruning'] {
    return this.#picks.pruning;
  }

  set pruning(pruning: GridquestMaze['pruning']) {
    this.#picks.pruning = pruning;
  }

  get text(): string | undefined {
    return this.#history && formatMaze(this.#history.now);
  }

  get shareCode(): string | undefined {
    return this.#history && formatMazeCode(this.#history.now);
  }

  get result(): GridquestMaze['result'] {
    const walking = this.#walking;
    return walking && resultOf(walking.attempt, walking.best?.cost);
  }

  get progress(): MazeProgress | undefined {
    const walking = this.#walking;
    return this.#given ?? (walking && { ...walking.attempt.progress, ...savedActions(walking.actions) });
  }

  set progress(progress: MazeProgress | undefined) {
    this.#given = progress;
  }

  /** The walk through the maze now shown, if there has been one. */
  get #walking(): Walking | undefined {
    return this.#lastWalking?.attempt.game.maze === this.#history?.now ? this.#lastWalking : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const stage = this.#stage;
    const touched = (names: string) => names.split(' ').some((name) => changed.has(name));
    if (!this.hasUpdated || touched('maze code src daily seed width height')) stage.reload();
    else if (touched('mode algorithm pruning') && this.#history) {
      stage.clear();
      stage.attempt(() => this.#begin());
    } else if (!stage.loading) this.#restore();
  }

  protected override render(): unknown {
    return this.#stage.render(MAZE_RULES[this.mode || 'play']);
  }

  async #load(ownText: string): Promise<undefined> {
    const { signal } = this.#stage;
    const { maze: text, code, src, daily, seed, width, height } = this;
    this.#history = undefined;
    const shared = text == null && code ? parseMazeCode(code) : undefined;
    let maze: Maze;
    let date: string | undefined;
    if (text != null) maze = parseMaze(text);
    else if (shared) maze = shared.maze;
    else if (src) maze = parseMaze(await download(src, signal));
    else if (daily != null) {
      date = dateOf(daily);
      maze = dailyMaze(date);
    } else if (ownText) maze = parseMaze(partRows(ownText));
    else {
      const size = checkMazeSize({ width: width ?? undefined, height: height ?? undefined });
      maze = await this.#stage.run(generateMazeTask({ ...size, seed: seed ?? Math.random() }));
    }
    if (maze.width * maze.height > LARGE_AREA) await this.#stage.wait();
    signal.throwIfAborted();
    this.#history = new EditHistory(checkMazeSize(maze));
    this.#lastWalking = startWalking(shared ?? startWalk(maze), date);
    this.#begin();
  }

  #begin(): void {
    const stage = this.#stage;
    const history = this.#history!;
    const mode = this.mode || 'play';
    const read = async (file: File) =>
      checkMazeSize(parseMaze(await (this.readFile?.(file) ?? readBytes(file.stream()))));
    stage.game = undefined;
    stage.board.reset();
    if (mode === 'play') stage.game = new Play(stage, this.#walkShown(history));
    else if (mode === 'solve') stage.game = new Solve(stage, history.now, this.#picks);
    else if (mode === 'edit') stage.game = new Edit(stage, history, read);
    else throw new GridquestError('invalid-argument', `The mode is play, solve or edit, not "${mode}".`);
    this.#restore();
  }

  /** The walk through the maze now shown, which begins here if there has been none. */
  #walkShown({ now: maze }: EditHistory<Maze>): Walking {
    this.#lastWalking = this.#walking ?? startWalking(startWalk(maze));
    return this.#lastWalking;
  }

  #restore(): void {
    const stage = this.#stage;
    const progress = this.#given;
    if (!progress || !this.#history) return;
    const walking = this.#walkShown(this.#history);
    this.#given = undefined;
    stage.attempt(() => {
      walking.attempt = walking.attempt.restore({ ...progress, hints: hintsIn(progress) });
      const { maze, moves } = walking.attempt.game;
      walking.actions = actionsIn({ ...progress, moves }, maze);
      stage.dismissProblem();
      if (stage.game instanceof Play) stage.game.refresh();
    });
  }
}

import type { Maze } from '@gridquest/core/maze';

const MOST_UNDONE = 200;

/** A maze with the edits that led to it, and those that were undone. It outlives a change of mode. */
export class EditHistory {
  maze: Maze;
  readonly #past: Maze[] = [];
  #future: Maze[] = [];

  constructor(maze: Maze) {
    this.maze = maze;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Makes an edit. Every part of one stroke gives the same `before`, and so is undone as one. */
  edit(maze: Maze, before = this.maze): void {
    if (this.#past.at(-1) !== before && this.#past.push(before) > MOST_UNDONE) this.#past.shift();
    this.#future = [];
    this.maze = maze;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Maze[], to: Maze[]): void {
    const maze = from.pop();
    if (!maze) return;
    to.push(this.maze);
    this.maze = maze;
  }
}

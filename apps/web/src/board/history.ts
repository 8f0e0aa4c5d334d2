const MOST_UNDONE = 200;

/** A state with the edits that led to it, and those that were undone. */
export class EditHistory<State> {
  now: State;
  readonly #past: State[] = [];
  #future: State[] = [];

  constructor(first: State) {
    this.now = first;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Makes an edit. Every part of one stroke gives the same `before`, and so is undone as one. */
  edit(state: State, before = this.now): void {
    if (this.#past.at(-1) !== before && this.#past.push(before) > MOST_UNDONE) this.#past.shift();
    this.#future = [];
    this.now = state;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.now);
    this.now = state;
  }
}

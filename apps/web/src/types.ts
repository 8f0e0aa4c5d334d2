// The package's whole contract. Its declarations and its custom elements manifest are both made from this file.

interface Square {
  readonly x: number;
  readonly y: number;
}

/** A maze walk so far, as plain JSON. Save it whole. */
export interface MazeProgress {
  /** Such as `'RRD'`. */
  readonly moves: string;
  readonly hints: number;
  /** The hint that was paid for. */
  readonly hint?: { readonly move: 'U' | 'D' | 'L' | 'R'; readonly to: Square; readonly costToEnd: number } | undefined;
  /** The first finished game. While there is one, this game is practice. */
  readonly first?: { readonly moves: string; readonly hints: number } | undefined;
  /** What each Undo would take back, oldest first: `['RR', 'restart', 'D']`. Left out if each is one move. */
  readonly actions?: readonly string[] | undefined;
}

/** A hunt so far, as plain JSON. Save it whole. Squares count from the bottom left. */
export interface HuntProgress {
  readonly digs: readonly Square[];
  readonly hints: number;
  /** The hint taken since the last dig. */
  readonly hint?: Square | undefined;
  /** The first finished game. While there is one, this game is practice. */
  readonly first?:
    | { readonly digs: readonly (Square & { readonly distance: number })[]; readonly hints: number }
    | undefined;
  /** Places a treasure that "Play again" has hidden anew. */
  readonly seed?: number | undefined;
}

/** The first finished game of a puzzle. */
export interface GameResult<Par = number | null> {
  /** A walk's cost, or the number of digs. */
  readonly score: number;
  readonly par: Par;
  readonly hints: number;
  /** Lines to share that give nothing away. */
  readonly text: string;
}

export interface MazeWin {
  readonly cost: number;
  readonly par: number;
  /** Present if an earlier game has already set the result. */
  readonly practice?: true;
}

export interface HuntWin {
  readonly digs: number;
  /** `null` for a cave too hard for its par to be proven. */
  readonly par: number | null;
  /** Present if an earlier game has already set the result. */
  readonly practice?: true;
}

export interface LoadDetail {
  /** The id of a hunt that a server holds. */
  readonly id?: string | undefined;
}

export interface ErrorDetail {
  /** A `GridquestError`'s code, or the code in a server's reply. */
  readonly code: string;
  readonly message: string;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

/** The events of either element. All of them bubble and are composed. */
export interface GridquestEventMap<Win = MazeWin | HuntWin> {
  'gridquest-load': CustomEvent<LoadDetail>;
  'gridquest-change': CustomEvent<null>;
  'gridquest-win': CustomEvent<Win>;
  'gridquest-error': CustomEvent<ErrorDetail>;
}

/**
 * What the two elements share.
 *
 * @attr {'light' | 'dark'} theme - Fixes the theme, which otherwise follows the reader's system.
 *
 * @fires {CustomEvent<LoadDetail>} gridquest-load - A puzzle is ready. For a hunt on a server, `detail` is `{ id }`.
 * @fires {CustomEvent<null>} gridquest-change - The person moved, dug, undid, took a hint, restarted or edited. It never follows a script's change.
 * @fires {CustomEvent<ErrorDetail>} gridquest-error - Input was refused, and the element shows why. `detail` is `{ code, message, line?, column? }`. In the tag's own text, `line` counts from the first that is not blank.
 *
 * @csspart frame - The card around everything.
 * @csspart stats - The figures above the board.
 * @csspart board - The board, which takes the focus.
 * @csspart legend - The key to the board.
 * @csspart status - The line that tells what happened.
 * @csspart controls - Everything below the status.
 * @csspart button - Each button.
 * @csspart result - The panel shown after a win.
 * @csspart practice - The panel that shows the first result during practice.
 * @csspart rules - The "How to play" dialog.
 * @csspart error - The message about bad input.
 *
 * @cssprop --gridquest-background - The card.
 * @cssprop --gridquest-text - Text, on the card and on squares.
 * @cssprop --gridquest-accent - Chosen buttons and focus rings.
 * @cssprop --gridquest-floor - Open squares.
 * @cssprop --gridquest-stone - Stone.
 * @cssprop --gridquest-route - The route and the cursor.
 * @cssprop --gridquest-best - The best route and a maze's hint.
 * @cssprop --gridquest-explored - Squares that a search has explored.
 * @cssprop --gridquest-frontier - A search's frontier, and squares that may hold the treasure.
 * @cssprop --gridquest-measured - Squares whose cost to the end the recursive search has measured.
 * @cssprop [--gridquest-radius=16px] - The card's corners.
 * @cssprop [--gridquest-board-height=max(70vh, 16rem)] - The most that the board grows to.
 */
declare class GridquestElement<Win> extends HTMLElement {
  /**
   * The URL of a maze or cave file.
   * @attr
   */
  src: string | null | undefined;
  /**
   * A share code to open. A maze's moves are replayed, and a hunt's treasure is placed.
   * @attr
   */
  code: string | null | undefined;
  /**
   * The date of a daily puzzle, as `YYYY-MM-DD`. Empty means today in UTC. A daily cave is always sly.
   * @attr
   */
  daily: string | null | undefined;
  /**
   * Makes a generated puzzle, or the place of the treasure, repeatable. Without it they are new each time.
   * @attr
   */
  seed: string | number | null | undefined;
  /**
   * The columns of a generated maze (21 by default), a generated cave (15) or an open board (8).
   * @attr
   */
  width: number | null | undefined;
  /**
   * The rows of a generated maze (15 by default). A hunt with only one side given is square.
   * @attr
   */
  height: number | null | undefined;
  /** The share code of the puzzle now shown, without its progress. A hunt on a server has none. */
  readonly shareCode: string | undefined;

  /** @ignore */
  addEventListener<Type extends keyof GridquestEventMap>(
    type: Type,
    listener: (this: this, event: GridquestEventMap<Win>[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  /** @ignore */
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: this, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  /** @ignore */
  addEventListener(...listening: Parameters<EventTarget['addEventListener']>): void;
  /** @ignore */
  removeEventListener<Type extends keyof GridquestEventMap>(
    type: Type,
    listener: (this: this, event: GridquestEventMap<Win>[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  /** @ignore */
  removeEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: this, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  /** @ignore */
  removeEventListener(...listening: Parameters<EventTarget['removeEventListener']>): void;
}

/**
 * A maze to walk, to watch being solved, or to edit. It shows the first that it has of `maze`, `code`, `src`, `daily`
 * and its own text, and otherwise a maze generated from `seed`.
 *
 * @tag gridquest-maze
 * @fires {CustomEvent<MazeWin>} gridquest-win - The person reached an end. `detail` is `{ cost, par }`, with `practice: true` in a practice game.
 * @csspart comparison - The table of searches in `solve` mode.
 * @csspart stack - Backtracking's open calls.
 * @csspart pruning - The table of backtracking's kinds of pruning.
 */
declare class GridquestMaze extends GridquestElement<MazeWin> {
  /**
   * What the person does with the maze. The default is `play`.
   * @attr
   */
  mode: 'play' | 'solve' | 'edit' | null | undefined;
  /**
   * Maze text to show.
   * @attr
   */
  maze: string | null | undefined;
  /**
   * The search that `solve` mode shows. The default is `astar`. The property follows the person's pick.
   * @attr
   */
  algorithm: 'astar' | 'dijkstra' | 'breadth-first' | 'recursive' | 'backtracking' | null | undefined;
  /**
   * When backtracking turns back early: never, at the best route's cost (the default), or at a square that it has reached as cheaply. The property follows the person's pick.
   * @attr
   */
  pruning: 'none' | 'best-route' | 'best-square' | null | undefined;
  /** The maze now shown, edits included, as maze text. */
  readonly text: string | undefined;
  /** The walk so far. Setting it restores a walk, and fires no event unless it does not fit the maze. */
  progress: MazeProgress | undefined;
  /** The first finished walk, as `{ score, par, hints, text }`, where `text` is what the player copies. It is `undefined` until par is known, and ready in a `gridquest-win` listener. */
  readonly result: GameResult<number> | undefined;
  /** Turns a file that is opened or dropped in `edit` mode into maze text, in place of the built-in reader. What it throws is shown to the person, but for an `AbortError`. */
  readFile: ((file: File) => string | Promise<string>) | undefined;
}

/**
 * A treasure hunt. It shows the first that it has of `code`, `cave`, `src`, `daily` and its own text, and otherwise
 * an open board.
 *
 * @tag gridquest-hunt
 * @fires {CustomEvent<HuntWin>} gridquest-win - The person found the treasure. `detail` is `{ digs, par }`, with `practice: true` in a practice game. `par` is `null` in a cave too hard for it to be proven.
 */
declare class GridquestHunt extends GridquestElement<HuntWin> {
  /**
   * Cave text to show. Empty means a cave generated from `seed`.
   * @attr
   */
  cave: string | null | undefined;
  /**
   * Makes the treasure sly: every dig gets the least helpful true answer.
   * @attr
   */
  sly: boolean | undefined;
  /**
   * The base URL of a Gridquest server, which then holds the hunt.
   * @attr
   */
  api: string | null | undefined;
  /**
   * With `api`, the hunt to resume. `gridquest-load` tells a new hunt's id.
   * @attr hunt-id
   */
  huntId: string | null | undefined;
  /** The digs so far. Setting it restores a hunt, and fires no event unless it does not fit. A server's hunt takes it only if it is sly. */
  progress: HuntProgress | undefined;
  /** The first finished hunt, in the same form as a maze's. `score` is the number of digs. */
  readonly result: GameResult | undefined;
}

export type { GridquestHunt, GridquestMaze };

declare global {
  interface HTMLElementTagNameMap {
    'gridquest-maze': GridquestMaze;
    'gridquest-hunt': GridquestHunt;
  }
  interface GlobalEventHandlersEventMap extends GridquestEventMap {}
}

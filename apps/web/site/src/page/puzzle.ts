// Links that people keep are made of these names, so a name is never dropped or given another meaning.
import type { GridquestHunt, GridquestMaze } from '../../../src/shared.ts';

/** Never `src` or `api`: no link can make a visitor's browser call another server. */
export const ATTRIBUTES = {
  maze: ['mode', 'algorithm', 'pruning', 'daily', 'seed', 'width', 'height', 'theme', 'code', 'maze'],
  hunt: ['daily', 'seed', 'width', 'height', 'sly', 'theme', 'code', 'cave'],
} as const;

export type Game = keyof typeof ATTRIBUTES;

export const GAMES: readonly Game[] = ['maze', 'hunt'];

export type PuzzleElement = HTMLElement & Pick<GridquestMaze | GridquestHunt, 'shareCode' | 'progress' | 'result'>;

/** An element and its attributes. One that is `undefined` is left out. */
export type Puzzle = { readonly game: Game } & {
  readonly [Name in (typeof ATTRIBUTES)[Game][number]]?: string | undefined;
};

export function attributesOf(puzzle: Puzzle): [name: string, value: string][] {
  return ATTRIBUTES[puzzle.game].flatMap((name) => (puzzle[name] === undefined ? [] : [[name, puzzle[name]]]));
}

/** What says how a puzzle is shown, as opposed to which puzzle it is. */
export type Look = Pick<Puzzle, 'mode' | 'algorithm' | 'pruning' | 'theme'>;

export function createElement(puzzle: Puzzle): PuzzleElement {
  const element = document.createElement(`gridquest-${puzzle.game}`);
  for (const [name, value] of attributesOf(puzzle)) element.setAttribute(name, value);
  return element;
}

/** Changes how an element shows its puzzle, and leaves its game and its edits alone. */
export function setLook(element: PuzzleElement, { mode, algorithm, pruning, theme }: Look): PuzzleElement {
  if (theme) element.setAttribute('theme', theme);
  else element.removeAttribute('theme');
  return Object.assign(element, { mode, algorithm, pruning });
}

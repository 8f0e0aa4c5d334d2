// Links that people keep are made of these names, so a name is never dropped or given another meaning.
import type { GridquestHunt, GridquestMaze } from '../../../src/types.ts';

/** Never `src` or `api`: no link can make a visitor's browser call another server. */
const ATTRIBUTES = {
  maze: ['mode', 'algorithm', 'daily', 'seed', 'width', 'height', 'theme', 'code', 'maze'],
  hunt: ['daily', 'seed', 'width', 'height', 'sly', 'theme', 'code', 'cave'],
} as const;

export type Game = keyof typeof ATTRIBUTES;

export type PuzzleElement = HTMLElement & Pick<GridquestMaze | GridquestHunt, 'shareCode' | 'progress'>;

/** An element and its attributes. One that is `undefined` is left out. */
export type Puzzle = { readonly game: Game } & {
  readonly [Name in (typeof ATTRIBUTES)[Game][number]]?: string | undefined;
};

export function attributesOf(puzzle: Puzzle): [name: string, value: string][] {
  return ATTRIBUTES[puzzle.game].flatMap((name) => (puzzle[name] === undefined ? [] : [[name, puzzle[name]]]));
}

export function createElement(puzzle: Puzzle): PuzzleElement {
  const element = document.createElement(`gridquest-${puzzle.game}`);
  for (const [name, value] of attributesOf(puzzle)) element.setAttribute(name, value);
  return element;
}

/** The address of a page of this site that shows a puzzle. It is all in the fragment, which no server sees or limits. */
export function linkTo(page: string, puzzle: Puzzle): string {
  return new URL(`${page}#${new URLSearchParams([['game', puzzle.game], ...attributesOf(puzzle)])}`, location.href)
    .href;
}

/** The puzzle in a link, in its fragment, or in a bare share code. */
export function readLink(link: string): Puzzle {
  const fragment = link.slice(link.indexOf('#') + 1).trim();
  const given = new URLSearchParams(fragment.includes('=') || !fragment ? fragment : { code: fragment });
  const game = (given.get('game') ?? given.get('code'))?.startsWith('h') ? 'hunt' : 'maze';
  return { ...Object.fromEntries(attributesOf({ ...Object.fromEntries(given), game })), game };
}

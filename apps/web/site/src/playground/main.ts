import { runInSlices } from '@gridquest/core';
import { formatMaze, generateMazeTask, type MazeDifficulty, type MazeStyle } from '@gridquest/core/maze';
import { byId, copyField, onSubmit, setValue, showPartsFor, valuesOf } from '../page/dom.ts';
import { createElement, type Game, linkTo, type Puzzle, type PuzzleElement, readLink } from '../page/puzzle.ts';
import { openFiles, readAgain } from './map-files.ts';
import type { OpenedMap } from './read-maze.ts';

/** Milliseconds after the last edit. Browsers limit how often a page may rewrite its address. */
const SETTLE = 350;
const LONG_LINK = 4000;
const FIRST_MAZE: Puzzle = { game: 'maze', mode: 'edit', seed: 'playground' };

const view = byId<HTMLFormElement>('view');
const link = byId<HTMLInputElement>('link');
const files = byId<HTMLInputElement>('files');
const mazeForm = byId<HTMLFormElement>('new-maze');
const huntForm = byId<HTMLFormElement>('new-hunt');

/** Each game as it was last seen, for coming back to it. */
const last: Record<Game, Puzzle> = {
  maze: FIRST_MAZE,
  hunt: { game: 'hunt', cave: '', width: '13', height: '13' },
};
let game: Game;
let element: PuzzleElement;
let settling: ReturnType<typeof setTimeout> | undefined;

function tell(text: string): void {
  byId('notice').textContent = text;
}

function show(puzzle: Puzzle): void {
  clearTimeout(settling);
  game = puzzle.game;
  element = createElement(puzzle);
  setValue(view, 'game', game);
  if (game === 'maze') {
    setValue(view, 'mode', puzzle.mode ?? 'play');
    Object.assign(element, { readFile });
  }
  showPartsFor(game);
  tell('');
  byId('puzzle').replaceChildren(element);
  share();
}

/** Shows a puzzle as a new page, so that Back returns to the one before with its edits. */
function visit(puzzle: Puzzle): void {
  keepInAddress();
  history.pushState(null, '');
  show(puzzle);
  element.addEventListener('gridquest-load', keepInAddress, { once: true });
}

function showAddress(): void {
  show(location.hash ? readLink(location.hash) : FIRST_MAZE);
}

/** Brings the links up to date with the puzzle now shown. */
function share(): void {
  const code = element.shareCode;
  if (code) last[game] = { game, mode: valuesOf(view).mode, code };
  link.value = code ? linkTo('', last[game]) : '';
  byId<HTMLAnchorElement>('embed').href = code ? linkTo('embed.html', { game, code }) : './embed.html';
  byId<HTMLButtonElement>('copy').disabled = !code;
  byId('shared').textContent = link.value.length > LONG_LINK ? 'Some apps cut a link this long. A file is safer.' : '';
}

function keepInAddress(): void {
  clearTimeout(settling);
  share();
  if (link.value) history.replaceState(null, '', link.value);
}

/** For the editor's own button, and for files dropped on it. The editor shows what goes wrong. */
async function readFile(file: File): Promise<string> {
  tell('');
  const { text, notes } = await openFiles([file]);
  tell(notes.join('\n'));
  return text;
}

async function visitMaze(making: Promise<OpenedMap>): Promise<void> {
  try {
    const map = await making;
    visit({ game: 'maze', mode: valuesOf(view).mode ?? 'edit', maze: map.text });
    tell(map.notes.join('\n'));
  } catch (error) {
    tell((error as Error).message);
  }
  byId(byId('notice').textContent ? 'notice' : 'puzzle').scrollIntoView({ block: 'nearest' });
}

async function generate(): Promise<OpenedMap> {
  const { width, height, style, difficulty } = valuesOf(mazeForm);
  const size = { width: Number(width), height: Number(height) };
  const kind = { style: style as MazeStyle, difficulty: difficulty as MazeDifficulty };
  return {
    text: formatMaze(await runInSlices(generateMazeTask({ ...size, ...kind, seed: Math.random() }))),
    notes: [],
  };
}

view.addEventListener('change', () => {
  const chosen = valuesOf(view);
  if (chosen.game !== game) return visit(last[chosen.game as Game]);
  element.setAttribute('mode', chosen.mode!);
  keepInAddress();
});
onSubmit(mazeForm, () => visitMaze(generate()));
onSubmit(huntForm, () => {
  const { width, height, cave, sly } = valuesOf(huntForm);
  visit({ game: 'hunt', width, height, cave: cave && '', sly: sly && '' });
  byId('puzzle').scrollIntoView({ block: 'nearest' });
});
onSubmit(byId('options'), () => visitMaze(readAgain()));
byId('open').addEventListener('click', () => files.click());
files.addEventListener('change', () => {
  if (files.files![0]) visitMaze(openFiles([...files.files!]));
  files.value = '';
});

byId('puzzle').addEventListener('gridquest-load', share);
byId('puzzle').addEventListener('gridquest-change', () => {
  clearTimeout(settling);
  settling = setTimeout(keepInAddress, SETTLE);
});
link.addEventListener('focus', () => link.select());
byId('embed').addEventListener('click', keepInAddress);
byId('copy').addEventListener('click', async () => {
  keepInAddress();
  const copied = await copyField(link);
  byId('shared').prepend(`${copied} `);
});
addEventListener('hashchange', showAddress);
showAddress();

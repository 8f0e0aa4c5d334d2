import { runInSlices } from '@gridquest/core';
import { formatMaze, generateMazeTask, type MazeDifficulty, type MazeStyle } from '@gridquest/core/maze';
import type { GridquestMaze } from '../../../src/shared.ts';
import { keepFile, linkPartsOf } from '../files/kept/kept-maps.ts';
import { MapFiles } from '../files/map-files.ts';
import type { OpenedMaze } from '../files/readers.ts';
import { byId, copyField, onSubmit, setValue, showPartsFor, valuesOf } from '../page/dom.ts';
import { linkTo, namesPuzzle, type ReadLink, readLink } from '../page/link.ts';
import { showError, tell } from '../page/notices.ts';
import { createElement, type Game, type Look, type Puzzle, type PuzzleElement, setLook } from '../page/puzzle.ts';
import { showFinishedDaily } from '../today/finished-daily.ts';
import { Address, type Visit } from './address.ts';

/** Characters. Some chat and mail programs cut a longer link. */
const LONG_LINK = 4000;
/** How many puzzles keep their undo history once they are left. */
const MOST_REMEMBERED = 10;
const FIRST_MAZE: Puzzle = { game: 'maze', mode: 'edit', seed: 'playground' };

type Progress = PuzzleElement['progress'];

const view = byId<HTMLFormElement>('view');
const slot = byId('puzzle');
const link = byId<HTMLInputElement>('link');
const mazeForm = byId<HTMLFormElement>('new-maze');
const huntForm = byId<HTMLFormElement>('new-hunt');
const address = new Address(currentVisit, arrive);
const mapFiles = new MapFiles((files) => visitMaze(openFiles(files)));

/** Each game as it was last seen, for coming back to it. */
const last: Record<Game, [Puzzle, Progress?]> = {
  maze: [FIRST_MAZE],
  hunt: [{ game: 'hunt', cave: '', width: '13', height: '13' }],
};
/** The elements of the puzzles last shown, newest first. Each holds its own undo history. */
let recent: PuzzleElement[] = [];
let game: Game = 'maze';
let element: PuzzleElement | undefined;
/** The editor takes a drop's first file only, so the page remembers them all. */
let dropped: File[] = [];
/** Notes on a file that the editor is about to show. */
let comingNotes: readonly string[] = [];

/** The element that showed this puzzle before, or else a new one. */
function elementFor(puzzle: Puzzle): PuzzleElement {
  const found = puzzle.game === 'maze' && recent.find(({ shareCode }) => puzzle.code && shareCode === puzzle.code);
  const chosen = found ? setLook(found, puzzle) : showFinishedDaily(createElement(puzzle));
  recent = [chosen, ...recent.filter((each) => each !== chosen)].slice(0, MOST_REMEMBERED);
  return chosen;
}

/** With no puzzle, the page is left empty but for its forms. */
function show(puzzle: Puzzle | undefined, progress?: Progress): void {
  game = puzzle?.game ?? 'maze';
  element = puzzle && Object.assign(elementFor(puzzle), progress && { progress }, game === 'maze' && { readFile });
  setValue(view, 'game', game);
  setValue(view, 'mode', puzzle?.mode ?? 'play');
  showPartsFor(game);
  tell();
  slot.replaceChildren(element ?? '');
  share();
}

function arrive(visit: Visit): void {
  const { hash } = new URL(visit.link);
  const { puzzle, fault }: ReadLink = hash ? readLink(hash) : { puzzle: FIRST_MAZE };
  show(fault ? undefined : puzzle, visit.progress);
  if (fault) showError(fault);
  else if (!namesPuzzle(puzzle)) tell('This link names no puzzle, so this one is random. Was the link cut short?');
}

/** Shows a puzzle as a new page, so that Back returns to the one before with its edits. */
function visit(puzzle: Puzzle, progress?: Progress): void {
  const { theme } = currentLook();
  address.push();
  show({ ...puzzle, theme }, progress);
  if (element!.shareCode) address.write();
  else element!.addEventListener('gridquest-load', () => address.write(), { once: true });
}

/** On a phone the forms are far below the board that they change. The page's notices are between these tabs and it. */
function revealPuzzle(): void {
  if (view.getBoundingClientRect().top < 0) view.scrollIntoView();
}

function currentLook(): Look {
  const theme = element?.getAttribute('theme') ?? undefined;
  if (game === 'hunt') return { theme };
  const { algorithm, pruning } = (element ?? {}) as Partial<GridquestMaze>;
  return { mode: valuesOf(view).mode, algorithm: algorithm ?? undefined, pruning: pruning ?? undefined, theme };
}

/** Brings the links up to date with the puzzle now shown. */
function share(): void {
  const code = element?.shareCode;
  const puzzle = { game, ...currentLook(), code };
  if (code) last[game] = [puzzle, element!.progress];
  link.value = code ? linkTo('', puzzle) : '';
  // An embedded maze is most often for playing, wherever it was drawn.
  const embedded = { ...puzzle, mode: puzzle.mode === 'solve' ? puzzle.mode : undefined };
  byId<HTMLAnchorElement>('embed').href = code ? linkTo('embed.html', embedded) : './embed.html';
  byId<HTMLButtonElement>('copy').disabled = !code;
  byId('shared').textContent = link.value.length > LONG_LINK ? 'Some apps cut a link this long. A file is safer.' : '';
}

function currentVisit(): Visit | undefined {
  share();
  return link.value ? { link: link.value, progress: element!.progress } : undefined;
}

/** Gives nothing where the files cannot be read yet, or hold no maze and are on their way to the map page. */
async function openFiles(files: File[]): Promise<OpenedMaze | undefined> {
  const opened = await mapFiles.open(files, (readers) => readers.openMaze);
  if (!opened) return undefined;
  const { result: maze, bundle, notes } = opened;
  if (maze) return { text: maze.text, notes: [...notes, ...maze.notes] };
  try {
    const { entry } = await keepFile(bundle);
    address.write();
    tell();
    location.assign(`./map.html#${new URLSearchParams(linkPartsOf(entry))}`);
  } catch {
    mapFiles.refuse(new Error(`${bundle.name} is not a maze. Open it on the Map page, which shows its true costs.`));
  }
  return undefined;
}

/** For the editor's own button, and for files dropped on it, so that its Undo brings the maze before back. */
async function readFile(file: File): Promise<string> {
  const maze = await openFiles(dropped.includes(file) ? dropped : [file]);
  if (!maze) throw new DOMException('The page has dealt with this file.', 'AbortError');
  comingNotes = maze.notes;
  return maze.text;
}

async function visitMaze(making: Promise<OpenedMaze | undefined>): Promise<void> {
  try {
    const maze = await making;
    if (!maze) return;
    visit({ game: 'maze', ...(element && game === 'maze' ? currentLook() : { mode: 'edit' }), maze: maze.text });
    tell(...maze.notes);
  } catch (error) {
    showError((error as Error).message);
  }
  revealPuzzle();
}

async function generate(): Promise<OpenedMaze> {
  const { width, height, style, difficulty } = valuesOf(mazeForm);
  const size = { width: Number(width), height: Number(height) };
  const kind = { style: style as MazeStyle, difficulty: difficulty as MazeDifficulty };
  const maze = await runInSlices(generateMazeTask({ ...size, ...kind, seed: Math.random() }));
  return { text: formatMaze(maze), notes: [] };
}

view.addEventListener('change', () => {
  const chosen = valuesOf(view);
  if (chosen.game !== game) return visit(...last[chosen.game as Game]);
  if (element) setLook(element, currentLook());
  address.write();
});
onSubmit(mazeForm, () => visitMaze(generate()));
onSubmit(huntForm, () => {
  const { width, height, cave, sly } = valuesOf(huntForm);
  visit({ game: 'hunt', width, height, cave: cave && '', sly: sly && '' });
  revealPuzzle();
});

byId<HTMLAnchorElement>('lesson').addEventListener('click', (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  visit(readLink((event.currentTarget as HTMLAnchorElement).hash).puzzle);
  element!.focus({ preventScroll: true });
  revealPuzzle();
});

slot.addEventListener('drop', (event) => (dropped = [...(event.dataTransfer?.files ?? [])]), { capture: true });
slot.addEventListener('gridquest-load', share);
slot.addEventListener('gridquest-change', () => {
  // A walk leaves the maze as it is, and so its notes still hold.
  if (game === 'maze' && valuesOf(view).mode === 'edit') tell(...comingNotes);
  comingNotes = [];
  address.changed();
});
// Picking a search fires no event of the element's own.
slot.addEventListener('input', () => address.changed());
link.addEventListener('focus', () => {
  address.write();
  link.select();
});
byId('embed').addEventListener('click', () => address.write());
byId('copy').addEventListener('click', async () => {
  address.write();
  const copied = await copyField(link);
  byId('shared').prepend(`${copied} `);
});

import { byId, copyField, onSubmit, setValue, showPartsFor, valuesOf } from '../page/dom.ts';
import { linkTo, namesPuzzle, type ReadLink, readLink } from '../page/link.ts';
import { createElement, type Game, type Look, type Puzzle } from '../page/puzzle.ts';
import { showFinishedDaily } from '../today/finished-daily.ts';
import { keepForm, restoreForm } from './kept-form.ts';
import { frameAttributes, frameSnippet, tagSnippet } from './snippet.ts';
import { faultOf } from './verdict.ts';

/** Milliseconds after the last key, so that half-typed text is not judged. */
const SETTLE = 300;

const form = byId<HTMLFormElement>('settings');
const snippet = byId<HTMLTextAreaElement>('snippet');
const copy = byId<HTMLButtonElement>('copy');
/** Aborts when the form changes, so that no verdict on an earlier snippet is heard. */
let judging = new AbortController();

function puzzleInForm(): ReadLink {
  const values = valuesOf(form);
  const { source, link, maze, cave, seed, width, height, inCave, sly, mode, algorithm, pruning, theme } = values;
  const game = values.game as Game;
  const look: Look = {
    mode: mode === 'play' ? undefined : mode,
    algorithm: (mode === 'solve' && algorithm) || undefined,
    pruning: (mode === 'solve' && algorithm === 'backtracking' && pruning) || undefined,
    theme: theme || undefined,
  };
  if (source === 'code') return puzzleInLink(link!, game, look);
  if (source === 'daily') return { puzzle: { game, ...look, daily: '' } };
  // An empty field would mean a random puzzle, and a blank one is refused in the element's own words.
  if (source === 'text') return { puzzle: { game, ...look, sly: sly && '', maze: maze || ' ', cave: cave || ' ' } };
  const size = { width: width || undefined, height: height || undefined };
  return { puzzle: { game, ...look, ...size, seed: seed || undefined, cave: inCave && '', sly: sly && '' } };
}

function puzzleInLink(link: string, game: Game, look: Look): ReadLink {
  const read = readLink(link, game);
  const puzzle = { ...read.puzzle, ...look };
  if (!link.trim()) return { puzzle, fault: 'Paste a share link or code.' };
  if (read.fault) return read;
  if (!namesPuzzle(puzzle)) return { puzzle, fault: 'This link names no puzzle. Use Copy link in the playground.' };
  if (puzzle.game !== game) return { puzzle, fault: `This link is to a ${puzzle.game}. Choose that game above.` };
  return { puzzle };
}

function createFrame(attributes: Record<string, string>): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame;
}

/** The element is the judge of a puzzle, so an iframe's preview has a hidden one beside it. */
async function preview(puzzle: Puzzle, frame: Record<string, string> | false, signal: AbortSignal): Promise<void> {
  const element = showFinishedDaily(createElement(puzzle));
  element.hidden = frame !== false;
  byId('preview').replaceChildren(element, frame ? createFrame(frame) : '');
  const fault = await faultOf(puzzle, element);
  if (signal.aborted) return;
  if (fault) byId('error').textContent = `This snippet would not work. ${fault}`;
  else copy.disabled = false;
}

function update(delay: number): void {
  const { game, source, mode, algorithm, kind } = valuesOf(form);
  const { puzzle, fault } = puzzleInForm();
  const frame = kind === 'iframe' && frameAttributes(puzzle, linkTo('frame.html', puzzle));
  showPartsFor(game, source, mode, algorithm, kind);
  keepForm(form);
  snippet.value = frame ? frameSnippet(frame) : tagSnippet(puzzle, new URL('gridquest.js', location.href).href);
  if (fault) snippet.value = '';
  copy.disabled = true;
  byId('copied').textContent = '';
  byId('error').textContent = '';
  judging.abort();
  judging = new AbortController();
  const { signal } = judging;
  setTimeout(() => {
    if (signal.aborted) return;
    byId('error').textContent = fault ?? '';
    if (fault) byId('preview').replaceChildren();
    else preview(puzzle, frame, signal);
  }, delay);
}

/** Sets the form as a link asks. */
function takeLink(link: string): void {
  const { puzzle } = readLink(link, valuesOf(form).game as Game);
  setValue(form, 'source', 'code');
  if (!namesPuzzle(puzzle)) return;
  setValue(form, 'game', puzzle.game);
  setValue(form, 'mode', puzzle.mode ?? 'play');
  setValue(form, 'algorithm', puzzle.algorithm === 'astar' ? '' : (puzzle.algorithm ?? ''));
  setValue(form, 'pruning', puzzle.pruning === 'best-route' ? '' : (puzzle.pruning ?? ''));
  setValue(form, 'theme', puzzle.theme ?? '');
}

form.addEventListener('input', (event) => {
  const field = event.target as HTMLInputElement;
  if (field.name === 'link') takeLink(field.value);
  update(/text|number/.test(field.type) ? SETTLE : 0);
});
onSubmit(form, () => update(0));
copy.addEventListener('click', async () => {
  byId('copied').textContent = await copyField(snippet);
});
byId('local').hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function takeAddress(): void {
  if (location.hash) {
    setValue(form, 'link', location.href);
    takeLink(location.hash);
  }
  history.replaceState({ isTaken: true }, '');
  update(0);
}

addEventListener('hashchange', takeAddress);
restoreForm(form);
// On a reload the link has been taken already, and must not undo the choices made since.
if (history.state?.isTaken) update(0);
else takeAddress();

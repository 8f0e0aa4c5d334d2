import { byId, copyField, onSubmit, setValue, showPartsFor, valuesOf } from '../page/dom.ts';
import { linkTo, namesPuzzle, type ReadLink, readLink } from '../page/link.ts';
import { createElement, type Game, type Look, type Puzzle } from '../page/puzzle.ts';
import { frameAttributes, frameSnippet, tagSnippet } from './snippet.ts';

/** Milliseconds after the last key, so that half-typed text is not judged. */
const SETTLE = 300;

const form = byId<HTMLFormElement>('settings');
const snippet = byId<HTMLTextAreaElement>('snippet');
const copy = byId<HTMLButtonElement>('copy');
/** Aborts when the form changes, so that no verdict on an earlier snippet is heard. */
let judging = new AbortController();

function puzzleInForm(): ReadLink {
  const values = valuesOf(form);
  const { source, link, maze, cave, seed, width, height, inCave, sly, mode, algorithm, theme } = values;
  const game = values.game as Game;
  const look: Look = {
    mode: mode === 'play' ? undefined : mode,
    algorithm: (mode === 'solve' && algorithm) || undefined,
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
  const read = readLink(link);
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
function preview(puzzle: Puzzle, frame: Record<string, string> | false, signal: AbortSignal): void {
  const element = createElement(puzzle);
  element.addEventListener('gridquest-load', () => copy.removeAttribute('disabled'), { signal });
  element.addEventListener(
    'gridquest-error',
    ({ detail }) => {
      // An error after loading comes from trying the preview, and says nothing of the snippet.
      if (copy.disabled) byId('error').textContent = `This snippet would not work. ${detail.message}`;
    },
    { signal },
  );
  element.hidden = frame !== false;
  byId('preview').replaceChildren(element, frame ? createFrame(frame) : '');
}

function update(delay: number): void {
  const { game, source, mode, kind } = valuesOf(form);
  const { puzzle, fault } = puzzleInForm();
  const frame = kind === 'iframe' && frameAttributes(puzzle, linkTo('frame.html', puzzle));
  showPartsFor(game, source, mode, kind);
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
    if (!fault) return preview(puzzle, frame, signal);
    byId('error').textContent = fault;
    byId('preview').replaceChildren();
  }, delay);
}

/** Sets the form as a link asks. */
function takeLink(link: string): void {
  const { puzzle } = readLink(link);
  setValue(form, 'source', 'code');
  if (!namesPuzzle(puzzle)) return;
  setValue(form, 'game', puzzle.game);
  setValue(form, 'mode', puzzle.mode ?? 'play');
  setValue(form, 'algorithm', puzzle.algorithm === 'astar' ? '' : (puzzle.algorithm ?? ''));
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

// Browsers put back what a form held only after scripts have run.
addEventListener('pageshow', () => update(0));
if (location.hash) {
  setValue(form, 'link', location.href);
  takeLink(location.hash);
}

import { byId, copyField, onSubmit, setValue, showPartsFor, valuesOf } from '../page/dom.ts';
import { createElement, type Game, linkTo, type Puzzle, readLink } from '../page/puzzle.ts';
import { frameAttributes, frameSnippet, tagSnippet } from './snippet.ts';

/** Milliseconds after the last key, so that half-typed text is not judged. */
const SETTLE = 300;

const form = byId<HTMLFormElement>('settings');
const snippet = byId<HTMLTextAreaElement>('snippet');
let settling: ReturnType<typeof setTimeout> | undefined;

function puzzleInForm(): Puzzle {
  const values = valuesOf(form);
  const { source, maze, cave, seed, width, height, inCave, sly, mode, algorithm, theme } = values;
  const game = values.game as Game;
  const look = {
    game,
    mode: mode === 'play' ? undefined : mode,
    algorithm: (mode === 'solve' && algorithm) || undefined,
    theme: theme || undefined,
  };
  // An empty field would mean a random puzzle, and a blank one is refused in the element's own words.
  const needed = (text?: string) => text || ' ';
  if (source === 'daily') return { ...look, daily: '' };
  if (source === 'code') return { ...look, code: needed(readLink(values.code!).code) };
  if (source === 'text') return { ...look, sly: sly && '', maze: needed(maze), cave: needed(cave) };
  const size = { width: width || undefined, height: height || undefined };
  return { ...look, ...size, seed: seed || undefined, cave: inCave && '', sly: sly && '' };
}

function createFrame(attributes: Record<string, string>): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame;
}

function update(delay: number): void {
  const { game, source, mode, kind } = valuesOf(form);
  const puzzle = puzzleInForm();
  const frame = kind === 'iframe' && frameAttributes(puzzle, linkTo('frame.html', puzzle));
  showPartsFor(game, source, mode, kind);
  snippet.value = frame ? frameSnippet(frame) : tagSnippet(puzzle, new URL('gridquest.js', location.href).href);
  byId('copied').textContent = '';
  clearTimeout(settling);
  const preview = () => byId('preview').replaceChildren(frame ? createFrame(frame) : createElement(puzzle));
  if (delay) settling = setTimeout(preview, delay);
  else preview();
}

function takeLink(link: string): void {
  const { game, code } = readLink(link);
  if (!code) return;
  setValue(form, 'game', game);
  setValue(form, 'source', 'code');
}

form.addEventListener('input', (event) => {
  const field = event.target as HTMLInputElement;
  if (field.name === 'code') takeLink(field.value);
  update(/text|number/.test(field.type) ? SETTLE : 0);
});
onSubmit(form, () => update(0));
byId('copy').addEventListener('click', async () => {
  byId('copied').textContent = await copyField(snippet);
});
byId('local').hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

// Browsers put back what a form held only after scripts have run.
addEventListener('pageshow', () => update(0));
setValue(form, 'code', readLink(location.hash).code ?? '');
takeLink(location.hash);

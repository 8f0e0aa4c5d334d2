import { expect, test } from 'vitest';
import { namesPuzzle, readLink } from './link.ts';

const FRAGMENT = 'game=maze&mode=solve&theme=dark&code=m1abc';
const PUZZLE = { game: 'maze', mode: 'solve', theme: 'dark', code: 'm1abc' };

test.each([
  FRAGMENT,
  FRAGMENT.replaceAll('&', '&amp;'),
  FRAGMENT.replaceAll('&', '&amp;amp;'),
  FRAGMENT.replaceAll('&', '&#038;'),
  encodeURIComponent(FRAGMENT),
  `${FRAGMENT}&utm_source=mail`,
  `${FRAGMENT}&\n`,
])('a link is read as it really arrives: %s', (fragment) => {
  expect(readLink(` https://example.invalid/playground.html#${fragment}`)).toEqual({ puzzle: PUZZLE });
});

test('a value that holds an escaped ampersand keeps it', () => {
  expect(readLink(`#${new URLSearchParams({ seed: 'a&amp;b' })}`).puzzle.seed).toBe('a&amp;b');
});

test('a link cut at any place before its code names no puzzle, and is faulted unless it could be whole', () => {
  const whole = [];
  for (let length = 'game='.length; length <= FRAGMENT.indexOf('m1'); length++) {
    const { puzzle, fault } = readLink(`#${FRAGMENT.slice(0, length)}`);
    expect(namesPuzzle(puzzle)).toBe(false);
    if (!fault) whole.push(FRAGMENT.slice(0, length));
  }
  expect(whole.filter((fragment) => !/(game=maze|(mode|theme)=\w+)$/.test(fragment))).toEqual([]);
});

test.each(['', '#game=hunt', '#game=hunt&width=4&sly=', '#game=hunt&cave=', '#game=hunt&daily'])(
  'a link that asks for any puzzle, or for today’s, has no fault: %j',
  (link) => expect(readLink(link).fault).toBeUndefined(),
);

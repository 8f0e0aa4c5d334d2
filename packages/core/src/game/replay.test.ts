import { expect, test } from 'vitest';
import { GridquestError } from '../base/error.ts';
import { replay, undo } from './replay.ts';

function append(state: string, move: string): string {
  if (move === '!') throw new GridquestError('illegal-move', 'Not that.');
  return state + move;
}

test('replays moves in order, and undoes the last', () => {
  expect(replay('>', 'abc', append)).toBe('>abc');
  expect(undo('>', 'abc', append)).toBe('>ab');
  expect(undo('>', '', append)).toBe('>');
});

test('a refused move keeps its code and gains its number', () => {
  expect(() => replay('', 'ab!', append)).toThrow(
    expect.objectContaining({ code: 'illegal-move', message: 'Move 3: Not that.' }),
  );
  expect(() => replay('', 7, append)).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
});

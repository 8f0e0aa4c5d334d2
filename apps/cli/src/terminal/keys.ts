import type { Move } from '@gridquest/core/maze';
import { paint } from '../io/style.ts';
import type { Keystroke } from './screen.ts';

const MOVE_BY_KEY = new Map<string, Move>([
  ['up', 'U'],
  ['w', 'U'],
  ['down', 'D'],
  ['s', 'D'],
  ['left', 'L'],
  ['a', 'L'],
  ['right', 'R'],
  ['d', 'R'],
]);

export function moveOf({ name }: Keystroke): Move | undefined {
  return MOVE_BY_KEY.get(name);
}

/** Reminders of what keys do, from keys to their meanings. */
export function keyHelp(meanings: Readonly<Record<string, string>>): string[] {
  return Object.entries(meanings).map(([keys, meaning]) => `${paint(keys, 'bold')} ${meaning}`);
}

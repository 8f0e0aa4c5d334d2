import { expect, test } from 'vitest';
import { SweeperGame } from '../classic/index.ts';
import { generateCave, huntPar, solveHunt, startHunt } from './index.ts';

const board = { width: 3, height: 3 };

test.each([
  ['startHunt', () => startHunt(board, { sead: 1 })],
  ['generateCave', () => generateCave({ seed: 1, sead: 1 })],
  ['solveHunt', () => solveHunt(board, { sead: 1 })],
  ['huntPar', () => huntPar(board, { sead: 1 })],
  ['SweeperGame', () => new SweeperGame(3, 3, { sead: 1 })],
])('%s refuses a mistyped option', (_, call) => expect(call).toThrow('no option "sead"'));

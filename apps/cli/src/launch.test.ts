import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, scratch } from './testing/run.ts';

test.each([
  ['its own', () => {}],
  ['foreign', (file) => file('dist/program.bytecode', 'from another version of Node')],
  ['no', (file) => rmSync(file('dist/program.bytecode'))],
])('a copy far from any node_modules runs through a link, with %s bytecode', (_, alter) => {
  const file = scratch();
  cpSync(dirname(COMMAND), file('dist'), { recursive: true });
  cpSync(join(COMMAND, '../../bin'), file('bin'), { recursive: true });
  symlinkSync(file('bin/gridquest.cjs'), file('gridquest'));
  alter(file);
  const solve = (input: string) => {
    return JSON.parse(spawnSync(process.execPath, [file('gridquest'), 'solve', '-', '--json'], { input }).stdout);
  };
  expect(solve('S R E').cost).toBe(10);
  // Thrown by a part that loads on demand, and recognised by the program.
  expect(solve('0,1\n1,0').error.code).toBe('ambiguous-input');
});

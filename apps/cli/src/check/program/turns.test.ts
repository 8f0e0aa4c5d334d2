import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns.ts';

test('work that is to be alone waits for the rest, and the rest for it', async () => {
  const [turns, log] = [new Turns(), []];
  const work = (name: string) => async () => {
    log.push(`+${name}`);
    await tick();
    log.push(`-${name}`);
  };
  const started = [turns.together(work('a')), turns.together(work('b')), turns.alone(work('C'))];
  await Promise.all([...started, turns.together(work('d')), turns.alone(work('E')), turns.together(work('f'))]);
  expect(log.join(' ')).toMatch(/^\+a \+b -a -b \+C -C \+E -E (\+[df] ){2}-/);
});

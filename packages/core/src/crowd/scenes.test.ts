import { expect, test } from 'vitest';
import { play, SCENES } from './testing/scenes.ts';
import { range } from './testing/stage.ts';

test.each(Object.entries(SCENES))('%s', (_, { setUp, most }) => {
  for (const seed of range(2)) expect(play(setUp(seed))).toBeLessThanOrEqual(most);
});

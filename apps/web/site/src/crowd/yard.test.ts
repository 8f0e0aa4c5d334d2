import { expect, test } from 'vitest';
import { SCENES } from './scenes.ts';
import { Yard } from './yard.ts';

function seeded(): () => number {
  let state = 1;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

test.each([...SCENES])('in the %s scene there is room for the most units, and the usual number arrive', (_, scene) => {
  const yard = new Yard(scene, seeded());
  for (let ticks = 0; yard.arrived < scene.units.usual && ticks < 300; ticks++) yard.tick();
  expect(yard.arrived).toBeGreaterThanOrEqual(scene.units.usual);
  yard.populate(scene.units.most);
  expect(yard.crowd.units).toHaveLength(scene.units.most);
});

test('a unit at rest walks out from under a new wall', () => {
  const yard = new Yard(SCENES.get('gather'), seeded());
  yard.populate(10);
  while (yard.arrived < 10) yard.tick();
  const { x, y } = yard.crowd.units.at(-1);
  yard.paint({ x, y }, 'wall');
  for (let ticks = 0; ticks < 10; ticks++) yard.tick();
  expect(yard.crowd.unitAt({ x, y })).toBeUndefined();
});

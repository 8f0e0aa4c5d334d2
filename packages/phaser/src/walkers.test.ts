import { expect, test } from 'vitest';
import { usePhaser } from './testing/browser.ts';

const inScene = usePhaser();

test.each([7, 30, 60, 144])('at %d frames a second a sprite keeps an even speed', async (rate) => {
  const { strides, gone } = await inScene(({ scene, load, run, fromTilemap, Walkers, spriteAt }, rate) => {
    const level = fromTilemap(load({ ground: ['.'.repeat(40)] }));
    const { sprite, unit } = new Walkers(scene, level).add(spriteAt(level, 0, 0), { speed: 7 });
    unit.goTo({ x: 39, y: 0 });
    run(1000, 1000 / rate);
    const places = [sprite.x];
    run(4000, 1000 / rate, () => places.push(sprite.x));
    return { strides: places.slice(1).map((x, at) => x - places[at]), gone: sprite.x - places[0] };
  }, rate);
  expect(Math.abs(gone / 20 - 28)).toBeLessThan(0.1);
  for (const stride of strides) expect(Math.abs((stride * rate) / 20 / 7 - 1)).toBeLessThan(0.08);
});

test('events tell of each step and its facing, and of arrival once the sprite is there', async () => {
  const events = await inScene(({ scene, load, run, fromTilemap, Walkers, Crowd, Pathfinder, spriteAt }) => {
    const level = fromTilemap(load({ ground: ['..##', '##.#', '##.#', '####', '.###'] }));
    level.grid.setStep({ x: 2, y: 2 }, { x: 0, y: 4 }, 0);
    const crowd = new Crowd(new Pathfinder(level.grid, { diagonals: 'always' }));
    const hero = new Walkers(scene, level, crowd).add(spriteAt(level, 0, 0), { speed: 6 });
    const events = [];
    let frame = 0;
    for (const name of ['step', 'rest', 'arrived']) {
      hero.sprite.on(name, ({ facing, sprite }) => {
        events.push(name === 'step' ? `${frame} ${facing}` : `${frame} ${name} ${sprite.x},${sprite.y}`);
      });
    }
    hero.goToPixel(-500, 500);
    run(2000, 1000 / 60 + 1e-6, () => frame++);
    return events;
  });
  expect(events).toEqual(['0 right', '10 down-right', '24 down', '34 down-left', '44 rest 10,90', '44 arrived 10,90']);
});

test('a walker tells once that it is stuck or cut off, and goes on when the way opens', async () => {
  const events = await inScene(({ scene, load, run, fromTilemap, Walkers, spriteAt }) => {
    const map = load({ ground: ['..#...'] });
    const level = fromTilemap(map);
    const walkers = new Walkers(scene, level);
    const hero = walkers.add(spriteAt(level, 0, 0));
    const guard = walkers.add(spriteAt(level, 4, 0), { idle: 'hold' });
    const events = [];
    for (const name of ['stuck', 'unreachable', 'arrived']) hero.sprite.on(name, () => events.push(name));
    const order = () => hero.goTo({ x: 5, y: 0 });
    const openDoor = () => {
      map.putTileAt(1, 2, 0);
      level.sync();
    };
    for (const act of [order, order, openDoor, () => guard.sprite.destroy()]) {
      act();
      run(6000);
      events.push('|');
    }
    return events.join(' ');
  });
  expect(events).toBe('unreachable | unreachable | stuck | arrived |');
});

test('a new order in the last step replaces the arrival', async () => {
  const arrivals = await inScene(({ scene, load, run, fromTilemap, Walkers, spriteAt }) => {
    const level = fromTilemap(load({ ground: ['....'] }));
    const hero = new Walkers(scene, level).add(spriteAt(level, 0, 0));
    const arrivals = [];
    hero.sprite.on('arrived', () => arrivals.push(hero.sprite.x));
    hero.goTo({ x: 1, y: 0 });
    run(100);
    hero.goTo({ x: 3, y: 0 });
    run(2000);
    return arrivals;
  });
  expect(arrivals).toEqual([70]);
});

test.each([[[4]], [[2, 3, 5, 9]]])(
  'two squads of speeds %j pass through a gate, and no sprites overlap',
  async (speeds) => {
    const { arrived, nearest } = await inScene(({ scene, load, run, fromTilemap, Walkers, spriteAt }, speeds) => {
      const level = fromTilemap(load({ ground: [0, 1, 2, 3, 4].map((y) => `.....${y === 2 ? '.' : '#'}.....`) }));
      const walkers = new Walkers(scene, level);
      const sprites = [];
      const orders = [];
      const arrived = new Set();
      for (const x of [0, 1, 9, 10]) {
        for (const y of [0, 1, 2, 3, 4]) {
          const walker = walkers.add(spriteAt(level, x, y), { speed: speeds[sprites.length % speeds.length] });
          sprites.push(walker.sprite.on('arrived', () => arrived.add(walker)));
          orders.push(() => walker.goTo({ x: 10 - x, y }));
        }
      }
      // Orders come in different frames, so that the walkers are out of step.
      for (const order of orders) {
        order();
        run(35, 35);
      }
      let nearest = Infinity;
      run(60_000, 40, () => {
        for (const a of sprites)
          for (const b of sprites) if (a !== b) nearest = Math.min(nearest, Math.hypot(a.x - b.x, a.y - b.y));
      });
      return { arrived: arrived.size, nearest: nearest / 20 };
    }, speeds);
    expect(arrived).toBe(20);
    // As near as one sprite comes to another that it follows round a corner.
    expect(nearest).toBeGreaterThan(Math.SQRT1_2 - 0.001);
  },
);

test('a large unit’s sprite stands at its middle, and follows a layer that moves', async () => {
  const seen = await inScene(({ scene, load, run, fromTilemap, Walkers, Pathfinder }) => {
    const map = load({ ground: ['....', '....', '....'] });
    const level = fromTilemap(map);
    const finder = new Pathfinder(level.grid, { size: 2 });
    const { sprite, unit } = new Walkers(scene, level).add(scene.add.container(38, 43), { finder });
    const before = [unit.x, unit.y, sprite.x, sprite.y];
    map.layers[0].tilemapLayer.setPosition(100, 0);
    run(20, 20);
    return [...before, sprite.x];
  });
  expect(seen).toEqual([1, 1, 40, 40, 140]);
});

test.each(['restart', 'remove'])('a scene’s %s releases everything', async (ending) => {
  const seen = await inScene(({ scene, load, run, fromTilemap, Walkers, addOverlay, spriteAt }, ending) => {
    const { events } = scene;
    const level = fromTilemap(load({ ground: ['....'] }));
    const walkers = new Walkers(scene, level);
    const sprite = scene.make.sprite({ x: 10, y: 10 }, false);
    const onSprite = sprite.listenerCount('destroy');
    walkers.add(sprite).goTo({ x: 2, y: 0 });
    walkers.add(spriteAt(level, 3, 0));
    addOverlay(scene, level, walkers.crowd);
    run(100);
    const ours = (name) =>
      events.listeners(name).filter((listener) => /releas|graphics|\(_, delta/.test(listener)).length;
    const count = () => ['update', 'postupdate', 'shutdown', 'destroy'].map(ours).join('');
    const [before, x] = [count(), sprite.x];
    scene.scene[ending]();
    run(1000);
    const left = [walkers.crowd.units.length, sprite.listenerCount('destroy') - onSprite, sprite.x - x];
    return [before, count(), left];
  }, ending);
  expect(seen).toEqual(['1122', '0000', [0, 0, 0]]);
});

test('a listener may destroy its sprite, and a walker may be removed and added again', async () => {
  const counts = await inScene(({ scene, load, run, fromTilemap, Walkers, spriteAt }) => {
    const level = fromTilemap(load({ ground: ['....', '....', '....'] }));
    const walkers = new Walkers(scene, level);
    const all = ['step', 'arrived', 'never'].map((event, y) => {
      const walker = walkers.add(spriteAt(level, 0, y));
      walker.sprite.on(event, () => walker.sprite.destroy());
      walker.goTo({ x: 3, y });
      return walker;
    });
    run(2000);
    const counts = [walkers.crowd.units.length];
    walkers.remove(all[2]);
    counts.push(walkers.crowd.units.length);
    walkers.add(all[2].sprite);
    walkers.remove(all[2]);
    return [...counts, walkers.crowd.units.length];
  });
  expect(counts).toEqual([1, 0, 1]);
});

test('the overlay shows walls, costs and routes as they now are', async () => {
  const frames = await inScene(({ scene, load, run, fromTilemap, Walkers, addOverlay, spriteAt, colourAt }) => {
    const level = fromTilemap(load({ ground: ['#~..', '....'] }));
    const walkers = new Walkers(scene, level);
    walkers.add(spriteAt(level, 0, 1)).goTo({ x: 3, y: 1 });
    const overlay = addOverlay(scene, level, walkers.crowd);
    const nameOf = ([red, green, blue]) => (blue > red ? 'blue' : red === 0 ? 'none' : green > blue ? 'amber' : 'red');
    const cells = [0, 1, 2].map((x) => ({ x, y: 0 })).concat({ x: 2, y: 1 });
    return [() => {}, () => level.grid.setCost({ x: 0, y: 0 }, 1), () => overlay.destroy()].map((act) => {
      act();
      run(20, 20);
      run(20, 20);
      return cells.map((cell) => nameOf(colourAt(level.cellToPixel(cell)))).join(' ');
    });
  });
  expect(frames).toEqual(['red amber none blue', 'none amber none blue', 'none none none none']);
});

test('bad input names its cause, and adds no unit', async () => {
  const [units, ...errors] = await inScene(
    ({ scene, load, fromTilemap, Walkers, Crowd, Pathfinder, Grid, spriteAt, errorOf }) => {
      const level = fromTilemap(load({ ground: ['.#.'] }));
      const walkers = new Walkers(scene, level);
      const { sprite } = walkers.add(spriteAt(level, 0, 0));
      const errors = [
        () => walkers.add(sprite),
        () => walkers.add(spriteAt(level, 1, 0)),
        () => walkers.add(spriteAt(level, 2, 0), { speed: 120 }),
        () => walkers.add(spriteAt(level, 2, 0), { ticksPerStep: 2 }),
        () => new Walkers(scene, level, new Crowd(new Pathfinder(new Grid(3, 1)))),
      ].map(errorOf);
      return [walkers.crowd.units.length, ...errors];
    },
  );
  expect(units).toBe(1);
  expect(errors).toEqual(
    ['already a walker', 'on-wall', 'cells a second', 'no option', 'on level.grid'].map((cause) =>
      expect.stringContaining(cause),
    ),
  );
});

// Each row is played twice in a real Phaser game, once with each library.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { usePhaser } from '../../packages/phaser/src/testing/browser.ts';
import { testEachRow } from './page.ts';

// Grid Engine's build for browsers asks for Phaser with `require`.
const inScene = usePhaser([
  'window.require = () => Phaser;',
  readFileSync(new URL('../node_modules/grid-engine/dist/GridEngine.min.js', import.meta.url), 'utf8'),
]);

/** Runs in the page. `a` and `b` in the rows are characters, and `~` is a tile with the given properties. */
function playBoth(stage, { rows, properties, config, theirs, ours }) {
  const { scene, load, run, spriteAt, fromTilemap, Walkers } = stage;
  const starts = rows.flatMap((row, y) => [...row.matchAll(/[ab]/g)].map(({ 0: id, index: x }) => ({ id, x, y })));
  const newMap = () => {
    const map = load({ ground: rows.map((row) => row.replace(/[ab]/g, '.')) });
    map.forEachTile((tile) => {
      tile.properties = { 2: { ge_collide: true }, 3: properties }[tile.index] ?? {};
    });
    return map;
  };
  const compile = (source) => new Function(`return ${source}`)();

  const theirMap = newMap();
  const engine = new window.GridEngine(scene);
  const characters = starts.map(({ id, x, y }) => ({ id, sprite: scene.add.sprite(0, 0), startPosition: { x, y } }));
  engine.create(theirMap, { characters, ...config });
  scene.events.on('update', engine.update, engine);
  const fromThem = compile(theirs)({ engine, map: theirMap, run });
  scene.events.off('update', engine.update, engine);

  const map = newMap();
  const begin = ({ level = fromTilemap(map), crowd = undefined, ...options } = {}) => {
    const walkers = new Walkers(scene, level, crowd);
    return [...starts.map(({ x, y }) => walkers.add(spriteAt(level, x, y), options)), level];
  };
  const at = ({ unit: { x, y } }) => ({ x, y });
  return JSON.parse(JSON.stringify([fromThem, compile(ours)({ ...stage, map, begin, at })]));
}

async function both(rows, theirs, ours, more = {}) {
  return inScene(playBoth, { rows, theirs: `${theirs}`, ours: `${ours}`, ...more });
}

async function expectAlike(expected, ...trial) {
  expect(await both(...trial)).toEqual([expected, expected]);
}

/** The cells that `a` passes on its way to (3, 0). */
const theirWay = ({ engine, run }) => {
  const cells = [];
  engine.positionChangeStarted().subscribe(({ enterTile: { x, y } }) => cells.push(`${x}${y}`));
  engine.moveTo('a', { x: 3, y: 0 }, { algorithm: 'A_STAR', considerCosts: true });
  run(4000);
  return cells.join(' ');
};
const ourWay = (options) => `(stage) => {
  const { map, begin, run, fromTilemap } = stage;
  const level = fromTilemap(map);
  const [a] = begin((${options})({ ...stage, level }));
  const cells = [];
  a.sprite.on('step', ({ unit: { x, y } }) => cells.push('' + x + y));
  a.goTo({ x: 3, y: 0 });
  run(4000);
  return cells.join(' ');
}`;
const ROUND = '01 11 21 31 30';

testEachRow('Grid Engine', {
  'gridEngine.create(map, { characters })': () =>
    expectAlike(
      '10 20 30',
      ['a...'],
      theirWay,
      ourWay(() => ({})),
    ),

  'The property ge_collide': () => {
    const options = ({ map }) => void map.layers[0].tilemapLayer.setCollisionByProperty({ ge_collide: true });
    return expectAlike(ROUND, ['a~~.', '....'], theirWay, ourWay(options), { properties: { ge_collide: true } });
  },

  'The property ge_cost': () => {
    const options = ({ map, fromTilemap }) => ({
      level: fromTilemap(map, { tileCost: (tile) => tile.properties.ge_cost }),
    });
    return expectAlike(ROUND, ['a~~.', '....'], theirWay, ourWay(options), { properties: { ge_cost: 9 } });
  },

  'numberOfDirections: 8': () => {
    const options = ({ level, Crowd, Pathfinder }) => ({
      level,
      crowd: new Crowd(new Pathfinder(level.grid, { diagonals: 'always' })),
    });
    return expectAlike('11 21 30', ['a##.', '#..#'], theirWay, ourWay(options), { config: { numberOfDirections: 8 } });
  },

  'moveTo(id, cell), getPosition(id)': () =>
    expectAlike(
      { x: 2, y: 0 },
      ['a#.', '...'],
      ({ engine, run }) => [engine.moveTo('a', { x: 2, y: 0 }), run(2000), engine.getPosition('a')].at(-1),
      ({ begin, run, at }, [a] = begin()) => [a.goTo({ x: 2, y: 0 }), run(2000), at(a)].at(-1),
    ),

  'follow(id, otherId, { distance: 1 })': () =>
    expectAlike(
      { x: 5, y: 0 },
      ['a.b.....'],
      ({ engine, run }) => {
        engine.follow('a', 'b', { distance: 1 });
        engine.moveTo('b', { x: 7, y: 0 });
        run(4000);
        return engine.getPosition('a');
      },
      ({ begin, run, at }) => {
        const [a, b] = begin();
        b.sprite.on('step', () => a.goTo(b.unit, { within: 2 }));
        b.goTo({ x: 7, y: 0 });
        run(4000);
        return at(a);
      },
    ),

  'setSpeed(id, speed), stopMovement(id)': () =>
    expectAlike(
      { x: 3, y: 0 },
      ['a.......'],
      ({ engine, run }) => {
        engine.setSpeed('a', 2);
        engine.moveTo('a', { x: 7, y: 0 });
        run(1250);
        engine.stopMovement('a');
        run(2000);
        return engine.getPosition('a');
      },
      ({ begin, run, at }) => {
        const [a] = begin();
        a.speed = 2;
        a.goTo({ x: 7, y: 0 });
        run(1250);
        a.stop();
        run(2000);
        return at(a);
      },
    ),

  'getFacingDirection(id), isMoving(id)': () =>
    expectAlike(
      ['left true', 'up false'],
      ['.#', '.a'],
      ({ engine, run }) => {
        engine.moveTo('a', { x: 0, y: 0 });
        return [100, 1000].map((ms) => run(ms) ?? `${engine.getFacingDirection('a')} ${engine.isMoving('a')}`);
      },
      ({ begin, run }) => {
        const [a] = begin();
        a.goTo({ x: 0, y: 0 });
        return [100, 1000].map((ms) => run(ms) ?? `${a.facing} ${a.isWalking}`);
      },
    ),

  'positionChangeStarted(), movementStopped()': () =>
    expectAlike(
      ['step', 'step', 'rest'],
      ['a..'],
      ({ engine, run }) => {
        const events = [];
        engine.positionChangeStarted().subscribe(() => events.push('step'));
        engine.movementStopped().subscribe(() => events.push('rest'));
        engine.moveTo('a', { x: 2, y: 0 });
        run(1000);
        return events;
      },
      ({ begin, run }) => {
        const events = [];
        const [a] = begin();
        for (const name of ['step', 'rest']) a.sprite.on(name, () => events.push(name));
        a.goTo({ x: 2, y: 0 });
        run(1000);
        return events;
      },
    ),

  async 'Two characters meet in a corridor'() {
    const [theirs, ours] = await both(
      ['..####..', 'a......b', '..####..'],
      ({ engine, run }) => {
        engine.moveTo('a', { x: 7, y: 0 });
        engine.moveTo('b', { x: 0, y: 0 });
        run(20_000);
        return ['a', 'b'].map((id) => engine.getPosition(id).x);
      },
      ({ begin, run }) => {
        const [a, b] = begin();
        a.goTo({ x: 7, y: 0 });
        b.goTo({ x: 0, y: 0 });
        run(20_000);
        return [a.unit.x, b.unit.x];
      },
    );
    expect([theirs, ours]).toEqual([
      [3, 4],
      [7, 0],
    ]);
  },

  async 'An idle character is in the way'() {
    const rows = ['a.b.', '##.#'];
    expect(
      await both(
        rows,
        theirWay,
        ourWay(() => ({})),
      ),
    ).toEqual(['', '10 20 30']);
    const [, holding] = await both(
      rows,
      theirWay,
      ourWay(() => ({ idle: 'hold' })),
    );
    expect(holding).not.toContain('20');
  },

  async 'A cell has no tile'() {
    const rows = ['a  .', '....'];
    expect(
      await both(
        rows,
        theirWay,
        ourWay(() => ({})),
      ),
    ).toEqual([ROUND, '10 20 30']);
    const walled = ({ level, WALL }) => {
      for (const x of [1, 2]) level.grid.setCost({ x, y: 0 }, WALL);
      return { level };
    };
    await expectAlike(ROUND, rows, theirWay, ourWay(walled));
  },

  async 'A tile changes'() {
    const seen = await both(
      ['a.'],
      ({ engine, map }) => {
        map.getTileAt(1, 0).properties.ge_collide = true;
        return engine.isTileBlocked({ x: 1, y: 0 });
      },
      ({ begin, map, WALL }) => {
        const [, level] = begin();
        map.getTileAt(1, 0).setCollision(true);
        return [() => {}, level.sync].map((act) => act() ?? level.grid.getCost({ x: 1, y: 0 }) === WALL);
      },
    );
    expect(seen).toEqual([true, [false, true]]);
  },
});

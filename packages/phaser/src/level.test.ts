import { expect, test } from 'vitest';
import { usePhaser } from './testing/browser.ts';

const inScene = usePhaser();

test('walls follow Phaser’s collisions, and the dearest layer gives the cost', async () => {
  const grids = await inScene(({ load, fromTilemap, rowsOf, WALL }) => {
    const map = load({ ground: ['.~% ', '#.~.'], things: [' %~ ', '~  #'] });
    const tileCost = (tile) => (tile.properties.collides ? 9 : tile.index === 3 ? WALL : undefined);
    const before = [
      {},
      { layers: ['things'] },
      { layers: [0] },
      { layers: [map.layers[1].tilemapLayer] },
      { tileCost },
    ];
    const read = before.map((options) => rowsOf(fromTilemap(map, options)));
    map.setCollision(1, true, true, 'ground');
    map.getTileAt(3, 0, true, 'ground').setCollision(true, false, false, false);
    return [...read, rowsOf(fromTilemap(map))];
  });
  expect(grids).toEqual([
    ['1551', '#15#'],
    ['1251', '511#'],
    ['1521', '#151'],
    ['1251', '511#'],
    ['1##1', '#1#9'],
    ['#55#', '##5#'],
  ]);
});

test('a map made from an array works, with costs set on its tiles', async () => {
  const rows = await inScene(({ scene, fromTilemap, rowsOf }) => {
    const map = scene.make.tilemap({ data: [[0, 1, -1, 0]], tileWidth: 8, tileHeight: 8, insertNull: true });
    map.createLayer(0, map.addTilesetImage('__DEFAULT')).setCollision(1);
    map.getTileAt(3, 0).properties.cost = '7';
    return rowsOf(fromTilemap(map));
  });
  expect(rows).toEqual(['1#17']);
});

test('sync takes in changed tiles, not the properties that Phaser leaves behind, and keeps the game’s edits', async () => {
  const rows = await inScene(({ load, fromTilemap, rowsOf }) => {
    const map = load({ ground: ['~~.#...'] });
    map.putTileAt(1, 0, 0);
    const level = fromTilemap(map);
    const seen = [rowsOf(level)];
    level.grid.setCost({ x: 6, y: 0 }, 8);
    map.putTileAt(4, 1, 0);
    map.putTileAt(3, 2, 0);
    map.removeTileAt(3, 0);
    map.getTileAt(4, 0).setCollision(true);
    map.getTileAt(5, 0).properties.cost = 5;
    level.sync();
    seen.push(rowsOf(level));
    map.putTileAt(4, 5, 0);
    level.sync();
    return [...seen, rowsOf(level)].flat();
  });
  expect(rows).toEqual(['151#111', '1251#58', '1251#28']);
});

test('layers that lie apart are lined up, drawn or not', async () => {
  const grids = await inScene(({ load, fromTilemap, rowsOf }) => {
    const map = load({
      small: { rows: ['#~'], offsetx: 40, offsety: 17 },
      ground: ['....', '....'],
      marks: { rows: ['#   ', '   #'], offsetx: 20, isHidden: true },
    });
    const apart = rowsOf(fromTilemap(map));
    map.layers[1].tilemapLayer.setPosition(100, 50).setScale(3);
    const level = fromTilemap(map, { layers: ['marks'] });
    return [apart, rowsOf(level), level.cellToPixel({ x: 1, y: 0 })];
  });
  expect(grids).toEqual([['1#11', '11#5'], ['1#11', '1111'], { x: 190, y: 80 }]);
});

const hexagonal = (staggeraxis, staggerindex) => ({
  orientation: 'hexagonal',
  staggeraxis,
  staggerindex,
  hexsidelength: 10,
});
const DIAMOND = [20, 0, 40, 15, 20, 30, 0, 15];
const POINTED = [20, 0, 40, 10, 40, 20, 20, 30, 0, 20, 0, 10];
const FLAT = [15, 0, 25, 0, 40, 15, 25, 30, 15, 30, 0, 15];

test.each([
  ['orthogonal', {}, [0, 0, 40, 0, 40, 30, 0, 30], 4],
  ['isometric', { orientation: 'isometric' }, DIAMOND, 4],
  ['staggered', { orientation: 'staggered', staggeraxis: 'y', staggerindex: 'odd' }, DIAMOND, 4],
  ['odd-r', hexagonal('y', 'odd'), POINTED, 6],
  ['even-r', hexagonal('y', 'even'), POINTED, 6],
  ['odd-q', hexagonal('x', 'odd'), FLAT, 6],
  ['even-q', hexagonal('x', 'even'), FLAT, 6],
])('on a moved and scaled %s map, cells and neighbours are as Phaser draws them', async (_, fields, outline, sides) => {
  const seen = await inScene(
    ({ scene, load, run, fromTilemap, colourAt, Pathfinder }, { fields, outline }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 30 });
      const context = canvas.getContext('2d');
      context.fillStyle = 'white';
      context.fill(new Path2D(`M${outline.join(' ')}z`));
      const map = load({ ground: Array(4).fill('    ') }, { ...fields, tilewidth: 40, tileheight: 30 }, canvas);
      const level = fromTilemap(map);
      const layer = map.layers[0].tilemapLayer.setPosition(130, 25).setScale(1.25, 2).setSkipCull(true);
      layer.setScrollFactor(0.5);
      scene.cameras.main.setScroll(20, 10);
      const finder = new Pathfinder(level.grid);
      return [1, 2].map((at) => {
        const cell = { x: at, y: at };
        layer.forEachTile((tile) => Object.assign(tile, { index: tile.x === at && tile.y === at ? 1 : -1 }));
        run(20, 20);
        const counts = { lit: 0, wrong: 0 };
        const touching = new Set();
        const isCell = (x, y) => JSON.stringify(level.pixelToCell({ x, y })) === JSON.stringify(cell);
        const centre = level.cellToPixel(cell);
        const middle = { x: 0, y: 0 };
        for (let y = 0.5; y < 300; y++) {
          for (let x = 0.5; x < 400; x++) {
            const [worldX, worldY] = [x + 20, y + 10];
            if (Math.hypot(worldX - centre.x, worldY - centre.y) > 60) continue;
            const [light] = colourAt({ x, y });
            if (light > 127) {
              counts.lit++;
              middle.x += worldX;
              middle.y += worldY;
            }
            if (light > 250 ? !isCell(worldX, worldY) : light < 5 && isCell(worldX, worldY)) counts.wrong++;
          }
        }
        // Just across the middle of each side of the outline lies a neighbour.
        for (let corner = 0; corner < outline.length; corner += 2) {
          const across = (axis, half) =>
            0.55 * (outline[corner + axis] + outline[(corner + 2 + axis) % outline.length] - 2 * half);
          const { x, y } = level.pixelToCell({ x: centre.x + 1.25 * across(0, 20), y: centre.y + 2 * across(1, 15) });
          touching.add(finder.costAlong([cell, { x, y }]) === 1 ? `${x},${y}` : 'no step');
        }
        const offCentre = Math.hypot(middle.x / counts.lit - centre.x, middle.y / counts.lit - centre.y);
        const steps = finder.reach(cell, 1).cells.length - 1;
        return {
          isDrawn: counts.lit > 1000,
          wrong: counts.wrong,
          isCentred: offCentre < 1,
          steps,
          touching: [...touching],
        };
      });
    },
    { fields, outline },
  );
  for (const { touching, ...rest } of seen) {
    expect(rest).toEqual({ isDrawn: true, wrong: 0, isCentred: true, steps: sides });
    expect(touching.filter((cell) => cell !== 'no step')).toHaveLength(sides);
  }
});

test('bad input names its cause, and a sync that throws changes nothing', async () => {
  const [rows, ...errors] = await inScene(({ load, fromTilemap, errorOf, rowsOf }) => {
    const map = load({ ground: ['..'], walls: [' #'] });
    const level = fromTilemap(map);
    map.removeTileAt(1, 0, true, true, 'walls');
    map.putTileAt(1, 0, 0, true, 'walls').properties.cost = 0;
    const errors = [
      errorOf(level.sync),
      errorOf(() => fromTilemap(map.layers[0].tilemapLayer)),
      errorOf(() => fromTilemap(map, { layers: ['Walls'] })),
      errorOf(() => fromTilemap(map, { layer: 'walls' })),
    ];
    map.getTileAt(0, 0, true, 'walls').properties.cost = 3;
    map.layers[1].tilemapLayer.setScale(2);
    return [rowsOf(level), ...errors, errorOf(level.sync)];
  });
  expect(rows).toEqual(['1#']);
  expect(errors).toEqual(
    [
      'invalid-cost: The tile at 0, 0 of layer "walls" costs 0',
      'needs a Tilemap',
      'no layer Walls. It has ground, walls',
      'no option "layer"',
      'differ in scale',
    ].map((cause) => expect.stringContaining(cause)),
  );
});

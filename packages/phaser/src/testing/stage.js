// Loaded by the tests' page: a real game whose frames the test steps by hand.
import * as core from '@gridquest/core';
import * as crowds from '@gridquest/core/crowd';
import * as adapter from '@gridquest/phaser';

/** The tileset, by index from 1. A space is no tile. */
const SYMBOLS = ' .#~%';
const PROPERTIES = { 1: { collides: true }, 2: { cost: 5 }, 3: { cost: 2 } };

export async function play(body, given) {
  const scene = await new Promise((resolve) => {
    const create = function () {
      resolve(this);
    };
    const { Game, CANVAS } = window.Phaser;
    new Game({ type: CANVAS, width: 400, height: 300, banner: false, audio: { noAudio: true }, scene: { create } });
  });
  const { game } = scene;
  game.loop.stop();
  let now = 0;

  /** Runs frames of `delta` ms for a time, and calls `each` after every one. Only the last is drawn. */
  const run = (ms, delta = 1000 / 60, each = undefined) => {
    for (let frames = Math.round(ms / delta); frames > 0; frames--) {
      now += delta;
      game[frames === 1 ? 'step' : 'headlessStep'](now, delta);
      each?.();
    }
  };

  /** Loads a map as Tiled saves it. Each layer is rows of symbols, or `{ rows, ...fields }`. */
  const load = (layers, fields = {}, canvas = undefined) => {
    const { tilewidth = 20, tileheight = 20 } = fields;
    const image =
      canvas ?? Object.assign(document.createElement('canvas'), { width: 4 * tilewidth, height: tileheight });
    const key = `map ${scene.cache.tilemap.getKeys().length}`;
    scene.textures.addCanvas(key, image);
    const tiles = Object.entries(PROPERTIES).map(([id, properties]) => ({
      id: Number(id),
      properties: Object.entries(properties).map(([name, value]) => ({ name, value })),
    }));
    const tileLayers = Object.entries(layers).map(([name, layer]) => {
      const { rows, ...rest } = Array.isArray(layer) ? { rows: layer } : layer;
      const data = [...rows.join('')].map((symbol) => SYMBOLS.indexOf(symbol));
      const size = { width: rows[0].length, height: rows.length };
      return { type: 'tilelayer', name, x: 0, y: 0, opacity: 1, visible: true, data, ...size, ...rest };
    });
    const sheet = { imagewidth: image.width, imageheight: image.height, margin: 0, spacing: 0 };
    const data = {
      version: '1.10',
      orientation: 'orthogonal',
      width: tileLayers[0].width,
      height: tileLayers[0].height,
      tilewidth,
      tileheight,
      layers: tileLayers,
      tilesets: [{ name: key, image: key, firstgid: 1, tilewidth, tileheight, tiles, ...sheet }],
      ...fields,
    };
    scene.cache.tilemap.add(key, { format: window.Phaser.Tilemaps.Formats.TILED_JSON, data });
    const map = scene.make.tilemap({ key });
    const tileset = map.addTilesetImage(key);
    for (const { name, isHidden } of tileLayers) {
      if (!isHidden) map.createLayer(name, tileset);
      map.setCollisionByProperty({ collides: true }, true, true, name);
    }
    return map;
  };

  const rowsOf = ({ grid }) =>
    grid.toRows().map((row) => row.map((cost) => (cost === core.WALL ? '#' : cost)).join(''));
  const colourAt = ({ x, y }) => [...game.context.getImageData(Math.floor(x), Math.floor(y), 1, 1).data].slice(0, 3);
  const spriteAt = (level, x, y) => {
    const centre = level.cellToPixel({ x, y });
    return scene.add.sprite(centre.x, centre.y);
  };
  const errorOf = (attempt) => {
    try {
      attempt();
      return 'none';
    } catch (error) {
      return `${error.code}: ${error.message}`;
    }
  };
  try {
    return await body({ ...core, ...crowds, ...adapter, scene, run, load, rowsOf, colourAt, spriteAt, errorOf }, given);
  } finally {
    game.destroy(true);
    game.step(now, 0);
  }
}

import { deflateSync, gzipSync } from 'node:zlib';

export const [PLAIN, MUD, ROCK, ROAD] = [1, 2, 3, 4];

export const TILESET = {
  type: 'tileset',
  name: 'land',
  tiles: [
    { id: 1, type: 'mud', properties: [{ name: 'cost', type: 'int', value: 5 }] },
    { id: 2, class: 'rock', properties: [{ name: 'collides', type: 'bool', value: true }] },
    { id: 3, properties: [{ name: 'cost', type: 'float', value: 0.5 }] },
  ],
};

export const TILESET_XML = `name="land">
  <tile id="1" type="mud"><properties><property name="cost" type="int" value="5"/></properties></tile>
  <tile id="2" class="rock"><properties><property name="collides" type="bool" value="true"/></properties></tile>
  <tile id="3"><properties><property name="cost" type="float" value="0.5"/></properties></tile>
</tileset>`;

export function tileLayer(name: string, rows: number[][], extra: object = {}): object {
  return { type: 'tilelayer', name, width: rows[0]!.length, height: rows.length, data: rows.flat(), ...extra };
}

export function tiledJson(width: number, height: number, layers: object[], extra: object = {}): object {
  const tilesets = [{ firstgid: 1, ...TILESET }];
  return {
    type: 'map',
    orientation: 'orthogonal',
    width,
    height,
    tilewidth: 16,
    tileheight: 8,
    tilesets,
    layers,
    ...extra,
  };
}

export function tmx(width: number, height: number, layers: string, attributes = ''): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="16" tileheight="8" ${attributes}>
<tileset firstgid="1" ${TILESET_XML}
${layers}
</map>`;
}

export const COMPRESSIONS = ['', 'gzip', 'zlib', 'zstd'] as const;

export function base64Tiles(gids: number[], compression: (typeof COMPRESSIONS)[number]): string {
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);
  const pack = { '': () => bytes, gzip: gzipSync, zlib: deflateSync, zstd: storedZstd }[compression];
  return pack(bytes).toString('base64');
}

/** A Zstandard frame of one block that is stored as it is. */
function storedZstd(bytes: Buffer): Buffer {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58, 0, 0, 0]);
  header.writeUIntLE(bytes.length * 8 + 1, 6, 3);
  return Buffer.concat([header, bytes]);
}

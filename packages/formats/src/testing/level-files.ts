import { crc32, deflateSync } from 'node:zlib';

export function pngChunk(name: string, data: Uint8Array | number[] = []): Buffer {
  const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(body), chunk.length - 4);
  return chunk;
}

/** A PNG file around rows that are already filtered. */
export function pngFile(
  width: number,
  height: number,
  rows: Uint8Array,
  layout = [8, 0, 0, 0, 0],
  chunks = [],
): Buffer {
  const header = Buffer.from([...Buffer.alloc(8), ...layout]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const packed = deflateSync(rows);
  const halves = [packed.subarray(0, 5), packed.subarray(5)].map((half) => pngChunk('IDAT', half));
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([signature, pngChunk('IHDR', header), ...chunks, ...halves, pngChunk('IEND')]);
}

const PASS_OF_PIXEL = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

/** Encodes `pixels[y][x]`, each a list of samples. The rows take the five filters in turn. */
export function png(pixels: number[][][], { depth = 8, colourType = 0, interlaced = false, chunks = [] } = {}): Buffer {
  const passes = interlaced
    ? [...'1234567'].map((pass) => pixels.map((row, y) => row.filter((_, x) => PASS_OF_PIXEL[y % 8][x % 8] === pass)))
    : [pixels];
  const back = Math.ceil((depth * pixels[0][0].length) / 8);
  const bytes = passes.flatMap((pass) => {
    const rows = pass
      .filter((row) => row.length > 0)
      .map((row) => row.flat().map((sample) => sample.toString(2).padStart(depth, '0')))
      .map((bits) => bits.join('').match(/.{1,8}/g))
      .map((octets) => octets.map((octet) => Number.parseInt(octet.padEnd(8, '0'), 2)));
    return rows.flatMap((row, y) => {
      const filter = (y + row.length) % 5;
      const filtered = row.map((byte, at) => {
        const [a, b, c] = [row[at - back] ?? 0, rows[y - 1]?.[at] ?? 0, rows[y - 1]?.[at - back] ?? 0];
        const [nearest] = [a, b, c].sort((p, q) => Math.abs(a + b - c - p) - Math.abs(a + b - c - q));
        return byte - [0, a, b, (a + b) >> 1, nearest][filter];
      });
      return [filter, ...filtered];
    });
  });
  return pngFile(pixels[0].length, pixels.length, Buffer.from(bytes), [depth, colourType, 0, 0, +interlaced], chunks);
}

export const greyPng = (rows: number[][]): Buffer => png(rows.map((row) => row.map((grey) => [grey])));

export const [STONE, WATER, DIRT] = [1, 2, 3];

export function intGrid(name: string, rows: number[][], extra: object = {}): object {
  const size = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: 16 };
  return { __identifier: name, __type: 'IntGrid', ...size, layerDefUid: 1, intGridCsv: rows.flat(), ...extra };
}

export function entities(list: object[], extra: object = {}): object {
  const entityInstances = list.map((entity) => ({ width: 16, height: 16, __pivot: [0, 0], ...entity }));
  return intGrid('Things', [[0]], { __type: 'Entities', layerDefUid: 2, intGridCsv: [], entityInstances, ...extra });
}

export function ldtkLevel(name: string, layerInstances: object[] | null, extra: object = {}): object {
  return { identifier: name, iid: `iid-${name}`, uid: name.length, layerInstances, ...extra };
}

export function ldtkProject(levels: object[], extra: object = {}): object {
  const intGridValues = [
    { value: STONE, identifier: 'Wall', groupUid: 0 },
    { value: WATER, identifier: 'water', groupUid: 0 },
    { value: DIRT, identifier: null, groupUid: 0 },
    { value: 7, identifier: 'brick', groupUid: 1 },
  ];
  const layers = [{ uid: 1, intGridValues, intGridValuesGroups: [{ uid: 1, identifier: 'Solids' }] }];
  return { jsonVersion: '1.5.3', defs: { layers, entities: [{ identifier: 'Door' }] }, levels, worlds: [], ...extra };
}

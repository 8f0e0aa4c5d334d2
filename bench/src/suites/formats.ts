// Reading time and peak memory of each format at two sizes, ten times apart. Each reading has a process of its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { WALL } from '@gridquest/core';
import { readGrid } from '@gridquest/formats';
import { printAim, printTable } from '../report.ts';

const WIDTH = 1001;
const HEIGHTS = [401, 4011] as const;

/** Posts and a border as a line-drawn maze has them, with a third of the places between them walled. */
function isWall(x: number, y: number, height: number): boolean {
  if (x === 0 || y === 0 || x === WIDTH - 1 || y === height - 1) return true;
  return (x + y) % 2 === 0 ? x % 2 === 0 : Math.imul(x * 7919 + y, y * 104_729 + x) % 3 === 0;
}

function cells<Cell>(height: number, wall: Cell, floor: Cell): Cell[][] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => (isWall(x, y, height) ? wall : floor)),
  );
}

function drawn(height: number, [wall, floor, start = floor, end = floor]: string, separator: string): string {
  const rows = cells(height, wall, floor);
  rows[1]![1] = start;
  rows[height - 2]![WIDTH - 2] = end;
  return rows.map((row) => row.join(separator)).join('\n');
}

function lineDrawn(height: number): string {
  const stroke = (wall: boolean, x: number, y: number): string =>
    x % 2 ? (wall ? '--' : '  ') : wall ? '+|'[y % 2]! : ' ';
  return cells(height, true, false)
    .map((row, y) => row.map((wall, x) => stroke(wall, x, y)).join(''))
    .join('\n');
}

function tmx(height: number, attributes: string, encode: (gids: number[]) => string): string {
  const tileset =
    '<tileset firstgid="1"><tile id="0"><properties><property name="collides" value="true"/></properties></tile></tileset>';
  const layer = `<layer><data ${attributes}>${encode(cells(height, 1, 2).flat())}</data></layer>`;
  return `<map width="${WIDTH}" height="${height}" tilewidth="8" tileheight="8">${tileset}${layer}</map>`;
}

function tiledJson(height: number): string {
  const tilesets = [{ firstgid: 1, tiles: [{ id: 0, properties: [{ name: 'collides', value: true }] }] }];
  const layers = [{ type: 'tilelayer', data: cells(height, 1, 2).flat() }];
  return JSON.stringify({ width: WIDTH, height, tilewidth: 8, tileheight: 8, tilesets, layers });
}

const FILES: Record<string, (height: number) => string> = {
  'Maze text': (height) => drawn(height, '#.SE', ' '),
  'Spaces as floor': (height) => drawn(height, '# AB', ''),
  'Line-drawn': lineDrawn,
  CSV: (height) => drawn(height, '#7', ','),
  Digits: (height) => drawn(height, '#7', ''),
  'JSON rows': (height) => JSON.stringify(cells(height, null, 7)),
  'Moving AI': (height) => `type octile\nheight ${height}\nwidth ${WIDTH}\nmap\n${drawn(height, '@.', '')}`,
  'Tiled JSON': tiledJson,
  'TMX, CSV': (height) => tmx(height, 'encoding="csv"', (gids) => gids.join()),
  'TMX, zlib': (height) =>
    tmx(height, 'encoding="base64" compression="zlib"', (gids) =>
      deflateSync(Uint32Array.from(gids)).toString('base64'),
    ),
};

interface Figures {
  readonly milliseconds: number;
  readonly megabytes: number;
}

function measureHere(path: string, height: number): Figures {
  const bytes = readFileSync(path);
  const [memory, time] = [process.memoryUsage.rss(), process.cpuUsage()];
  const { grid } = readGrid(bytes);
  const { user, system } = process.cpuUsage(time);
  const figures = {
    milliseconds: (user + system) / 1000,
    megabytes: (process.resourceUsage().maxRSS * 1024 - memory) / 1e6,
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if ((grid.getCost({ x, y }) === WALL) !== isWall(x, y, height)) throw new Error(`Cell ${x}, ${y} was misread.`);
    }
  }
  return figures;
}

function compareSizes(): void {
  const folder = mkdtempSync(join(tmpdir(), 'gridquest-formats-'));
  const path = join(folder, 'map');
  try {
    const rows = Object.entries(FILES).map(([name, write]) => {
      const [small, large] = HEIGHTS.map((height): Figures => {
        writeFileSync(path, write(height));
        // The shell starts a fresh process, whose peak does not begin at this one's.
        const command = ['-c', '"$@"; exit', 'sh', process.execPath, fileURLToPath(import.meta.url), path, `${height}`];
        return JSON.parse(execFileSync('sh', command, { encoding: 'utf8' }));
      }) as [Figures, Figures];
      const [time, memory] = [large.milliseconds / small.milliseconds, large.megabytes / small.megabytes];
      return [name, small.milliseconds, large.milliseconds, time, small.megabytes, large.megabytes, memory] as const;
    });
    const header = ['Format', 'CPU ms, small', 'CPU ms, large', 'Growth', 'Peak MB, small', 'Peak MB, large', 'Growth'];
    printTable('Reading 0.4 and 4 million cells', [header, ...rows]);
    printAim('\nMost growth in time', Math.max(...rows.map((row) => row[3])), { atMost: 12 });
    printAim('Most growth in memory', Math.max(...rows.map((row) => row[6])), { atMost: 12 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [path, height] = process.argv.slice(2);
if (height) console.log(JSON.stringify(measureHere(path!, Number(height))));
else compareSizes();

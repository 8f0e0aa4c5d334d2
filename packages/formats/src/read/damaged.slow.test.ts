import { readdirSync, readFileSync } from 'node:fs';
import { GridquestError } from '@gridquest/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAP_FORMATS, readGrid, readMap, readQueries, readTiled, solveMap } from '../index.ts';
import { base64Tiles, COMPRESSIONS, TILESET, tiledJson, tileLayer, tmx } from '../testing/tiled-files.ts';

const MAPS = new URL('../../../../fixtures/cases/maps/', import.meta.url);

const LEVEL = tiledJson(
  2,
  2,
  [
    {
      type: 'group',
      name: 'all',
      layers: [
        tileLayer('ground', [
          [1, 2],
          [3, 4],
        ]),
      ],
    },
    { type: 'tilelayer', encoding: 'base64', chunks: [{ x: 0, y: 0, width: 1, height: 1, data: 'AQAAAA==' }] },
    { type: 'objectgroup', name: 'marks', objects: [{ name: 'start', gid: 1, x: 1, y: 1 }, { template: 'a.tj' }] },
  ],
  { infinite: true },
);

const FILES = [
  ...readdirSync(MAPS).map((name) => readFileSync(new URL(name, MAPS))),
  ...[
    JSON.stringify(LEVEL),
    ...COMPRESSIONS.map((kind) =>
      tmx(2, 1, `<layer><data encoding="base64" compression="${kind}">${base64Tiles([1, 2], kind)}</data></layer>`),
    ),
    '{"version":1,"start":{"x":0,"y":0},"ends":[{"x":1,"y":1}],"rows":[[1,"#"],[2.5,3]]}',
    '["S .", ". E"]',
    'type octile\nheight 2\nwidth 2\nmap\n.@\n..\n',
    ',a,b\n1,"2,5",3\n2,4,5\n',
    'version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t1.41\n',
    'sx,sy,gx,gy,cost\n0,0,1,1,2\n',
  ].map((text) => Buffer.from(text)),
];

/** Work either succeeds or throws a GridquestError whose message is short and safe to print. */
function expectOrderly(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof GridquestError)) throw error;
    expect(error.message).toMatch(/^\P{Cc}{10,1500}$/u);
    expect(error.message).not.toMatch(/undefined|\[object/);
  }
}

const scrap = fc.oneof(
  fc.constantFrom(...'\n\n ,;\t"|+-#.09SEAB%[]{}<>&\x1b', ''),
  fc.string({ unit: 'binary', maxLength: 2 }),
);
const edit = fc.record({ at: fc.nat(), removed: fc.oneof(fc.nat(2), fc.nat(60)), added: scrap });
const options = fc.oneof(
  fc.constant({}),
  fc.record(
    { format: fc.constantFrom(...MAP_FORMATS), legend: fc.constantFrom('X=wall,O=2', 'blank=1'), wall: fc.nat(1) },
    { requiredKeys: [] },
  ),
);

test('a damaged file is read or refused, and never crashes', () => {
  const square = readGrid('1,1\n1,1');
  fc.assert(
    fc.property(fc.constantFrom(...FILES), fc.array(edit, { maxLength: 4 }), options, (file, edits, chosen) => {
      const bytes = edits.reduce((before, { at, removed, added }) => {
        const cut = at % (before.length + 1);
        return Buffer.concat([before.subarray(0, cut), Buffer.from(added), before.subarray(cut + removed)]);
      }, file);
      expectOrderly(() => solveMap(readMap(bytes, { ...chosen, maxCells: 10_000 })));
      expectOrderly(() => readGrid(bytes, { ...chosen, maxCells: 10_000 }));
      expectOrderly(() => readQueries(bytes, square));
    }),
    { seed: 6, numRuns: 6000 },
  );
});

test('any value in any field of a Tiled map is read or refused', () => {
  const fieldsOf = (node: unknown): [object, string][] =>
    typeof node === 'object' && node
      ? Object.entries(node).flatMap(([key, child]) => [[node, key], ...fieldsOf(child)])
      : [];
  const value = fc.oneof(
    fc.constantFrom(undefined, null, -1, 0, 0.5, 1e300, '', 'x', [], {}, [null], { toString: 1 }),
    fc.jsonValue({ maxDepth: 1 }),
  );
  fc.assert(
    fc.property(fc.nat(), value, fc.boolean(), (field, replacement, asWalls) => {
      const map = structuredClone(LEVEL);
      const fields = fieldsOf(map);
      const [owner, key] = fields[field % fields.length];
      owner[key] = replacement;
      expectOrderly(() =>
        readTiled(map, { maxCells: 10_000, loadFile: () => TILESET, wallLayers: asWalls ? ['all'] : [] }),
      );
    }),
    { seed: 6, numRuns: 3000 },
  );
});

test.each(
  FILES.filter((file) => /^(<\?xml|\{"|type octile)/.test(file.toString())).map((file) => file.toString().trim()),
)('a file that declares its end is refused wherever it is cut short (%#)', (text) => {
  for (let length = 0; length < text.length; length++)
    expect(() => readMap(text.slice(0, length))).toThrow(GridquestError);
});

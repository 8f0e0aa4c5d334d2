import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cases, MAPS, openMaze } from '../testing/cases.ts';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { CLASSIC, gridquest, gridquestJson, scratch } from '../testing/run.ts';
import { inTerminal } from '../testing/terminal.ts';

/** What the tables' descriptions of errors ask for. */
const ERRORS: Record<string, object> = {
  'no-start.txt': { code: 'no-start', message: expect.stringMatching(/no start/i) },
  'two-starts.txt': { code: 'several-starts', message: expect.stringMatching(/\(\d+, \d+\).*\(\d+, \d+\)/) },
  'unknown-symbol.txt': {
    code: 'unknown-symbol',
    message: expect.stringMatching(/(?=.*"\?")(?=.*line \d)(?=.*column \d)/i),
    line: expect.any(Number),
    column: expect.any(Number),
  },
  'short-row.txt': { code: 'ragged-rows', message: expect.stringMatching(/line 2 has 3 cells.* 4/i), line: 2 },
  'empty.txt': { code: 'empty-input', message: expect.stringMatching(/empty/) },
  'zeros-and-ones.csv': { code: 'ambiguous-input', message: expect.stringContaining('--wall') },
};

describe.each(['maze-text.tsv', 'other-maps.tsv'])('%s', (table) => {
  test.each(cases(table))('$file $flags gives $expected', async ({ file, flags, expected }) => {
    const args = ['solve', `${MAPS}/${file}`, ...flags.split(' ').filter(Boolean)];
    const words = await gridquestInProcess(args);
    const { code, json } = await gridquestJsonInProcess(args);
    expect(words.code).toBe(code);
    if (expected.startsWith('cost')) {
      const cost = expected.slice('cost '.length);
      expect([code, json.status, json.cost]).toEqual([0, 'found', expect.closeTo(Number(cost), 5)]);
      expect(words.stdout).toContain(`A path exists.\nCost: ${cost}\n`);
    } else if (expected === 'no path') {
      expect([code, json]).toEqual([1, { status: 'unreachable' }]);
      expect(words.stdout).toContain('No path exists.');
    } else {
      expect(json.error).toMatchObject(ERRORS[file]);
      expect(words).toEqual({ code: 2, stdout: '', stderr: `error: ${json.error.message}\n` });
    }
  });
});

describe('solve', () => {
  const solved = async (input: string, flags: string) => {
    const { code, json } = await gridquestJsonInProcess(['solve', '-', ...flags.split(' ').filter(Boolean)], { input });
    return { code, ...json, end: json.path?.at(-1) };
  };

  test('draws the classic maze with its route, cost and cells', async ({ expect }) => {
    const { code, stdout, stderr } = await gridquest(['solve', CLASSIC]);
    expect([code, stderr]).toEqual([0, '']);
    await expect(stdout).toMatchFileSnapshot('__snapshots__/classic.txt');
  });

  test("--json is the library's result and nothing more", async () => {
    const { stdout } = await gridquestInProcess(['solve', '-', '--json'], { input: 'S R\n# E' });
    expect(stdout).toBe('{"status":"found","cost":10,"path":[{"x":0,"y":0},{"x":1,"y":0},{"x":1,"y":1}]}\n');
  });

  test.each([
    ['S R .\n. . E', '--from 0,2 --to 1,0', { code: 0, cost: 2, end: { x: 0, y: 1 } }],
    ['S R .\n. . E', '--algorithm recursive', { code: 0, cost: 2 }],
    ['S R .\n. . E', '--algorithm recursive --diagonals always', { cost: expect.closeTo(Math.SQRT2) }],
    ['S R .\n. . E', '--blocked 1,0', { code: 0, cost: 11 }],
    ['S R .\n. . E', '--blocked 1,0 --blocked 0,1', { code: 1, status: 'unreachable' }],
    ['S . E . E', '--no-stop 0,2', { code: 0, end: { x: 4, y: 0 } }],
    ['S . # E', '--closest', { code: 1, status: 'partial', cost: 1, end: { x: 1, y: 0 } }],
    ['S . . . E', '--within 2', { code: 0, cost: 2, end: { x: 2, y: 0 } }],
    ['S . . # E', '--within 2 --to 0,3', { code: 0, cost: 1, end: { x: 1, y: 0 } }],
    ['S . . # E', '--closest --to 0,3', { code: 1, cost: 2, end: { x: 2, y: 0 } }],
    ['2,3,4,5', '--within 1 --count-start', { code: 0, cost: 9 }],
    [openMaze(9, 9), '--max-expansions 2', { code: 1, status: 'limit' }],
    ['S . E', '--blocked 4,0', { code: 2, error: { code: 'off-grid', message: expect.stringContaining('(4, 0)') } }],
    ['S # E', '--from 0,1', { code: 2, error: { code: 'on-wall' } }],
    ['S . E', '--algorithm recursive --fewest-turns', { code: 2, error: { code: 'conflicting-options' } }],
    ['1,2\n3,4', '--algorithm recursive', { code: 2, error: { code: 'conflicting-options' } }],
    ['12\n34', '--format maze', { code: 2 }],
  ])('%j with %s', async (input, flags, expected) => {
    expect(await solved(input, flags)).toMatchObject(expected);
  });

  test('--fewest-turns takes the straightest of the cheapest routes', async () => {
    const { path } = await solved('S...#\n.....\n.....\n#...E', '--fewest-turns');
    const turns = path.filter((_, at) => at > 1 && path[at].x !== path[at - 2].x && path[at].y !== path[at - 2].y);
    expect([path.length, turns.length]).toEqual([8, 2]);
  });

  test('a line-drawn maze also gives the steps between its own cells', async () => {
    const file = `${MAPS}/line-drawn.txt`;
    expect((await gridquestJsonInProcess(['solve', file])).json.cellSteps).toBe(5);
    expect((await gridquestInProcess(['solve', file])).stdout).toContain('10 steps (5 from room to room)');
  });

  test('a huge board and route are summed up, unless --full or --json asks for them', async () => {
    const input = openMaze(3, 9000);
    const { stdout } = await gridquestInProcess(['solve', '-'], { input });
    expect(stdout).toMatch(/3 rows by 9,000 columns.*Cost: 9000\n.*\(0, 0\).*8,986 more.*\(2, 8999\)\n$/s);
    expect(stdout.length).toBeLessThan(1000);
    expect((await gridquestInProcess(['solve', '-', '--full'], { input })).stdout.match(/\(\d+, \d+\)/g)).toHaveLength(
      9002,
    );
    expect((await solved(input, '')).path).toHaveLength(9002);
  });

  test('reach lists and draws what a budget gets to', async () => {
    const args = ['reach', '-', '--budget', '2', '--blocked', '1,1'];
    const input = 'S . . .\n. . R E';
    const { json } = await gridquestJson([...args, '--no-stop', '0,1'], { input });
    expect(json.cells.map(({ x, y, cost }) => `${y},${x}=${cost}`).sort()).toEqual(['0,0=0', '0,2=2', '1,0=1']);
    expect((await gridquest(args, { input })).stdout).toMatch(/\[0\] +\[1\] +\[2\] +\.\n1 +\[1\] +X +R +E\n\n4 cells/);
  });
});

test('a terminal gets colour, and a summary for a board wider than itself', async () => {
  const wide = inTerminal(['solve', CLASSIC]);
  await wide.ends();
  expect(wide.raw()).toContain('\x1b[32mA path exists.');
  const narrow = inTerminal(['solve', scratch()('wide.txt', openMaze(3, 50))], { env: { NO_COLOR: '1' } });
  expect((await narrow.ends()).screen).toContain('too large to draw');
  expect(narrow.raw()).not.toContain('\x1b[');
});

test('--out draws an SVG or a PNG, and nothing for bad input', async () => {
  const file = scratch();
  for (const name of ['route.svg', 'route.PNG']) {
    expect((await gridquestJson(['solve', CLASSIC, '--out', file(name)])).json.cost).toBe(20);
  }
  expect(readFileSync(file('route.svg'), 'utf8')).toMatch(/<svg.*<\/svg>/s);
  expect(readFileSync(file('route.PNG'), 'latin1')).toMatch(/^\x89PNG.*IEND/s);
  await gridquest(['solve', `${MAPS}/no-start.txt`, '--out', file('none.svg')]);
  expect(existsSync(file('none.svg'))).toBe(false);
  const { code, json } = await gridquestJson(['solve', CLASSIC, '--out', file('no/folder.svg')]);
  expect([code, json.error.code]).toEqual([2, 'unwritable-file']);
});

describe('a Tiled map', () => {
  function level(source: string) {
    const file = scratch();
    mkdirSync(file('levels'));
    file(
      'ground.tsx',
      '<tileset name="ground" tilecount="2"><tile id="1"><properties><property name="cost" type="int" value="7"/></properties></tile></tileset>',
    );
    const layer = (name: string, data: string) =>
      `<layer name="${name}" width="3" height="1"><data encoding="csv">${data}</data></layer>`;
    const map = `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="${source}"/>${layer('Ground', '1,2,1')}${layer('Fence', '0,1,0')}</map>`;
    return ['solve', file('levels/one.tmx', map), '--from', '0,0', '--to', '0,2'];
  }

  test("takes its tileset from disk, by a path from the map's own folder", async () => {
    const args = level('../ground.tsx');
    expect((await gridquestJsonInProcess(args)).json.cost).toBe(8);
    expect((await gridquestJsonInProcess([...args, '--layer', 'Fence', '--all-open'])).json.cost).toBe(2);
    expect((await gridquestJsonInProcess([...args, '--wall-layer', 'Fence'])).json.status).toBe('unreachable');
  });

  test.each([
    ['missing.tsx', /missing\.tsx.*no such file/],
    ['http://127.0.0.1/ground.tsx', /not a file on disk/],
    ['/dev/null', /not a file on disk/],
  ])('refuses the tileset %s', async (source, message) => {
    const { code, json } = await gridquestJsonInProcess(level(source));
    expect([code, json.error.message]).toEqual([2, expect.stringMatching(message)]);
  });
});

test('backtracking counts its calls, and says when it gives up', async () => {
  const args = ['solve', CLASSIC, '--algorithm', 'backtracking'];
  const { json } = await gridquestJsonInProcess(args);
  expect(json).toMatchObject({ status: 'found', cost: 20 });
  expect((await gridquestInProcess(args)).stdout).toContain(`Backtracking made ${json.calls} calls.`);
  expect(await gridquestInProcess([...args, '--max-expansions', '5'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('gave up after 5 calls'),
  });
});

import { formatHuntCode, startHunt } from '@gridquest/core/hunt';
import { describe, expect, test } from 'vitest';
import { cases } from '../testing/cases.ts';
import { gridquestInProcess, gridquestJsonInProcess } from '../testing/in-process.ts';
import { gridquest, gridquestJson } from '../testing/run.ts';
import { inTerminal, KEY } from '../testing/terminal.ts';

const CAVES = 'fixtures/cases/caves';

/** The hunt of the rules' sample board. */
const SAMPLE = ['hunt', '--code', formatHuntCode(startHunt({ height: 4, width: 4 }, { treasure: { x: 3, y: 1 } }))];

describe('the dialogue', () => {
  test('prints the classic board after each dig', async () => {
    const squares = [0, 2, 3, 1].flatMap((y) => [0, 1, 2, 3].map((x) => `${x} ${y}`));
    const { code, stdout } = await gridquestInProcess(SAMPLE, { input: squares.join('\r\n') });
    expect(code).toBe(0);
    expect(stdout.match(/^,~/gm)).toHaveLength(16);
    const rows = [';5:4;3:2;', ';4:3;2:1;', ';3:2;1:T;', ';4:3;2:1;'];
    expect(stdout).toContain(
      `,~,~,~,~,\n${rows.map((row) => `${row}\n\`~\`~\`~\`~\`\n`).join('')}Found it at (3, 1) in 16 digs.`,
    );
  });

  test('takes x and y on separate lines', async () => {
    const { json } = await gridquestJsonInProcess(SAMPLE, { input: '0\n1\n2 2\n3\n\n1\n' });
    expect(json.digs.map(({ x, y }) => `${x} ${y}`)).toEqual(['0 1', '2 2', '3 1']);
  });

  test('explains a repeated, off-board or mistyped dig, which costs nothing', async () => {
    const { json, stderr } = await gridquestJsonInProcess(SAMPLE, {
      input: '0 0\n0,0\n4 0\n-1 2\nhere\n1\n1 2 3\n1.5 2\n\n(3, 1)\n',
    });
    expect(stderr).toMatch(
      /already dug, and showed 4.*\(4, 0\) is off the board.*\(-1, 2\) is off.*"here" is not a square/s,
    );
    expect(stderr.match(/That cost nothing/g)).toHaveLength(7);
    const digs = [
      { x: 0, y: 0, distance: 4 },
      { x: 3, y: 1, distance: 0 },
    ];
    expect(json).toEqual({ digs, found: true, par: 3, hints: 0 });
  });

  test('asks for the height and the width that were not given, until they make sense', async () => {
    const { stdout } = await gridquestInProcess(['hunt', '--sly'], { input: 'tall\n0\n99999\n2\n3\n0 0\n' });
    expect(stdout).toMatch(/"tall" is not a height.*"0" is not.*limit.*Enter the width.*2 × 3.*\n,~,~,~,\n/s);
    const given = await gridquestInProcess(['hunt', '--height', '1'], { input: '1\n0 0\n' });
    expect(given.stdout).toMatch(/^Enter the width.*Found it at \(0, 0\) in 1 dig\. You made par/s);
  });

  test.each(['', '4\n', '4\n4\n', '4 4\n0 0\nquit\n1 1\n'])('ends cleanly with the input %j', async (input) => {
    const { code, stdout, stderr } = await gridquestInProcess(['hunt', '--sly'], { input });
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/No board was made|still hidden after (0 digs|1 dig)/);
  });

  test("reads digs in PowerShell's UTF-16", async () => {
    expect((await gridquestJson(SAMPLE, { input: Buffer.from('\ufeff0 0\r\n3 1\r\n', 'utf16le') })).json.found).toBe(
      true,
    );
  });

  test('shows a cave first, and refuses its stone', async () => {
    const { stdout } = await gridquestInProcess(['hunt', '--cave', `${CAVES}/tunnels-15.txt`], { input: '0 0' });
    expect(stdout).toMatch(/#.*Dig 1.*\(0, 0\) is stone/s);
  });

  test('a seed places the same treasure, and a game left half way goes on from its share code', async () => {
    const board = ['hunt', '--height', '30', '--width', '40', '--seed', 'monday'];
    const { digs } = (await gridquestJsonInProcess([...board, '--auto'])).json;
    const [first, ...rest] = digs.map(({ x, y }) => `${x} ${y}`);
    const code = /--code (\S+)/.exec((await gridquestInProcess(board, { input: first })).stdout)![1];
    expect((await gridquestJsonInProcess(['hunt', '--code', code], { input: rest.join('\n') })).json.digs).toEqual(
      digs,
    );
  });
});

describe('the solver', () => {
  test.each(cases('caves.tsv'))(
    '$file has par $par, which --auto makes against a sly treasure',
    async ({ file, par }) => {
      const board = ['--cave', `${CAVES}/${file}`, '--sly'];
      expect((await gridquestJsonInProcess(['par', ...board])).json).toEqual({ par: Number(par), proven: true });
      const { stdout } = await gridquestInProcess(['hunt', ...board, '--auto']);
      expect(stdout).toMatch(/Dig 1: \(\d+, \d+\)\. Its \d+ possible answers split the \d+ candidates/);
      expect(stdout).toContain(`Found in ${par} digs. Par is ${par}.`);
    },
  );

  test.each([
    [1, 1, 1],
    [1, 9, 2],
    [1000, 1000, 3],
  ])('an open board of %i × %i has par %i', async (height, width, par) => {
    const { stdout } = await gridquestInProcess(['par', '--height', `${height}`, '--width', `${width}`]);
    expect(stdout).toMatch(new RegExp(`^Par is ${par} digs? on this ${height} × ${width} board. It is proven`));
  });

  test('a par that was not proven says so', async () => {
    const { stdout } = await gridquest(['par', '--cave', `${CAVES}/rubble-31.txt`, '--max-steps', '1']);
    expect(stdout).toMatch(/at most.*not proven/);
  });

  test('the daily cave is sly, and says so', async () => {
    const { stdout } = await gridquestInProcess(['hunt', '--daily', '2027-01-01']);
    expect(stdout).toMatch(/daily cave 2027-01-01.*It is sly/s);
  });
});

describe('in a terminal', () => {
  test('the cursor digs, candidates are marked without colour, and the result gives nothing away', async () => {
    const game = inTerminal(SAMPLE, { env: { NO_COLOR: '1' } });
    await game.sees(/Digs 0 +Par 3.*2 │ \? {2}\? \[\?\] \? │/s);
    game.type(`${KEY.left}a${KEY.down}sss${KEY.enter}`);
    const screen = await game.sees('the treasure is 4 steps from (0, 0). 3 squares can still hold it.');
    expect(screen.match(/\d │.*│/g)).toEqual([
      '3 │ ·  ?  ·  · │',
      '2 │ ·  ·  ?  · │',
      '1 │ ·  ·  ·  ? │',
      '0 │[4] ·  ·  · │',
    ]);
    game.type('n');
    await game.sees('Press N again');
    game.type(' ');
    await game.sees(/Digs 1.*already dug/s);
    game.type(`\t\t\t${KEY.enter}`);
    await game.sees(/\[T\].*Found it at \(3, 1\) in 2 digs\. That is 1 under par 3.*play again/s);
    game.type('n');
    await game.sees(/Digs 0/);
    game.type('q');
    const { code, screen: left } = await game.ends();
    expect([code, left]).toEqual([
      0,
      expect.stringMatching(/^Gridquest hunt 4 × 4\n.*\nFound in 2 digs, par 3\nTry it/),
    ]);
  });

  test('hints come one at a time, and following them makes par in a sly cave', async () => {
    const game = inTerminal(['hunt', '--cave', `${CAVES}/tunnels-31.txt`, '--sly'], { columns: 44, rows: 20 });
    await game.sees(/sly cave.*[▲▼].*quit/s);
    game.type('hh');
    await game.sees(/Hints 1.*\[\*\].*Hint: dig at/s);
    game.type('\rh\rh\rh\r');
    await game.sees(/Hints 4.*You made\s+par!/s);
  });

  test('--plain is the dialogue, and Ctrl-D ends it', async () => {
    const game = inTerminal([...SAMPLE, '--plain']);
    await game.sees('Dig 1.');
    game.type('0 0\r');
    await game.sees(/;4: ; : ;.*Dig 2\./s);
    game.type('\x04');
    expect(await game.ends()).toEqual({ code: 0, screen: expect.stringContaining('still hidden after 1 dig') });
  });

  test('--auto plays to the end by itself', async () => {
    const { code, screen } = await inTerminal([...SAMPLE, '--auto']).ends();
    expect([code, screen]).toEqual([0, expect.stringMatching(/Dig 1: .*\?.*\[T\].*Found in/s)]);
  });
});

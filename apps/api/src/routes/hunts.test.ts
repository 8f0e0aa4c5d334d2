import { dailyCave, replayHunt, startHunt } from '@gridquest/core/hunt';
import { describe, expect, test } from 'vitest';
import { caseFile, caseTable, expectProblem, useApi } from '../testing/api.ts';

const api = useApi();
const RING = ['.....', '.###.', '.....'];

async function create(body: unknown) {
  const { status, body: view } = await api.post('/v1/hunts', body);
  expect(status, view.detail).toBe(201);
  const path = `/v1/hunts/${view.id}`;
  return {
    view,
    path,
    dig: (x: number, y: number) => api.post(`${path}/digs`, { x, y }),
    hint: () => api.post(`${path}/hints`),
    read: async () => (await api.send(path)).body,
  };
}

async function winByHints(hunt: Awaited<ReturnType<typeof create>>) {
  for (let found = false; !found; ) {
    const { x, y } = (await hunt.hint()).body;
    ({ found } = (await hunt.dig(x, y)).body);
  }
  return hunt.read();
}

describe('starting a hunt', () => {
  test('gives an empty view and where to find it again', async () => {
    const { body, headers } = await api.post('/v1/hunts', { height: 3, width: 7 });
    expect(body).toMatchObject({
      height: 3,
      width: 7,
      cave: null,
      sly: false,
      digs: [],
      found: false,
      hints: 0,
      par: 3,
    });
    const again = await api.send(headers.get('location')!);
    expect(again.body).toEqual(body);
    expect(again.headers.get('cache-control')).toBe('no-store');
  });

  test.each([
    ['text', { cave: RING.join('\n') }],
    ['rows', { cave: RING }],
    ['rows with their size', { cave: RING, width: 5, height: 3 }],
    ['a file', `\ufeff${RING.map((row) => [...row].join(' ')).join('\r\n')}\r\n`],
    ['JSON labelled as text', JSON.stringify({ cave: RING })],
  ])('takes a cave as %s', async (_name, body) => {
    expect((await create(body)).view).toMatchObject({ cave: RING, width: 5, height: 3 });
  });

  test.each([
    [{}, 'invalid-argument', /"height" and "width"/],
    [{ height: 4 }, 'invalid-argument', /"height" and "width"/],
    [{ height: 0, width: 4 }, 'invalid-argument', /"height"/],
    [{ height: 2.5, width: 4 }, 'invalid-argument', /"height"/],
    [{ height: 1001, width: 1 }, 'too-large', /maxHuntSide/],
    [{ height: 4, width: 4, seed: 1 }, 'invalid-argument', /no field named "seed"/],
    [{ height: 4, width: 4, treasure: { x: 0, y: 0 } }, 'invalid-argument', /no field named "treasure"/],
    [{ cave: '.#.' }, 'disconnected-cave', /No walk joins/],
    [{ cave: RING, width: 9 }, 'conflicting-options', /5 wide/],
    [{ daily: '2026-02-30' }, 'invalid-argument', /YYYY-MM-DD/],
    [{ daily: '2026-02-03', sly: false }, 'conflicting-options', /alone/],
    [{ daily: '2026-02-03', width: 4 }, 'conflicting-options', /alone/],
  ])('refuses %j', async (body, code, detail) => {
    expectProblem(await api.post('/v1/hunts', body), 422, code, detail);
  });

  test('hides the treasure on any floor square, and tells nothing of it', async () => {
    // The far square of the three is missed by all 60 once in 10 billion runs.
    const hunts = await Promise.all(Array.from({ length: 60 }, () => create({ cave: '.#\n..' })));
    const views = new Set(hunts.map(({ view: { id, expiresAt, ...rest } }) => JSON.stringify(rest)));
    const hints = await Promise.all(hunts.map(async (hunt) => JSON.stringify((await hunt.hint()).body)));
    const distances = await Promise.all(hunts.map(async (hunt) => (await hunt.dig(0, 1)).body.distance));
    expect([views.size, new Set(hints).size]).toEqual([1, 1]);
    expect(new Set(distances)).toEqual(new Set([0, 1, 2]));
    expect(new Set(hunts.map(({ view }) => view.id.slice(0, 16))).size).toBe(60);
  });
});

describe('digging', () => {
  test('two corners give away the largest board', async () => {
    const hunt = await create({ height: 1000, width: 1000 });
    const left = (await hunt.dig(0, 0)).body.distance;
    const right = left === 0 ? 999 : (await hunt.dig(999, 0)).body.distance;
    const x = (left - right + 999) / 2;
    expect((await hunt.dig(x, left - x)).body).toMatchObject({ found: true, distance: 0 });
    expect((await hunt.read()).found).toBe(true);
  });

  test('a repeat gets the same reply and counts once, before and after the win', async () => {
    const hunt = await create({ height: 5, width: 5, sly: true });
    const first = (await hunt.dig(2, 2)).body;
    await hunt.dig(1, 1);
    expect((await hunt.dig(2, 2)).body).toEqual(first);
    const won = await winByHints(hunt);
    const { x, y } = won.digs.at(-1);
    expect((await hunt.dig(2, 2)).body).toEqual(first);
    expect((await hunt.dig(x, y)).body).toEqual({ x, y, distance: 0, found: true, number: won.digs.length });
    expect(await hunt.read()).toEqual(won);
  });

  test('a refused dig changes nothing', async () => {
    const hunt = await create({ cave: ['..#', '...'] });
    expectProblem(await hunt.dig(2, 1), 422, 'on-wall');
    expectProblem(await hunt.dig(3, 0), 422, 'off-grid');
    expectProblem(await hunt.dig(0, -1), 422, 'off-grid');
    expectProblem(await hunt.dig(0.5, 0), 422, 'invalid-argument', /"x"/);
    expectProblem(await api.post(`${hunt.path}/digs`, { x: 0 }), 422, 'invalid-argument', /no "y"/);
    expect(await hunt.read()).toEqual(hunt.view);
  });

  test('after the win, a new dig and a hint are refused', async () => {
    const hunt = await create({ height: 1, width: 9, sly: true });
    const won = await winByHints(hunt);
    expectProblem(await hunt.dig(4, 0), 409, 'game-over');
    expectProblem(await hunt.hint(), 409, 'game-over');
    expect(await hunt.read()).toEqual(won);
  });

  test('racing digs are all kept, each once, and answered as if in turn', async () => {
    const hunt = await create({ height: 200, width: 200, sly: true });
    const squares = Array.from({ length: 40 }, (_, x) => ({ x, y: 0 }));
    const replies = await Promise.all([...squares, ...squares].map(async ({ x, y }) => (await hunt.dig(x, y)).body));
    const { digs } = await hunt.read();
    expect(digs).toHaveLength(40);
    for (const { x, y, distance, number } of replies) expect(digs[number - 1]).toEqual({ x, y, distance });
    expect(digs).toEqual(replayHunt(startHunt(hunt.view, { sly: true }), digs).view.digs);
  });

  test('of digs that race for the treasure, one wins and none comes after it', async () => {
    const hunt = await create({ height: 5, width: 5 });
    const answers = await Promise.all(Array.from({ length: 25 }, (_, at) => hunt.dig(at % 5, Math.floor(at / 5))));
    const { digs } = await hunt.read();
    const treasure = digs.at(-1);
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(digs.length);
    expect(answers.filter(({ status }) => status === 409)).toHaveLength(25 - digs.length);
    for (const { x, y, distance } of digs) expect(distance).toBe(Math.abs(x - treasure.x) + Math.abs(y - treasure.y));
  });
});

describe('hints', () => {
  test('count once for each position', async () => {
    const hunt = await create({ height: 8, width: 8, sly: true });
    const [first, second] = await Promise.all([hunt.hint(), hunt.hint()]);
    expect([first.body.hints, second.body]).toEqual([1, first.body]);
    await hunt.dig(3, 3);
    expect((await hunt.hint()).body.hints).toBe(2);
    expect((await hunt.read()).hints).toBe(2);
  });

  test('are shown to whoever reads the hunt, at no further cost, until the next new dig', async () => {
    const hunt = await create({ height: 8, width: 8, sly: true });
    await hunt.dig(3, 3);
    expect(await hunt.read()).toMatchObject({ hint: null, hints: 0 });
    const { x, y } = (await hunt.hint()).body;
    await hunt.dig(3, 3);
    expect(await hunt.read()).toMatchObject({ hint: { x, y }, hints: 1 });
    await hunt.dig(x, y);
    expect(await hunt.read()).toMatchObject({ hint: null, hints: 1 });
  });

  test.each(caseTable('caves.tsv'))('make par against the sly treasure of %s', async (file, par) => {
    const hunt = await create({ cave: caseFile(`caves/${file}`).toString(), sly: true });
    const won = await winByHints(hunt);
    expect([won.par, won.digs.length, won.hints]).toEqual([Number(par), Number(par), Number(par)]);
  });
});

test('the daily hunt is the library’s daily cave, and sly', async () => {
  const hunt = await create({ daily: '2026-03-01' });
  expect(hunt.view).toMatchObject({ ...dailyCave('2026-03-01'), sly: true, daily: '2026-03-01' });
  expect((await winByHints(hunt)).digs).toHaveLength(hunt.view.par);
});

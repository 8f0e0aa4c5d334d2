import { describe, expect, it, vi } from 'vitest';
import { Grid, Pathfinder, WALL } from '../index.ts';
import { Movement } from './movement/movement.ts';
import { RULES } from './testing/reference.ts';

const at = (x, y = 0) => ({ x, y });
const hills = (diagonals) =>
  new Pathfinder(
    Grid.from(40, 40, (x, y) => 1 + ((x * x * 7 + x * y + y * 3) % 11)),
    { diagonals },
  );

describe('a search in slices', () => {
  it.each(RULES)('keeps to each budget and ends where find does (%s)', (diagonals) => {
    const finder = hills(diagonals);
    const search = finder.search(at(0), at(39, 39));
    expect(finder.expansions).toBe(0);
    let result = null;
    let slices = 0;
    for (; !result; slices++) {
      const before = finder.expansions;
      result = search.advance(10);
      expect(finder.expansions - before).toBeLessThanOrEqual(10);
    }
    expect(slices).toBeGreaterThan(50);
    expect(result).toEqual(finder.find(at(0), at(39, 39)));
    expect(search.advance(1)).toBe(result);
  });

  it('counts every cell that fewestTurns draws a line through', () => {
    const listings = vi.spyOn(Movement.prototype, 'stepsAt');
    const search = new Pathfinder(new Grid(200, 200)).search(at(0), at(199, 199), { fewestTurns: true });
    for (let result = null; !result; listings.mockClear()) {
      result = search.advance(100);
      expect(listings.mock.calls.length).toBeLessThanOrEqual(100);
    }
    listings.mockRestore();
  });

  it('counts each link that it follows as a step', () => {
    const grid = new Grid(100, 100);
    for (let cell = 9999; cell >= 5000; cell--) grid.setStep(at(0), at(cell % 100, Math.floor(cell / 100)), 50);
    const finder = new Pathfinder(grid);
    const queries = [
      () => finder.find(at(0), at(2)),
      () => finder.find(at(0), at(2), { fewestTurns: true }),
      () => finder.reach(at(0), 1),
      () => finder.canReach(at(0), at(2)),
    ];
    for (const query of queries) {
      const before = finder.expansions;
      query();
      expect(finder.expansions - before).toBeGreaterThanOrEqual(5000);
    }
    expect(finder.find(at(0), at(2), { maxExpansions: 1000 })).toEqual({ status: 'limit' });
  });

  it('throws once cancelled, and leaves the finder right', () => {
    const finder = hills('never');
    const expected = finder.find(at(0), at(39, 39));
    const search = finder.search(at(0), at(39, 39), { blocked: [at(1), at(5, 5)] });
    search.advance(50);
    search.cancel();
    expect(() => search.advance(1)).toThrow(expect.objectContaining({ code: 'cancelled' }));
    expect(finder.find(at(0), at(39, 39))).toEqual(expected);
  });

  it('finishes although a far corner changes in every frame', () => {
    const finder = hills('never');
    const search = finder.search(at(0), at(12, 12));
    let result = null;
    for (let frame = 0; frame < 200 && !result; frame++) {
      finder.grid.setCost(at(39, 39), frame % 2 ? WALL : 1);
      result = search.advance(10);
    }
    expect(result?.cost).toBe(finder.find(at(0), at(12, 12)).cost);
  });

  it('keeps its own copy of the grid when a reactive framework wraps the finder', () => {
    const proxies = new WeakMap();
    const get = (target, key, receiver) => reactive(Reflect.get(target, key, receiver));
    const reactive = (value) => {
      if (!['[object Object]', '[object Array]'].includes(Object.prototype.toString.call(value))) return value;
      if (!proxies.has(value)) {
        const proxy = new Proxy(value, { get });
        proxies.set(value, proxy).set(proxy, proxy);
      }
      return proxies.get(value);
    };
    const finder = reactive(hills('never'));
    const { cost } = finder.search(at(0), at(39, 39)).advance(100_000);
    const search = finder.search(at(0), at(39, 39), { onEdit: 'finish' });
    search.advance(5);
    for (let x = 0; x < 40; x++) finder.grid.setCost(at(x, 20), WALL);
    finder.search(at(0), at(39, 39)).advance(5);
    expect(search.advance(Infinity).cost).toBe(cost);
  });

  it('never goes through a wall put up behind it', () => {
    const finder = new Pathfinder(new Grid(30, 1));
    const search = finder.search(at(0), at(29));
    search.advance(20);
    finder.grid.setCost(at(3), WALL);
    expect(search.advance(Infinity)).toEqual({ status: 'unreachable' });
  });
});

describe('findAsync', () => {
  it('lets timers run, with several in flight', async () => {
    const finder = hills('always');
    const goals = [at(39, 39), at(0, 39), at(39)];
    let ticked = false;
    const results = Promise.all(goals.map((goal) => finder.findAsync(at(0), goal, { stepsPerSlice: 100 })));
    setTimeout(() => {
      ticked = true;
    });
    expect(await results).toEqual(goals.map((goal) => finder.find(at(0), goal)));
    expect(ticked).toBe(true);
  });

  it("rejects with the signal's reason, before or during the search", async () => {
    const reason = new Error('The unit died.');
    await expect(hills().findAsync(at(0), at(1), { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    const controller = new AbortController();
    const pending = hills().findAsync(at(0), at(39, 39), { signal: controller.signal, stepsPerSlice: 5 });
    controller.abort(reason);
    await expect(pending).rejects.toBe(reason);
  });

  it('sees an edit or an abort that follows the call, however short the search', async () => {
    const finder = new Pathfinder(new Grid(3, 1));
    const pending = finder.findAsync(at(0), at(2));
    finder.grid.setCost(at(1), WALL);
    expect(await pending).toEqual({ status: 'unreachable' });
    const controller = new AbortController();
    const aborted = finder.findAsync(at(0), at(0), { signal: controller.signal });
    controller.abort();
    await expect(aborted).rejects.toMatchObject({ name: 'AbortError' });
  });

  it('reads its options when it is called, so that one object serves several calls', async () => {
    const finder = hills();
    const options = { signal: new AbortController().signal };
    const kept = [finder.findAsync(at(0), at(5), options), finder.fieldAsync(at(0), options)];
    options.signal = AbortSignal.abort();
    const dropped = [finder.findAsync(at(0), at(5), options), finder.fieldAsync(at(0), options)];
    options.signal = undefined;
    const outcomes = await Promise.allSettled([...kept, ...dropped]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'rejected']);
  });

  it('rejects bad arguments', async () => {
    await expect(hills().findAsync(at(0), at(99))).rejects.toMatchObject({ code: 'off-grid' });
  });
});

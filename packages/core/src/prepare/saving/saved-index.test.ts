import { describe, expect, it } from 'vitest';
import { packBytes, unpackBytes } from '../../base/bytes.ts';
import { seededRandom } from '../../base/random.ts';
import { Grid, GridquestError, Pathfinder, WALL } from '../../index.ts';
import { runs } from '../../path/testing/arbitraries.ts';
import { forMixtures } from '../../path/testing/mixtures.ts';
import { loadIndex, prepare, saveIndex } from '../index.ts';
import { FIT, pairsOn, refusal, roughRows } from '../testing/grids.ts';
import { INDEX_FORMAT } from './format.ts';

const rows = roughRows(24, 1, 8);
const pairs = pairsOn(rows, 12);
const finderOn = (unit = {}, shape = {}) => new Pathfinder(Grid.fromRows(rows, shape), unit);

function savedFrom(finder, kind) {
  FIT[kind](finder);
  return saveIndex(finder);
}

/** The bytes with their parts changed, and the checksum made right. */
function forged(bytes, change) {
  const { parts } = unpackBytes(INDEX_FORMAT, bytes.slice());
  change(parts);
  return packBytes(INDEX_FORMAT, parts);
}

describe.each(Object.keys(FIT))('a saved index of kind %s', (kind) => {
  it('gives the same routes for the same work, on every world', () => {
    const check = (mixture) => {
      mixture.edit(10);
      if (mixture.finder.space.movement.cells.openCount === 0) return;
      const bytes = savedFrom(mixture.finder, kind);
      const loaded = mixture.world.finder();
      loadIndex(loaded, bytes);
      expect(Buffer.compare(saveIndex(loaded), bytes)).toBe(0);
      bytes.fill(0);
      for (const to of mixture.points(20)) {
        const from = mixture.point();
        expect(loaded.find(from, to)).toEqual(mixture.finder.find(from, to));
      }
      expect(loaded.expansions).toBe(mixture.finder.expansions);
    };
    forMixtures(20, check, { maxSide: 20 });
  });

  it('is refused with any byte changed, cut or added', () => {
    const finder = finderOn();
    const bytes = savedFrom(finderOn(), kind);
    const random = seededRandom(kind, 'damage');
    for (let tried = 0; tried < 200; tried++) {
      const at = tried < 100 ? tried : random(bytes.length);
      const changed = bytes.with(at, bytes[at] ^ (1 << random(8)));
      for (const bad of [changed, bytes.subarray(0, at)]) expect(() => loadIndex(finder, bad)).toThrow(GridquestError);
    }
    expect(() => loadIndex(finder, Buffer.concat([bytes, Buffer.of(0)]))).toThrow(
      refusal('malformed-input', /more bytes/),
    );
    expect(finder.prepared).toBe(false);
  });

  it.each([
    ['four ways', {}, {}],
    ['eight ways', { diagonals: 'no-walls' }, {}],
    ['wrapped hexes', {}, { hex: 'odd-r', wrap: 'both' }],
  ])('is refused, or gives only real routes, when it is forged: %s', (name, unit, shape) => {
    const bytes = savedFrom(finderOn(unit, shape), kind);
    const random = seededRandom(kind + name, 'forge');
    const anyOf = (choices) => choices[random(choices.length)];
    const changes = [
      (part) => part.fill(anyOf([0, 255, 127, 128, 1]), random(part.length + 1)),
      (part) => part.reverse(),
      (part) => part.copyWithin(4 * random(4), 4 * random(8)),
      (part) => part.set(part.map((byte) => (random(anyOf([3, 50, 500])) === 0 ? random(256) : byte))),
      (part) => part.set(part.map((byte, at) => (at % 4 === 0 && random(20) === 0 ? byte ^ (1 << random(3)) : byte))),
      (_, parts, at) => parts.splice(at, 1, ...anyOf([[], [anyOf(parts)], [parts[at].subarray(8)]])),
    ];
    let accepted = 0;
    for (let left = runs(60).numRuns; left > 0; left--) {
      const finder = finderOn(unit, shape);
      const bad = forged(bytes, (parts) => {
        const at = 1 + random(parts.length - 1);
        anyOf(changes)(parts[at], parts, at);
      });
      try {
        loadIndex(finder, bad);
      } catch (error) {
        expect(error).toEqual(refusal('malformed-input', /damaged/));
        continue;
      }
      accepted++;
      for (const [from, to] of pairs) {
        const { path, cost } = finder.find(from, to);
        if (path) expect([path[0], path.at(-1), finder.costAlong(path)]).toEqual([from, to, cost]);
        if (kind === 'live') finder.grid.setCost(to, 1);
      }
    }
    expect(accepted).toBeGreaterThan(10);
  });
});

describe('loadIndex', () => {
  const bytes = savedFrom(finderOn(), 'hierarchy');

  it.each([
    ['a cost', (grid) => grid.setCost({ x: 3, y: 3 }, 99)],
    ['a fraction', (grid) => grid.setCost({ x: 3, y: 3 }, 0.5)],
    ['a step', (grid) => grid.setStep({ x: 3, y: 3 }, { x: 3, y: 4 }, WALL)],
    ['a link', (grid) => grid.setStep({ x: 3, y: 3 }, { x: 9, y: 9 }, 0)],
  ])('refuses a grid that differs by %s', (_, edit) => {
    const finder = finderOn();
    edit(finder.grid);
    expect(() => loadIndex(finder, bytes)).toThrow(refusal('conflicting-options', /another grid/));
  });

  it.each([
    [{}, { wrap: 'x' }, /another grid/],
    [{}, { hex: 'odd-r' }, /another grid/],
    [{ diagonals: 'always' }, {}, /kind of unit/],
    [{ size: 2 }, {}, /kind of unit/],
    [{ costOf: (cost) => cost + 1 }, {}, /kind of unit/],
  ])('refuses the unit %j on the shape %j', (unit, shape, message) => {
    expect(() => loadIndex(finderOn(unit, shape), bytes)).toThrow(refusal('conflicting-options', message));
  });

  it('accepts a grid whose edits were undone, and bytes at any offset of a Buffer', () => {
    const finder = finderOn();
    const [here, there] = pairs[0];
    finder.grid.setCost(here, 0.5);
    finder.grid.setCost(here, rows[here.y][here.x]);
    finder.grid.setStep(here, there, 3);
    finder.grid.setStep(here, there, WALL);
    loadIndex(finder, Buffer.concat([Buffer.alloc(3), bytes]).subarray(3));
    expect(finder.prepared).toBe(true);
  });

  it.each([false, true])('prepares afresh from a layout that it does not know, live: %s', (live) => {
    const source = finderOn();
    prepare(source, { live });
    const finder = finderOn();
    loadIndex(
      finder,
      forged(saveIndex(source), ([label]) => label.fill(0, 12)),
    );
    expect(finder.prepared).toBe(true);
    finder.grid.setCost({ x: 0, y: 0 }, 99);
    expect(finder.prepared).toBe(live);
  });

  it('says what is wrong with other things', () => {
    const load = (given) => () => loadIndex(finderOn(), given);
    expect(load(bytes.buffer)).toThrow(refusal('invalid-argument', /new Uint8Array\(buffer\)/));
    expect(load(Buffer.from('<!doctype html>'))).toThrow(refusal('unsupported-format', /bytes from saveIndex/));
    expect(load(bytes.with(4, 2))).toThrow(refusal('unsupported-format', /version 2.*Update/));
    expect(load(bytes.subarray(0, 1000))).toThrow(refusal('malformed-input', /cut short/));
  });
});

describe('saveIndex', () => {
  it('refuses a finder that is not prepared', () => {
    expect(() => saveIndex(finderOn())).toThrow(refusal('invalid-argument', /Call prepare/));
  });

  it('saves the absence of an index on open ground in a few bytes', () => {
    const [finder, loaded] = [0, 1].map(() => new Pathfinder(new Grid(50, 50)));
    prepare(finder);
    expect(saveIndex(finder).length).toBeLessThan(100);
    loadIndex(loaded, saveIndex(finder));
    expect(loaded.prepared).toBe(true);
  });

  it('saves a live index as it must be after the latest edits', () => {
    const finder = finderOn();
    FIT.live(finder);
    for (let x = 0; x < 24; x++) finder.grid.setCost({ x, y: 12 }, 1);
    const [loaded, plain] = [0, 1].map(() => new Pathfinder(Grid.fromRows(finder.grid.toRows())));
    loadIndex(loaded, saveIndex(finder));
    for (const pair of pairsOn(rows, 60)) expect(loaded.find(...pair).cost).toBe(plain.find(...pair).cost);
  });
});

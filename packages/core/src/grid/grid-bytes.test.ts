import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packBytes, unpackBytes } from '../base/bytes.ts';
import { Grid, GridquestError, Pathfinder, WALL } from '../index.ts';
import { forMixtures } from '../path/testing/mixtures.ts';

const FORMAT = { magic: 'GQGR', version: 1, noun: 'a grid', maker: 'toBytes' };
const contents = (grid) => ({ rows: grid.toRows(), hex: grid.hex, wrap: grid.wrap, steps: grid.steps() });
const throwsCode = (act, code) => expect(act).toThrow(expect.objectContaining({ code }));

it('opens grids that were saved as version 1', () => {
  const stored = JSON.parse(readFileSync(new URL('../../../../fixtures/stored/grid-bytes-v1.json', import.meta.url)));
  expect(stored.length).toBeGreaterThan(2);
  for (const { base64, ...expected } of stored) {
    const opened = contents(Grid.fromBytes(Buffer.from(base64, 'base64')));
    expect(JSON.parse(JSON.stringify(opened))).toEqual(expected);
  }
});

it('keeps any grid whole, in bytes that do not depend on its past', () => {
  forMixtures(150, (draw) => {
    draw.edit(6);
    const bytes = draw.finder.grid.toBytes();
    expect(contents(Grid.fromBytes(bytes))).toEqual(contents(draw.finder.grid));
    expect(draw.world.finder().grid.toBytes()).toEqual(bytes);
  });
});

it('notices any changed or missing byte', () => {
  const grid = Grid.fromRows([[1, 2.5, WALL]]);
  grid.setStep({ x: 0, y: 0 }, { x: 2, y: 0 }, 1);
  const bytes = grid.toBytes();
  for (let at = 0; at < bytes.length; at++) {
    expect(() => Grid.fromBytes(bytes.with(at, bytes[at] ^ 16))).toThrow(GridquestError);
    expect(() => Grid.fromBytes(bytes.subarray(0, at))).toThrow(GridquestError);
  }
  throwsCode(() => Grid.fromBytes([1, 2]), 'invalid-argument');
});

it('refuses a size that the bytes cannot fill, before allocating it', () => {
  const { parts } = unpackBytes(FORMAT, new Grid(2, 2).toBytes());
  throwsCode(
    () => Grid.fromBytes(packBytes(FORMAT, parts.with(0, Int32Array.of(5000, 5000, 0, 0)))),
    'malformed-input',
  );
});

it('gives a working grid or a clear error for forged bytes with a right checksum', () => {
  const outcomes = { opened: 0, refused: 0 };
  forMixtures(100, (draw) => {
    const bytes = draw.finder.grid.toBytes();
    for (let attempt = 0; attempt < 12; attempt++) {
      const parts = unpackBytes(FORMAT, bytes.slice()).parts;
      const at = draw.random(parts.length);
      if (parts[at].length === 0 || draw.random(6) === 0) parts[at] = new Uint8Array(draw.pick([0, 3, 8, 16]));
      else parts[at][draw.random(parts[at].length)] = draw.pick([0, 1, 127, 254, 255, draw.random(256)]);
      try {
        const grid = Grid.fromBytes(packBytes(FORMAT, parts));
        const far = { x: grid.width - 1, y: grid.height - 1 };
        new Pathfinder(grid).find({ x: 0, y: 0 }, far);
        expect(contents(Grid.fromBytes(grid.toBytes()))).toEqual(contents(grid));
        outcomes.opened++;
      } catch (error) {
        if (!(error instanceof GridquestError)) throw error;
        outcomes.refused++;
      }
    }
  });
  expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(100);
});

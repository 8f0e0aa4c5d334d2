import { Grid } from '@gridquest/core';
import { expect, test } from 'vitest';
import { drawCrowdSvg } from './crowd-svg.ts';

const CELL = 56;
const points = (text) => text.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));

/** The first unit's keyframes, each as its tick and how many cells it has gone across and down. */
function keyframes(grid, path) {
  const svg = drawCrowdSvg({ grid }, { paths: [points(path)], cost: 1 });
  const [, values, times, seconds] = /values="(.*?)" keyTimes="(.*?)" dur="(.*?)s"/.exec(svg);
  return values.split(';').map((pair, at) => {
    const tick = Number((5 * (times.split(';')[at] * seconds - 1)).toFixed(2));
    return `${tick}: ${pair.split(',').map((pixels) => pixels / CELL)}`;
  });
}

test('a unit holds still at each end, and has a keyframe only where it turns, starts or stops', () => {
  expect(keyframes(new Grid(4, 3), '00 10 20 20 20 21')).toEqual([
    '-5: 0,0',
    '0: 0,0',
    '2: 2,0',
    '4: 2,0',
    '5: 2,1',
    '10: 2,1',
  ]);
});

test('a unit jumps along a link, and walks off a wrapped edge and on at the other', () => {
  expect(keyframes(new Grid(5, 3), '00 32').slice(2, -1)).toEqual(['0.5: 0,0', '0.5: 3,2', '1: 3,2']);
  expect(keyframes(new Grid(5, 3, 1, { wrap: 'x' }), '00 40').slice(2, -1)).toEqual([
    '0.5: -0.5,0',
    '0.5: 4.5,0',
    '1: 4,0',
  ]);
});

test('the title tells of the plan, and anything but a plan on this grid is refused', () => {
  const map = { grid: new Grid(3, 2) };
  const svg = drawCrowdSvg(map, { paths: [points('00 10 20'), points('11')], cost: 2 });
  expect(svg).toContain('<title>A map of 2 rows and 3 columns: 2 units, 2 ticks, cost 2</title>');
  expect(() => drawCrowdSvg(map, { status: 'limit' })).toThrow('Give a plan that was found');
  expect(() => drawCrowdSvg(map, { paths: [points('00 30')], cost: 1 })).toThrow('off the');
});

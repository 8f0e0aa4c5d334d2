import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeShareCode } from '../game/share-code.ts';
import { dig, findCandidates, formatHuntCode, parseHuntCode, replayHunt, startHunt } from './index.ts';
import { readFixture, refusal } from './testing/cases.ts';
import { smallCaves } from './testing/reference.ts';

const stored = JSON.parse(readFixture('stored/hunt-codes-v1.json'));

test.each(stored)('the stored code $code opens', ({ code, hunt }) => {
  expect(parseHuntCode(code)).toEqual(hunt);
});

test.each(stored.filter(({ hunt }) => hunt.view.sly))(
  'the digs of $code get the same sly answers today',
  ({ hunt }) => {
    expect(replayHunt(startHunt(hunt.view, { sly: true }), hunt.view.digs)).toEqual(hunt);
  },
);

test('a code carries the puzzle, and the digs if asked', () => {
  const side = fc.integer({ min: 1, max: 30 });
  const boards = fc.oneof(smallCaves(6), fc.record({ width: side, height: side }));
  const roundTrip = fc.property(boards, fc.boolean(), fc.nat(), fc.array(fc.nat()), (board, sly, seed, draws) => {
    const start = startHunt(board, { sly, seed });
    const floor = findCandidates(board).list();
    const hunt = draws.reduce((now, draw) => (now.view.found ? now : dig(now, floor[draw % floor.length])), start);
    const code = formatHuntCode(hunt, { digs: true });
    expect(encodeURIComponent(code)).toBe(code);
    expect(parseHuntCode(code)).toEqual(hunt);
    expect(parseHuntCode(formatHuntCode(hunt))).toEqual(start);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 300 });
});

const side = (length: number) => [length - 1, 2 ** 14];
const flag = (value: number) => [value, 2];

test.each([
  ['a board past the limit', [side(9000), side(9000), flag(0)], /past the limit/],
  ['a cave with no rows', [side(200), side(200), flag(1)], /ends too soon/],
  ['a disconnected cave', [side(3), side(1), flag(1), flag(0), flag(1), flag(0)], /No walk joins/],
  ['a treasure off the board', [side(3), side(1), flag(0), flag(0), [3, 4]], /out of range/],
  ['a million missing digs', [side(1000), side(1000), flag(0), flag(1), [1e6, 1e6 + 1]], /ends too soon/],
  ['an impossible answer', [side(3), side(1), flag(0), flag(1), [1, 4], [1, 3], [2, 3]], /No treasure fits/],
])('a well-formed code with %s is refused', (_, fields, message) => {
  const code = writeShareCode('hunt', 1, (write) => {
    for (const [value, bound] of fields) write(value, bound);
  });
  expect(() => parseHuntCode(code)).toThrow(refusal('invalid-share-code', message));
});

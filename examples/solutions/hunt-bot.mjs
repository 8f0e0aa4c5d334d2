// A bot that makes par in the treasure hunt, by searching every strategy.
// Play it with: gridquest check --game hunt -- node hunt-bot.mjs
import { createInterface } from 'node:readline';

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const readLine = async () => (await lines.next()).value;

const [height, width] = (await readLine()).split(' ').map(Number);
const floor = [];
for (let y = height - 1; y >= 0; y--) {
  const row = await readLine();
  for (let x = 0; x < width; x++) if (row[x] === '.') floor.push({ x, y });
}
for (const square of floor) {
  square.neighbours = floor.filter(({ x, y }) => Math.abs(x - square.x) + Math.abs(y - square.y) === 1);
}
for (const square of floor) {
  square.stepsTo = new Map([[square, 0]]);
  for (const [reached, steps] of square.stepsTo) {
    for (const next of reached.neighbours) if (!square.stepsTo.has(next)) square.stepsTo.set(next, steps + 1);
  }
}

/** The candidates that each kind of miss at `dig` would leave. */
function leftAfter(dig, candidates) {
  const byDistance = [];
  for (const square of candidates) if (square !== dig) (byDistance[dig.stepsTo.get(square)] ??= []).push(square);
  return byDistance.filter(Boolean);
}

/** A dig that is sure to find the treasure within `digs` digs, if there is one. */
function sureDig(candidates, digs) {
  if (candidates.length === 1) return candidates[0];
  if (digs === 1) return undefined;
  return floor.find((dig) => leftAfter(dig, candidates).every((left) => sureDig(left, digs - 1)));
}

for (let candidates = floor, distance; distance !== 0; ) {
  let dig;
  for (let digs = 1; !dig; digs++) dig = sureDig(candidates, digs);
  console.log(`${dig.x} ${dig.y}`);
  distance = Number(await readLine());
  candidates = candidates.filter((square) => dig.stepsTo.get(square) === distance);
}

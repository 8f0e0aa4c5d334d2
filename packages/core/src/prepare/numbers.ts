// Long arrays of numbers, and passes over them that can pause.

export type Weights = Uint16Array | Float32Array | Float64Array;

/** How many steps of work are done between two chances to pause. */
export const CHUNK = 2048;

/** Covers 0 to `count` in short runs, and yields a step for each number. */
export function* inChunks(count: number, visit: (from: number, to: number) => void): Generator<number, void> {
  for (let from = 0; from < count; from += CHUNK) {
    visit(from, Math.min(from + CHUNK, count));
    yield CHUNK;
  }
}

/** The same numbers, in the smallest kind of array that holds them all exactly. */
export function* narrowed(numbers: Float64Array): Generator<number, Weights> {
  let fitsUint16 = true;
  let fitsFloat32 = true;
  yield* inChunks(numbers.length, (from, to) => {
    for (let at = from; at < to && fitsFloat32; at++) {
      const number = numbers[at]!;
      if ((number & 0xffff) !== number) fitsUint16 = false;
      if (Math.fround(number) !== number) fitsFloat32 = false;
    }
  });
  if (!fitsFloat32) return numbers;
  const narrow = fitsUint16 ? new Uint16Array(numbers.length) : new Float32Array(numbers.length);
  yield* inChunks(numbers.length, (from, to) => narrow.set(numbers.subarray(from, to), from));
  return narrow;
}

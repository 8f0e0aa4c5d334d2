/** What the files in fixtures/zstd hold. Each was packed by `zstd -LEVEL`, and is named KIND-LEVEL.zst. */
export function zstdSample(kind: string): Uint8Array {
  let state = 7;
  const random = (bound: number): number => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  if (kind === 'flat') return new Uint8Array(400_000).fill(1);
  if (kind === 'letters') return Uint8Array.from({ length: 3000 }, () => 97 + random(1 + random(26)));
  if (kind === 'small') return Uint8Array.from({ length: 150 }, () => random(1 + random(6)));
  let tile = 0;
  const tiles = Uint32Array.from({ length: 100_000 }, () => {
    if (random(60) === 0) tile = random(1 + random(40));
    return tile;
  });
  return new Uint8Array(tiles.buffer);
}

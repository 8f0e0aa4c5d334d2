import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';

const ENTRY = fileURLToPath(new URL('game.js', import.meta.url));
const PLAIN = "export { Grid, Pathfinder } from '@gridquest/core';";

/** Bundles a module as a game's build would, and gives the code and the folders of core that it came from. */
async function bundle(source: string): Promise<{ code: string; folders: string[] }> {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      { name: 'game', resolveId: (id) => (id === ENTRY ? id : null), load: (id) => (id === ENTRY ? source : null) },
    ],
    build: { write: false, rolldownOptions: { input: ENTRY, preserveEntrySignatures: 'strict' } },
  });
  expect(output).toHaveLength(1);
  const [{ code, moduleIds }] = output;
  const folders = moduleIds.flatMap((id) => /core\/dist\/(\w+)\//.exec(id)?.[1] ?? []);
  return { code, folders: [...new Set(folders)].sort() };
}

test('Grid and Pathfinder bundle to at most 42 kB gzipped, and the bundle works', async ({ annotate }) => {
  const { code } = await bundle(PLAIN);
  const size = gzipSync(code).length;
  await annotate(`${size} bytes gzipped`);
  expect(size).toBeLessThanOrEqual(42_000);

  const { Grid, Pathfinder } = await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
  expect(new Pathfinder(new Grid(3, 3)).find({ x: 0, y: 0 }, { x: 2, y: 2 }).cost).toBe(4);
});

test('the code of prepare, cuts and the games is shipped only to those who import it', async () => {
  expect((await bundle(PLAIN)).code).not.toContain('cuts is for');
  expect((await bundle(`${PLAIN} export { cuts } from '@gridquest/core';`)).code).toContain('cuts is for');
  expect((await bundle(PLAIN)).folders).toEqual(['base', 'grid', 'path']);
  expect((await bundle(`${PLAIN} export { prepare } from '@gridquest/core/prepare';`)).folders).toContain('prepare');
});

test("reading Tiled's parsed JSON adds under 15 kB gzipped", async ({ annotate }) => {
  const sizeOf = async (source: string): Promise<number> => gzipSync((await bundle(source)).code).length;
  const added =
    (await sizeOf(`${PLAIN} export { readTiled } from '@gridquest/formats/tiled-json';`)) - (await sizeOf(PLAIN));
  await annotate(`${added} bytes gzipped`);
  expect(added).toBeLessThan(15_000);
});

test('the Phaser adapter adds under 4 kB gzipped to a crowd, and brings neither Phaser nor a file reader', async ({
  annotate,
}) => {
  const crowd = `${PLAIN} export { Crowd } from '@gridquest/core/crowd';`;
  const [without, withIt] = [await bundle(crowd), await bundle(`${crowd} export * from '@gridquest/phaser';`)];
  const added = gzipSync(withIt.code).length - gzipSync(without.code).length;
  await annotate(`${added} bytes gzipped, of ${gzipSync(withIt.code).length}`);
  expect(added).toBeLessThan(4000);
  expect(withIt.folders).toEqual(without.folders);
});

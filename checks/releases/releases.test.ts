// Holds today's build to the first promise: a program written against any release keeps working.
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { ExampleFolder, statedOutput } from '../docs/examples.ts';
import { openPage } from './pages.ts';
import { missing, NAME_KINDS, namesOf, readReleases } from './release.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Commands whose wording for people has changed since a release, and why. They must still run with the same exit code.
 * Output for programs, such as `--json`, has no place here.
 */
const REWORDED: Record<string, string> = {};

const releases = readReleases();

test('every command that is excused is in a released manual, and is not for programs', () => {
  const commands = releases.flatMap(({ examples }) =>
    examples.flatMap(({ turns = [] }) => turns.map(({ command }) => command)),
  );
  expect(
    missing(
      Object.keys(REWORDED),
      commands.filter((command) => !/--json|--csv/.test(command)),
    ),
  ).toEqual([]);
});

describe.each(releases)('release $version', ({ names, examples, files }) => {
  const folder = new ExampleFolder(root, files);
  afterAll(() => folder.remove());
  const written = (wanted: string) => examples.filter(({ language }) => language === wanted);

  test.each(NAME_KINDS)('has lost no name of the %s', async (kind) => {
    expect(missing(names[kind], await namesOf(root, kind, names[kind]))).toEqual([]);
  });

  test.each(written('js'))('runs the module at $place', ({ code }) => {
    expect(folder.runModule(code)).toEqual({ status: 0, output: statedOutput(code) });
  });

  test.each(written('console'))('runs the transcript at $place', ({ turns }) => {
    for (const { command, status, output } of turns) {
      expect
        .soft(folder.runCommand(command), command)
        .toMatchObject(command in REWORDED ? { status } : { status, output });
    }
  });

  test.each(written('html'))('shows the page at $place', async ({ code }) => {
    const elements = code.match(/<gridquest-/g) ?? [];
    expect(await openPage(code)).toEqual(elements.map(() => 'gridquest-load'));
  });
});

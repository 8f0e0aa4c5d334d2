import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { LIBRARY_OUTPUT } from './library-output.ts';
import { CAN_FETCH_NODE, NEWEST_NODE, NODE_THAT_CANNOT_BUILD, OLDEST_NODE, otherNode } from './node-versions.ts';
import {
  CLASSIC_MAZE,
  commitWorkingTree,
  compile,
  lintTarball,
  PUBLISHED,
  run,
  temporaryFolder,
  userProject,
} from './outside.ts';

const repository = temporaryFolder();
const url = `git+${pathToFileURL(repository)}`;

async function classicCost(cwd: string, ...command: [string, ...string[]]): Promise<number> {
  return JSON.parse(await run(cwd, ...command, 'solve', CLASSIC_MAZE, '--json')).cost;
}

beforeAll(() => commitWorkingTree(repository));

describe('as a dependency', () => {
  const project = userProject();
  beforeAll(() => run(project, 'npm', 'install', url).then(() => {}));

  test('the command solves a maze', async () => {
    expect(await classicCost(project, join(project, 'node_modules/.bin/gridquest'))).toBe(20);
  });

  test('every entry of the library imports with types', async () => {
    const program = join(project, 'library.ts');
    writeFileSync(program, readFileSync(program, 'utf8').replaceAll('@gridquest/core', 'gridquest'));
    await compile(project, 'library.ts', 'nodenext');
    expect(await run(project, process.execPath, 'library.js')).toBe(LIBRARY_OUTPUT);
  });

  test('it brings no other package', () => {
    expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['gridquest']);
  });

  test('it passes publint and attw', async () => {
    await run(project, 'tar', '-czf', 'installed.tgz', '-C', 'node_modules', 'gridquest');
    await expect(lintTarball(join(project, 'installed.tgz'))).resolves.toBeUndefined();
  });
});

describe('as a global command', () => {
  const prefix = temporaryFolder();

  test('it solves a maze', async () => {
    await run(prefix, 'npm', 'install', '--global', '--install-links', '--prefix', prefix, url);
    expect(await classicCost(prefix, join(prefix, 'bin/gridquest'))).toBe(20);
  });
});

describe('in a clone', () => {
  const clone = temporaryFolder();
  const start = () => classicCost(clone, 'npm', 'start', '--silent', '--');

  test('a plain npm install builds nothing, and does no harm before or after npm start', async () => {
    await run(clone, 'git', 'clone', '--quiet', repository, '.');
    await run(clone, 'npm', 'install');
    expect(existsSync(join(clone, '.tools'))).toBe(false);
    expect(await start()).toBe(20);

    // npm crashes on pnpm's layout if the root has a tool with many development dependencies, such as Vitest.
    for (const made of ['node_modules', 'package-lock.json']) rmSync(join(clone, made), { recursive: true });
    expect(await start()).toBe(20);
    await run(clone, 'npm', 'install');
    // Forgetting the build makes the next start use the tools again.
    rmSync(join(clone, '.turbo'), { recursive: true });
    expect(await start()).toBe(20);
    expect(await run(clone, 'git', 'status', '--porcelain')).toBe('');
  });
});

describe.runIf(CAN_FETCH_NODE)('in a clone whose Node changes', () => {
  const clone = temporaryFolder();
  const [tooOld, oldest, newest] = [NODE_THAT_CANNOT_BUILD, OLDEST_NODE, NEWEST_NODE].map(otherNode);

  /** Runs an npm script with this Node first on the PATH, and gives both of its streams. */
  async function npmOn(fetchNode: () => Promise<string>, ...args: string[]): Promise<string> {
    const script = `PATH="$0${delimiter}$PATH" npm run --silent "$@" 2>&1`;
    return run(clone, 'sh', '-c', script, dirname(await fetchNode()), ...args);
  }

  test('a Node that cannot build is refused before any install, and each other one gets an install of its own', async () => {
    await run(clone, 'git', 'clone', '--quiet', repository, '.');
    const start = (node) => npmOn(node, 'start', '--', 'solve', CLASSIC_MAZE, '--json');
    await expect(start(tooOld)).rejects.toThrow(
      `needs Node ^20.19.0 || >=22.12.0, and this is ${NODE_THAT_CANNOT_BUILD}`,
    );
    expect(['.tools', 'node_modules'].filter((made) => existsSync(join(clone, made)))).toEqual([]);

    for (const [node, version] of [
      [oldest, OLDEST_NODE],
      [newest, NEWEST_NODE],
    ]) {
      // Forgetting the build makes this Node run the bundler itself.
      rmSync(join(clone, '.turbo'), { recursive: true, force: true });
      expect(await start(node)).toContain('"cost":20');
      expect(readFileSync(join(clone, 'node_modules/.installed-for'), 'utf8')).toContain(`Node v${version} `);
    }
  });

  test('an argument with a space and a shell’s signs in it reaches a tool whole', async () => {
    await npmOn(newest, 'tarballs', '--', 'my packs & $more');
    expect(readdirSync(join(clone, 'my packs & $more'))).toHaveLength(PUBLISHED.length);
  });
});

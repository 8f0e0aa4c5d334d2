// Runs commands in a temporary folder, as someone would who has only Node, npm and git.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT: string = fileURLToPath(new URL('../..', import.meta.url));
export const CLASSIC_MAZE: string = join(ROOT, 'examples/classic.txt');

/** The folders of the packages that are packed and published. */
export const PUBLISHED: readonly string[] = [
  ...readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`),
  'apps/cli',
  'apps/web',
];

/** What the script that runs these tests has added. Settings such as a registry's address stay. */
const FROM_OUR_SCRIPT =
  /^(npm_(?!config_)|npm_config_(user_agent|local_prefix|frozen_lockfile)$|NODE_(ENV|PATH)$|GIT_)/;

const env: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_OUR_SCRIPT.test(name))),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
};

/** Gives a command's stdout, or rejects with all that it printed. */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout);
    });
  });
}

/** The path of one of this package's own tools. */
export function tool(name: string): string {
  return join(ROOT, 'checks/node_modules/.bin', name);
}

/** An empty folder that lasts until the test file ends. Its name has a space, as many people's folders do. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gridquest install-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes `repository` one whose main branch holds the files as they are now, committed or not. */
export async function commitWorkingTree(repository: string): Promise<void> {
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false', 'core.hooksPath='];
  const git = (...args: string[]): Promise<string> =>
    run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), `--work-tree=${ROOT}`, ...args);
  await run(repository, 'git', 'init', '--initial-branch=main');
  await git('add', '--all');
  await git('commit', '--quiet', '--message', 'The working tree');
}

/** A project that holds the programs in `user/` and has installed nothing yet. */
export function userProject(): string {
  const folder = temporaryFolder();
  cpSync(new URL('user', import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n');
  return folder;
}

/** Type-checks a program and every declaration file that it reaches, and compiles it beside itself. */
export function compile(project: string, file: string, resolution: 'nodenext' | 'bundler'): Promise<string> {
  const module = resolution === 'nodenext' ? resolution : 'esnext';
  const flags = `--strict --target es2022 --lib es2022,dom --module ${module} --moduleResolution ${resolution}`;
  return run(project, tool('tsc'), file, ...flags.split(' '));
}

/** Rejects on any error or warning from publint, and on any problem that attw finds for a user of ES modules. */
export async function lintTarball(tarball: string): Promise<void> {
  await run(ROOT, tool('publint'), 'run', tarball, '--strict');
  // The elements' manifest is JSON for editors, and has no types to find.
  const flags = '--no-definitely-typed --profile esm-only --exclude-entrypoints custom-elements.json';
  await run(ROOT, tool('attw'), tarball, ...flags.split(' '));
}

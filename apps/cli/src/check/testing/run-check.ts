import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { formatMazeCode, parseMaze } from '@gridquest/core/maze';
import { gridquestInProcess } from '../../testing/in-process.ts';
import { COMMAND, environment, type Outcome, ROOT, scratch } from '../../testing/run.ts';

export const NODE = process.execPath;
export const RIGHT = join(ROOT, 'examples/solutions/right.mjs');
export const FAULTY = join(ROOT, 'examples/solutions/faulty.mjs');
export const BOT = join(ROOT, 'examples/solutions/hunt-bot.mjs');

/** The flags for one small maze, whose route is RR and costs 10. */
export const ONE_MAZE = ['--code', formatMazeCode(parseMaze('S R E'))];

/** A shell script that is right on that maze. A shell starts far sooner than Node. */
export const RIGHT_SH = 'echo RR; echo Cost: 10';

// By its path, because a dependency on that package would make an install from a git URL download its browsers' drivers.
export { ensureBubblewrap, ensureJava } from '../../../../../testing/src/programs.ts';

/** Unless the flags set a time, it is so long that a busy machine fails no test. */
function argumentsOf(flags: string[], program: string[]): string[] {
  return ['check', ...flags, ...(flags.includes('--timeout') ? [] : ['--timeout', '100']), '--', ...program];
}

/** Runs `check` in a folder, in the test's own process. Such tests must not be concurrent. */
export function check(flags: string[], program: string[], cwd = ROOT): Promise<Outcome> {
  return gridquestInProcess(argumentsOf(flags, program), { folder: cwd });
}

export async function checkJson(flags: string[], program: string[], cwd?: string) {
  const outcome = await check([...flags, '--json'], program, cwd);
  return { ...outcome, json: JSON.parse(outcome.stdout) };
}

/** Runs the built command as a process of its own. */
export function checkApart(flags: string[], program: string[], cwd: string, env = {}): Promise<Outcome> {
  return new Promise((resolve) => {
    execFile(NODE, [COMMAND, ...argumentsOf(flags, program)], { cwd, env: environment(env) }, (error, stdout, stderr) =>
      resolve({ code: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

type Files = Record<string, string | Uint8Array>;

/** A folder with these files, for one test. A name that ends in a slash is an empty folder. */
export function folderOf(files: Files): (name: string) => string {
  const file = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(name.endsWith('/') ? file(name) : dirname(file(name)), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(file(name), content);
  }
  return file;
}

/** A zip with exactly these names, however bad. `claimedSize` is given as every file's size. */
export function zipOf(files: Files, claimedSize?: number): Buffer {
  const words = (...numbers: number[]): Buffer => Buffer.from(Uint16Array.from(numbers).buffer);
  const long = (number: number): number[] => [number & 0xffff, number >>> 16];
  let [body, index] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const sizes = [crc32(bytes), packed.length, claimedSize ?? bytes.length].flatMap(long);
    const shared = [20, 0, 8, 0, 33, ...sizes, name.length, 0];
    index = Buffer.concat([index, words(0x4b50, 0x0201, 20, ...shared, 0, 0, 0, 0, 0, ...long(body.length)), name]);
    body = Buffer.concat([body, words(0x4b50, 0x0403, ...shared), name, packed]);
  }
  const count = Object.keys(files).length;
  return Buffer.concat([
    body,
    index,
    words(0x4b50, 0x0605, 0, 0, count, count, ...long(index.length), ...long(body.length), 0),
  ]);
}

/** Each submission's verdict, by name. */
export function verdicts({ results }): Record<string, string> {
  return Object.fromEntries(results.map(({ submission, smallest }) => [submission, smallest?.verdict ?? 'passed']));
}

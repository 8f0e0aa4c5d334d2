// Finds and runs the manual's examples. A `js` block is a module whose `// →` comments are its output, and a `console`
// block is a transcript.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Example {
  /** The page and line, such as `docs/cli.md:12`. */
  readonly place: string;
  readonly language: string;
  readonly code: string;
}

/** One command of a transcript. */
export interface Turn {
  readonly command: string;
  readonly output: string;
}

export interface Outcome {
  readonly status: number | null;
  readonly output: string;
}

const PACKED = ['packages/core', 'packages/formats', 'packages/phaser', 'apps/cli', 'apps/web'];

/** The manual's pages in the checkout at `root`, with the READMEs of its packages. */
export function pagesOf(root: string): string[] {
  const inFolder = (folder: string) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
  return ['README.md', 'CHANGELOG.md', ...['docs', 'docs/reference', ...PACKED].flatMap(inFolder)].filter((name) =>
    name.endsWith('.md'),
  );
}

export function examplesOf(root: string): Example[] {
  return pagesOf(root).flatMap((page) => {
    const text = readFileSync(join(root, page), 'utf8');
    return [...text.matchAll(/^```(js|console|html)\n(.*?)^```$/gms)].map(({ 1: language, 2: code, index }) => ({
      place: `${page}:${text.slice(0, index).split('\n').length}`,
      language: language!,
      code: code!,
    }));
  });
}

function tidy(text: string): string {
  return text.replace(/[ \t]+$/gm, '').trim();
}

/** What a module says that it prints. */
export function statedOutput(code: string): string {
  return tidy([...code.matchAll(/\/\/ → ?(.*)/g)].map((match) => match[1]).join('\n'));
}

export function turnsOf(transcript: string): Turn[] {
  const [, ...turns] = transcript.split(/^\$ /m);
  return turns.map((turn) => {
    const [command = '', ...output] = turn.split('\n');
    return { command, output: tidy(output.join('\n')) };
  });
}

/** A temporary folder in which examples run against the build at `root`, and may write files. */
export class ExampleFolder {
  readonly #path = mkdtempSync(join(tmpdir(), 'gridquest-docs-'));
  readonly #root: string;

  /** `files` is the folder that the examples know as `examples`. */
  constructor(root: string, files: string) {
    this.#root = root;
    cpSync(files, join(this.#path, 'examples'), { recursive: true });
    symlinkSync(join(root, 'checks/node_modules'), join(this.#path, 'node_modules'), 'junction');
  }

  /** Anything on stderr is marked, so that it never passes for the stated output. */
  runModule(code: string): Outcome {
    writeFileSync(join(this.#path, 'example.mjs'), code);
    return this.#run(process.execPath, ['example.mjs']);
  }

  /** The output is both streams, as a terminal shows them. */
  runCommand(command: string): Outcome {
    const setUp = 'exec 2>&1; gridquest() { "$NODE" "$ROOT/apps/cli/dist/gridquest.js" "$@"; }';
    return this.#run('bash', ['-c', `${setUp}; ${command.replace(/^npm start --/, 'gridquest')}`]);
  }

  remove(): void {
    rmSync(this.#path, { recursive: true });
  }

  #run(program: string, args: string[]): Outcome {
    const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined, NODE: process.execPath, ROOT: this.#root };
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: this.#path, env, encoding: 'utf8', input: '' });
    return { status, output: tidy(stderr ? `${stdout}\nOn stderr: ${stderr}` : stdout) };
  }
}

import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
export const COMMAND = join(ROOT, 'apps/cli/dist/gridquest.js');
export const CLASSIC = 'examples/classic.txt';

/** The caller's environment without its wishes about colour, or the certificates that slow every start of Node. */
export function environment(more: Record<string, string> = {}): Record<string, string> {
  const { NO_COLOR, FORCE_COLOR, NODE_EXTRA_CA_CERTS, ...rest } = process.env;
  return { ...rest, TERM: 'xterm-256color', ...more };
}

export interface RunOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  /** Arguments for Node itself. */
  node?: string[];
}

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command from the root of the repository, with pipes on every stream. */
export function gridquest(args: string[], { input = '', env, node = [] }: RunOptions = {}): Promise<Outcome> {
  const child = spawn(process.execPath, [...node, COMMAND, ...args], { cwd: ROOT, env: environment(env) });
  const outcome = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      outcome[name] += text;
    });
  }
  // A command that refuses its input stops reading it.
  child.stdin.on('error', () => {}).end(input);
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...outcome }));
  });
}

/** Runs the command with `--json`, and parses all of stdout as one value. */
export async function gridquestJson(args: string[], options?: RunOptions) {
  const outcome = await gridquest([...args, '--json'], options);
  return { ...outcome, json: JSON.parse(outcome.stdout) };
}

/** A folder that lasts for one test. The function returned gives a path in it, and writes the file if given content. */
export function scratch(): (name: string, content?: string | Uint8Array) => string {
  const folder = mkdtempSync(join(tmpdir(), 'gridquest-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return (name, content) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

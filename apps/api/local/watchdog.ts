import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { basename } from 'node:path';

// The watchdog's input is a pipe from this process, and closes however this process dies, `kill -9` included.
const WATCHDOG_SCRIPT = `process.stdin.on('end', () => process.kill(Number(process.argv[1]), 'SIGKILL')).resume()`;

/** Runs `start`, and gives the workerd process that it spawned, which Miniflare keeps to itself. */
export async function catchWorkerd(start: () => Promise<unknown>): Promise<ChildProcess> {
  const children: ChildProcess[] = [];
  const note = (message: unknown) => children.push((message as { process: ChildProcess }).process);
  subscribe('child_process', note);
  try {
    await start();
  } finally {
    unsubscribe('child_process', note);
  }
  const workerd = children.find(({ spawnfile }) => basename(spawnfile ?? '').startsWith('workerd'));
  if (!workerd) throw new Error('Miniflare started no workerd process.');
  return workerd;
}

/** Ends `workerd` if this process is killed outright. Left alone it would keep the port and the data for ever. */
export function startWatchdog(workerd: ChildProcess): void {
  const watchdog = spawn(process.execPath, ['-e', WATCHDOG_SCRIPT, String(workerd.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  workerd.once('exit', () => watchdog.kill('SIGKILL'));
}

import { randomInt } from 'node:crypto';
import { chmodSync } from 'node:fs';
import { CommandError } from '../../failure.ts';
import { findProgram } from '../program/environment.ts';
import { type Bounds, type Isolation, succeeds, UNLIMITED } from './isolation.ts';

/** Accounts are seldom given these numbers, and a container may have none above 65,535. */
const FIRST_UID = 40_000;
const UID_COUNT = 20_000;

/**
 * A user of its own for each submission, where we are root. Only the files' permissions protect them then, so this
 * throws if they let that user reach anything of the teacher's.
 */
export function otherUser({ scratch, secrets, programs }: Bounds): Isolation | undefined {
  const offset = randomInt(UID_COUNT);
  const uidOf = (number: number): number => FIRST_UID + ((offset + number) % UID_COUNT);
  const passes = (test: string, path: string): boolean => succeeds({ uid: uidOf(0) }, ['/bin/sh', '-c', test, path]);
  if (process.getuid?.() !== 0) return undefined;
  chmodSync(scratch, 0o711);
  if (!passes('test -x "$0"', scratch)) return undefined;
  const exposed = secrets.find((path) => passes('test -r "$0" -o -w "$0" -o -x "$0"', path));
  if (exposed) {
    const mend = 'Close it, or a folder above it, with chmod 700. Or run without isolation, with --isolation none.';
    throw new CommandError('usage', `Submissions would run as another user, who can read ${exposed}. ${mend}`);
  }
  const closed = programs.find((path) => !passes('test -x "$0"', path));
  if (closed) {
    throw new CommandError(
      'usage',
      `Submissions would run as another user, who cannot run ${closed}. Install it for all users.`,
    );
  }
  const unshare = findProgram('unshare', '/') ?? 'unshare';
  const offline = (uid: number): string[] => [unshare, '--net', '--setuid', `${uid}`, '--setgid', `${uid}`, '--'];
  const canBeOffline = succeeds({ prefix: offline(uidOf(0)) }, ['/bin/sh', '-c', ':']);
  const open = `${canBeOffline ? 'It has no network, but can' : 'It can reach the network, and'} use files that are open to all users, such as /tmp`;
  return {
    summary: `Isolation: another user. A submission cannot read this folder, the hand-ins or the results. ${open}. Nothing limits ${UNLIMITED}.`,
    confine: (_, number) => ({
      owner: uidOf(number),
      ...(canBeOffline ? { prefix: offline(uidOf(number)) } : { uid: uidOf(number) }),
    }),
  };
}

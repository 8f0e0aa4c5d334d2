import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type Bounds, type Isolation, readablePaths, succeeds, UNLIMITED } from './isolation.ts';

const PERSONAL = ['/Users', '/Volumes', '/private/tmp', '/private/var/folders', '/private/var/root'];

/** macOS's own sandbox. `undefined` unless a trial shows that it runs a program and keeps it in its box. */
export function macosSandbox(bounds: Bounds): Isolation | undefined {
  if (process.platform !== 'darwin') return undefined;
  const under = (paths: readonly string[]): string =>
    paths.map((path) => `(subpath ${JSON.stringify(path)})`).join(' ');
  const readable = readablePaths(bounds);
  const confine: Isolation['confine'] = (box) => {
    // The last rule that matches decides.
    const profile = [
      '(version 1) (allow default) (deny network*) (deny appleevent-send) (deny lsopen) (deny file-write*)',
      `(deny file-read-data ${under([...PERSONAL, bounds.scratch, ...bounds.secrets])})`,
      `(allow file-read-data ${under([box, ...readable])})`,
      `(allow file-write* ${under([box])} (literal "/dev/null"))`,
    ];
    return { prefix: ['/usr/bin/sandbox-exec', '-p', profile.join('\n')] };
  };
  const box = mkdtempSync(join(bounds.scratch, 'trial'));
  const trial = ['/bin/sh', '-c', 'touch "$0/inside" && ! touch "$1/outside" && ! ls "$1"', box, bounds.scratch];
  if (!succeeds(confine(box, 0), trial)) return undefined;
  return {
    summary: `Isolation: macOS's sandbox. A submission cannot read personal folders, write outside its copy or use the network. It can use the system's services, and nothing limits ${UNLIMITED}.`,
    confine,
  };
}

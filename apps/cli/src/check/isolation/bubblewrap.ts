import { existsSync, readdirSync, statSync } from 'node:fs';
import { findProgram } from '../program/environment.ts';
import { type Bounds, type Isolation, isWithin, readablePaths, succeeds, UNLIMITED } from './isolation.ts';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/opt', '/nix/store'];

/** The parts of /etc that languages need. Run as root, a program could read the keys and passwords in the rest. */
const SETTINGS =
  /^(alternatives|crypto-policies|fonts|java|jvm|ld\.so|locale|localtime|maven|mono|perl|php|python|timezone|(group|hosts|passwd|R)$)/;

/** Linux namespaces, in which nothing exists but what is named here. `undefined` where they cannot be had. */
export function bubblewrap(bounds: Bounds): Isolation | undefined {
  const program = process.platform === 'linux' && findProgram('bwrap', '/');
  if (!program) return undefined;
  const system = [
    ...SYSTEM,
    ...readdirSync('/etc')
      .filter((name) => SETTINGS.test(name))
      .map((name) => `/etc/${name}`),
  ];
  const isInSystem = (path: string): boolean => system.some((folder) => isWithin(path, folder));
  const shown = (path: string): string[] => ['--ro-bind-try', path, path];
  const hidden = [bounds.scratch, ...bounds.secrets].filter(
    (path) => isInSystem(path) && !system.includes(path) && existsSync(path),
  );
  const isShownAlready = (path: string): boolean =>
    isInSystem(path) && !hidden.some((secret) => isWithin(path, secret));
  const prefix = [
    ...[program, '--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'],
    ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
    ...system.flatMap(shown),
    ...hidden.flatMap((path) => (statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path])),
    ...readablePaths(bounds)
      .filter((path) => !isShownAlready(path))
      .flatMap(shown),
  ];
  if (!succeeds({ prefix }, ['/bin/sh', '-c', ':'])) return undefined;
  return {
    summary: `Isolation: bubblewrap. A submission sees its own copy and the installed software, and has no network. Nothing limits ${UNLIMITED}.`,
    confine: (box) => ({ prefix: [...prefix, '--bind', box, box, '--'] }),
  };
}

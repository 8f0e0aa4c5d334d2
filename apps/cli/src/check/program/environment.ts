import { delimiter, resolve } from 'node:path';
import { statOf } from '../../io/file-trouble.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** All that a checked program is given of our environment. The names after TMPDIR are what Windows needs. */
const PASSED =
  /^(PATH|HOME|LANG|LC_ALL|LC_CTYPE|TZ|JAVA_HOME|TMPDIR|TEMP|TMP|PATHEXT|SYSTEMROOT|COMSPEC|USERPROFILE)$/i;

export function smallEnvironment(): Environment {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED.test(name)));
}

/** What `--env` adds. Each is `NAME=VALUE`, or a name alone for the value that we have. */
export function addedEnvironment(settings: readonly string[] = []): Environment {
  return Object.fromEntries(
    settings.map((setting) => {
      const [name, ...value] = setting.split('=');
      return [name, value.length > 0 ? value.join('=') : process.env[name!]];
    }),
  );
}

/** Where the system would find a program that is run from `folder`. */
export function findProgram(
  name: string,
  folder: string,
  { PATH = process.env.PATH }: Environment = {},
): string | undefined {
  const folders = /[\\/]/.test(name) ? [''] : (PATH ?? '').split(delimiter);
  const endings = process.platform === 'win32' ? ['', '.com', '.exe'] : [''];
  return folders
    .flatMap((each) => endings.map((ending) => resolve(folder, each, name + ending)))
    .find((path) => statOf(path)?.isFile());
}

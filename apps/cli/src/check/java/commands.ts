import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { HandedFile } from '../hand-ins/files.ts';
import type { CheckFlags } from '../usage.ts';
import { DRIVER_NAME, DRIVER_SOURCE } from './driver.ts';
import { entryOf, javaSourcesAmong, sourcesUsedBy } from './sources.ts';

/** A compilation is over before the optimising compiler would pay for itself. */
const JAVAC = 'javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -proc:none -nowarn -d .'.split(' ');

/** Several Java programs may run at once, and each would otherwise take a quarter of the memory. */
const JAVA = ['java', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xmx256m'];

/** Where no locale is set, as in an autograder, Java would print an arrow as "?". */
const UTF_8 = ['-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8'];

/**
 * Writes the Java program among some files into `folder`, as UTF-8 and under the names that Java wants. Gives the command
 * that compiles it there, and the one that runs it.
 */
export async function javaCommands(
  { class: className, game, mazeFile, input }: CheckFlags,
  files: readonly HandedFile[],
  folder: string,
): Promise<{ build: string[]; command: string[] }> {
  const sources = await javaSourcesAmong(files);
  const entry = entryOf(sources, files, className);
  // Without it the compiler would fail, and blame the code.
  if (className === 'GameBoard') entryOf(sources, files, 'GameCell');
  const used = sourcesUsedBy(entry, sources);
  const fullName = (type: string): string =>
    (used.find(({ types }) => types.includes(type))?.packagePrefix ?? '') + type;
  function write(type: string, text: string): string {
    const path = `${join(...type.split('.'))}.java`;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    // Games are made faster than that clock ticks, so a seed taken from it would keep the treasure in one column.
    const staged =
      className === 'SweeperGame' ? text.replaceAll('System.currentTimeMillis(', 'System.nanoTime(') : text;
    writeFileSync(join(folder, path), staged);
    return path;
  }
  const paths = used.map(({ packagePrefix, publicType, types, text }) =>
    write(packagePrefix + (publicType ?? types[0]), text),
  );
  const java = [...JAVA, ...UTF_8, '-cp', folder];
  if (className) {
    const driver = `gridquest.${DRIVER_NAME}`;
    return {
      build: [...JAVAC, ...paths, write(driver, DRIVER_SOURCE)],
      command: [...java, driver, folder, fullName(className), fullName('GameCell')],
    };
  }
  const takesFile = game !== 'hunt' && !mazeFile && !input;
  return { build: [...JAVAC, ...paths], command: [...java, fullName(entry.mainType!), ...(takesFile ? ['{}'] : [])] };
}

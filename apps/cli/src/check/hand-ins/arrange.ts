// Lays a hand-in out as the teacher's command expects to find it.
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, parse } from 'node:path';
import { entryOf, isLeftover, javaSourcesAmong } from '../java/sources.ts';
import { SUBMISSION_PLACE } from '../program/command-line.ts';
import {
  checkUnpackedSize,
  filesInZip,
  type HandedFile,
  isZip,
  LayoutProblem,
  listed,
  nameOf,
  nothingToRun,
  textOf,
  withoutTests,
} from './files.ts';
import { copiesAmong, plainName, twoVersions, withoutSamples } from './leftovers.ts';

const SOURCE = /\.(c|cc|cjs|cpp|cs|go|hs|java|jl|js|kt|lua|mjs|php|pl|py|r|rb|rs|scala|sh|swift|ts)$/i;

/** Installed libraries and a package's own housekeeping. They are copied, but none of them is the program. */
const NO_PROGRAM = /(^|\/)((site-packages|node_modules|venv)\/|(setup|__init__|conftest)\.py$)/;

const SHELL = /(^|\/)(ba|da|z)?sh$/;

/** A line that brings in another file, in most languages. */
const IMPORT = /^[ \t]*(import|from|#include|source|use)\b.*|\brequire\w*\W.*/gm;

/** How many zips may lie inside one another. */
const MOST_ZIP_DEPTH = 3;

const mayBeProgram = ({ path }: HandedFile): boolean => !NO_PROGRAM.test(path.join('/'));
const isSource = (file: HandedFile): boolean => SOURCE.test(nameOf(file)) && mayBeProgram(file);

/** A shell script is more often a way to start a program than the program. */
const isScript = (file: HandedFile): boolean => /\.sh$/i.test(nameOf(file));
const isProgramSource = (file: HandedFile): boolean => isSource(file) && !isScript(file);

/** The files, and beside them what any zip of a program holds, where a script that starts it would look. */
async function withZippedProgram(files: readonly HandedFile[]): Promise<HandedFile[]> {
  const all = [...files];
  for (const zip of files.filter((file) => isZip(nameOf(file)))) {
    const inside = await filesInZip(await zip.read(), nameOf(zip)).catch(() => []);
    if (!inside.some(isProgramSource)) continue;
    const taken = new Set(all.map(({ path }) => path.join('/')));
    const placed = inside.filter(nameOf).map((file) => ({ ...file, path: [...zip.path.slice(0, -1), ...file.path] }));
    all.push(...placed.filter(({ path }) => !taken.has(path.join('/'))));
    checkUnpackedSize(all);
  }
  return all;
}

/** The files with each zip replaced by a folder. One beside source files is taken for a backup or data, unless `opensAny`. */
export async function unzipped(
  handedIn: readonly HandedFile[],
  opensAny: boolean,
  depth = 0,
): Promise<readonly HandedFile[]> {
  const files = handedIn.filter(nameOf);
  checkUnpackedSize(files);
  if ((!opensAny && files.some(isProgramSource)) || depth === MOST_ZIP_DEPTH) return files;
  if (!opensAny && files.some(isScript)) return withZippedProgram(files);
  const opened: HandedFile[] = [];
  for (const file of files) {
    if (!isZip(nameOf(file))) opened.push(file);
    else {
      const inside = await filesInZip(await file.read(), nameOf(file));
      opened.push(...inside.map((each) => ({ ...each, path: [...file.path, ...each.path] })));
      checkUnpackedSize(opened);
    }
  }
  return unzipped(opened, false, depth + 1);
}

/** The files under a folder, with their paths from there. */
function under(files: readonly HandedFile[], folder: readonly string[]): HandedFile[] {
  return files
    .filter(({ path }) => path.length > folder.length && folder.every((name, at) => path[at] === name))
    .map((file) => ({ ...file, path: file.path.slice(folder.length) }));
}

/**
 * Java needs a file to be named after its public class, and uploading may have renamed it. And `java Main` does not find
 * Main in the package that an editor has put the whole program in, so that is taken off.
 */
async function withJavaNames(files: readonly HandedFile[], command: readonly string[]): Promise<HandedFile[]> {
  const sources = await javaSourcesAmong(files);
  const isOnePackage = new Set(sources.map(({ packagePrefix }) => packagePrefix)).size === 1;
  const dropsPackage = isOnePackage && sources.some(({ mainType }) => mainType && command.includes(mainType));
  const named = [...files];
  for (const source of sources) {
    const { file, text, packagePrefix, publicType, mainType } = source;
    if (command.includes(mainType!) && isLeftover(source, sources)) {
      throw nothingToRun(`${mainType} that reads a maze or uses its other classes`, files);
    }
    const type = publicType ?? mainType;
    const path = type ? file.path.with(-1, `${type}.java`) : file.path;
    const holder = named.find((other) => other.path.join('/') === path.join('/'));
    const first = sources.find((other) => other.file === files[named.indexOf(holder!)]);
    if (first && first.text !== text && first.types.includes(type!)) throw twoVersions(type!, first.file, file);
    const unpackaged = async (): Promise<Uint8Array> => Buffer.from(text.replace(/^[ \t]*package\s+\S+\s*;/m, ''));
    const read = dropsPackage && packagePrefix ? unpackaged : file.read;
    named[files.indexOf(file)] = { ...file, path: holder ? file.path : path, read };
  }
  return named;
}

function shallowest(files: readonly HandedFile[]): HandedFile[] {
  const least = Math.min(...files.map(({ path }) => path.length));
  return files.filter(({ path }) => path.length === least);
}

/** The files that could be the program, where its name does not tell: those that are no test, and that no other imports. */
async function unimported(files: readonly HandedFile[]): Promise<HandedFile[]> {
  const others = withoutTests(files, (file) => file);
  const imported = new Set<string>();
  for (const file of others) {
    const lines = (await textOf(file)).match(IMPORT) ?? [];
    for (const word of lines.join(' ').split(/[^\w-]+/)) if (word !== parse(nameOf(file)).name) imported.add(word);
  }
  return shallowest(others.filter((file) => !imported.has(parse(nameOf(file)).name)));
}

/** The file that `{submission}` stands for, in a command that starts with the word `runner`. */
export async function programAmong(files: readonly HandedFile[], runner: string): Promise<HandedFile> {
  const fitsRunner = SHELL.test(runner) ? isScript : runner.includes(SUBMISSION_PLACE) ? isSource : isProgramSource;
  const sources = [files.filter(fitsRunner), files.filter(isSource)].find((some) => some.length > 0) ?? files;
  if (sources.length === 1) return sources[0]!;
  const java = await javaSourcesAmong(sources);
  if (java.length > 0) return entryOf(java, files).file;
  const real = await withoutSamples(sources.filter(isSource));
  const mains = shallowest(real.filter((file) => /^main\./i.test(nameOf(file))));
  const [file, rival] = mains.length > 0 ? mains : await unimported(real);
  if (!file || rival) throw nothingToRun('one file that is plainly the program', files);
  return file;
}

/** The one file that must be the program which the command calls `wanted`. */
async function findWanted(files: readonly HandedFile[], wanted: readonly string[]): Promise<HandedFile> {
  const name = wanted.at(-1)!;
  const all = files
    .filter(mayBeProgram)
    .filter((file) => extname(nameOf(file)).toLowerCase() === extname(name).toLowerCase());
  const ofKind = name.endsWith('.java') ? all : await withoutSamples(all);
  const named = [
    ofKind.filter((file) => endsWith(file, wanted)),
    ofKind.filter((file) => plainName(nameOf(file)) === name.toLowerCase()),
  ].find((some) => some.length > 0);
  // A Java file has its class's name by now, and would not work under another.
  const candidates = named ? shallowest(named) : name.endsWith('.java') ? [] : await unimported(ofKind);
  if (candidates.length === 1) return candidates[0]!;
  throw named
    ? new LayoutProblem(`It has several of ${name}: ${listed(candidates)}. Hand in one.`)
    : nothingToRun(all.some((file) => endsWith(file, wanted)) ? `${name} but an editor's sample` : name, files);
}

const endsWith = ({ path }: HandedFile, names: readonly string[]): boolean =>
  path.slice(-names.length).join('/') === names.join('/');

/**
 * The files as they should lie in the folder where the commands run. If the first names a source file, this is the folder
 * that holds it, and a file that can only be that one is given its name. Otherwise extra folders are taken off.
 */
export async function arranged(
  handedIn: readonly HandedFile[],
  firstCommand: readonly string[],
  command: readonly string[],
): Promise<HandedFile[]> {
  const copies = await copiesAmong(withoutTests(handedIn.filter(isSource), (file) => file));
  let files = await withJavaNames(
    handedIn.filter((file) => !copies.includes(file)),
    command,
  );
  const paths = firstCommand.filter((word) => /^[\w.][\w./-]*$/.test(word) && !word.startsWith('..'));
  const wanted = paths
    .find((word) => SOURCE.test(word))
    ?.split('/')
    .filter((name) => name !== '.');
  if (wanted) {
    const file = await findWanted(files, wanted);
    const root = file.path.slice(0, endsWith(file, wanted) ? -wanted.length : -1);
    const path = [...root, ...wanted];
    return under(
      [...files.filter((each) => each !== file && each.path.join('/') !== path.join('/')), { ...file, path }],
      root,
    );
  }
  const isNamed = (folder: string): boolean => paths.some((word) => word.split('/').includes(folder));
  for (let top = files[0]?.path[0]; top && !isNamed(top); top = files[0]!.path[0]) {
    if (under(files, [top]).length < files.length) break;
    files = under(files, [top]);
  }
  return files;
}

/** Writes the files into an empty folder. It holds no links, so nothing can be written outside it. */
export async function writeFiles(files: readonly HandedFile[], folder: string): Promise<void> {
  for (const { path, read, isExecutable, modified } of files) {
    const target = join(folder, ...path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, await read(), { mode: isExecutable ? 0o755 : 0o644 });
    // Build tools tell stale output from its date.
    if (modified) utimesSync(target, modified, modified);
  }
}

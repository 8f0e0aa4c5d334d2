// Lays a hand-in out as the teacher's command expects to find it.
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { readJavaSource } from '../java/sources.ts';
import {
  checkUnpackedSize,
  filesInZip,
  type HandedFile,
  isZip,
  LayoutProblem,
  listed,
  nameOf,
  nothingToRun,
} from './files.ts';

const SOURCE = /\.(c|cc|cjs|cpp|cs|go|hs|java|jl|js|kt|lua|mjs|php|pl|py|r|rb|rs|scala|sh|swift|ts)$/i;

/** How many zips may lie inside one another. */
const MOST_ZIP_DEPTH = 3;

export const isSource = (file: HandedFile): boolean => SOURCE.test(nameOf(file));

/** The files with each zip replaced by a folder. A zip beside source files is a backup or data, and stays shut. */
export async function unzipped(handedIn: readonly HandedFile[], depth = 0): Promise<readonly HandedFile[]> {
  const files = handedIn.filter(nameOf);
  checkUnpackedSize(files);
  if (files.some(isSource) || depth === MOST_ZIP_DEPTH || !files.some((file) => isZip(nameOf(file)))) return files;
  const opened: HandedFile[] = [];
  for (const file of files) {
    if (!isZip(nameOf(file))) opened.push(file);
    else {
      const inside = await filesInZip(await file.read(), nameOf(file));
      opened.push(...inside.map((each) => ({ ...each, path: [...file.path, ...each.path] })));
      checkUnpackedSize(opened);
    }
  }
  return unzipped(opened, depth + 1);
}

/** The files under a folder, with their paths from there. */
function under(files: readonly HandedFile[], folder: readonly string[]): HandedFile[] {
  return files
    .filter(({ path }) => path.length > folder.length && folder.every((name, at) => path[at] === name))
    .map((file) => ({ ...file, path: file.path.slice(folder.length) }));
}

/** Java needs a file to be named after its public class, and uploading or downloading may have renamed it. */
async function withJavaNames(files: readonly HandedFile[]): Promise<HandedFile[]> {
  const named = [...files];
  for (const [at, file] of files.entries()) {
    const source = nameOf(file).endsWith('.java') ? await readJavaSource(file) : undefined;
    const type = source?.publicType ?? source?.mainType;
    if (!type) continue;
    const path = file.path.with(-1, `${type}.java`);
    if (!named.some((other) => other.path.join('/') === path.join('/'))) named[at] = { ...file, path };
  }
  return named;
}

/** The one file that must be the program which the command calls `wanted`, and where it is to go. */
function findWanted(files: readonly HandedFile[], wanted: readonly string[]): { file: HandedFile; root: string[] } {
  const name = wanted.at(-1)!;
  const plain = (text: string): string => text.toLowerCase().replace(/ ?\(\d+\)(?=\.)/, '');
  const endsAsWanted = ({ path }: HandedFile): boolean => path.slice(-wanted.length).join('/') === wanted.join('/');
  const ofKind = files.filter((file) => extname(nameOf(file)).toLowerCase() === extname(name).toLowerCase());
  const named = [ofKind.filter(endsAsWanted), ofKind.filter((file) => plain(nameOf(file)) === plain(name))];
  // A Java file has its class's name by now, and would not work under another.
  const mayBeRenamed = ofKind.length === 1 && !name.endsWith('.java');
  const candidates = named.find((some) => some.length > 0) ?? (mayBeRenamed ? ofKind : []);
  if (candidates.length === 0) throw nothingToRun(name, files);
  const least = Math.min(...candidates.map(({ path }) => path.length));
  const [file, ...rivals] = candidates.filter(({ path }) => path.length === least);
  if (rivals.length > 0)
    throw new LayoutProblem(`It has several of ${name}: ${listed([file!, ...rivals])}. Hand in one.`);
  return { file: file!, root: file!.path.slice(0, endsAsWanted(file!) ? -wanted.length : -1) };
}

/**
 * The files as they should lie in the folder where `firstCommand` runs. If that names a source file, this is the folder
 * that holds it, and a file that can only be that one is given its name. Otherwise extra folders are taken off.
 */
export async function arranged(
  handedIn: readonly HandedFile[],
  firstCommand: readonly string[],
): Promise<HandedFile[]> {
  let files = await withJavaNames(handedIn);
  const paths = firstCommand.filter((word) => /^[\w.][\w./-]*$/.test(word) && !word.startsWith('..'));
  const wanted = paths
    .find((word) => SOURCE.test(word))
    ?.split('/')
    .filter((name) => name !== '.');
  if (wanted) {
    const { file, root } = findWanted(files, wanted);
    return under(
      files.map((each) => (each === file ? { ...file, path: [...root, ...wanted] } : each)),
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

// The files in a folder or a zip, listed in one form and read only when they are needed.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { grouped } from '@gridquest/core/internal';
import { decodeText } from '@gridquest/core/maze';
import { type Entry, fromBufferPromise, openPromise, type ZipFile } from 'yauzl';
import { quoted } from '../../io/safe-text.ts';

/** The most that the zips of one submission may unpack to. */
const MOST_BYTES = 100_000_000;
const MOST_FILES = 10_000;

/** A whole class's zip is listed, and never unpacked at once. */
const MOST_ENTRIES = 500_000;

/** What systems and archivers leave among people's files. */
export const LITTER = /^(\._.*|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini)$/;

/** test_maze.py, MazeTester.java or src/test/java/Checks.java, but not shortest.py or Test2/Main.java. */
const TEST = /(^|\/)tests?\/|((?<![a-z])test|Test)[^/]*$/;

const NAMES_SHOWN = 5;

const FILE_KIND_BITS = 0o170000;
const LINK_KIND = 0o120000;

/** What was handed in cannot be laid out as a program. The message is for the student. */
export class LayoutProblem extends Error {}

export interface HandedFile {
  /** The names that lead to it. A folder is listed too, with an empty last name. */
  readonly path: readonly string[];
  /** What it adds to the disk when it is taken out of a zip. */
  readonly unpackedBytes?: number;
  readonly isExecutable?: boolean;
  readonly modified?: Date;
  read(): Promise<Uint8Array>;
}

export const nameOf = ({ path }: HandedFile): string => path.at(-1)!;
export const textOf = async (file: HandedFile): Promise<string> => new TextDecoder().decode(await file.read());
export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** A test has a way to be run too, but it is the program only where nothing else could be. */
export function withoutTests<Item>(items: readonly Item[], fileOf: (item: Item) => HandedFile): readonly Item[] {
  const others = items.filter((item) => !TEST.test(fileOf(item).path.join('/')));
  return others.length > 0 ? others : items;
}

/**
 * Everything under a folder but the paths in `leftOut`, which are real ones. Hidden folders hold tools' own state. A
 * link could lead to a classmate's work, so one is followed only in the top `linkDepth` levels, which are the teacher's.
 */
export function filesInFolder(folder: string, leftOut: readonly string[], linkDepth = 0): HandedFile[] {
  function walk(real: string, path: readonly string[]): HandedFile[] {
    const entries = readdirSync(real, { withFileTypes: true }).sort((one, other) => (one.name < other.name ? -1 : 1));
    return entries.flatMap((entry): HandedFile[] => {
      const [here, names] = [join(real, entry.name), [...path, entry.name]];
      if (LITTER.test(entry.name) || leftOut.includes(here)) return [];
      if (entry.isSymbolicLink() && path.length >= linkDepth) return [];
      try {
        const stats = statSync(here);
        const read = async (): Promise<Uint8Array> => readFileSync(here);
        if (stats.isFile())
          return [{ path: names, isExecutable: (stats.mode & 0o100) > 0, modified: stats.mtime, read }];
        if (!stats.isDirectory() || entry.name.startsWith('.')) return [];
        return [{ path: [...names, ''], read }, ...walk(here, names)];
      } catch (error) {
        // It is the trouble of whoever handed it in, and not of the whole class.
        return [{ path: names, read: () => Promise.reject(error) }];
      }
    });
  }
  return walk(realpathSync(folder), []);
}

/** The files in a zip, given as its path or its bytes. One given by its path stays open until the command ends. */
export async function filesInZip(zip: string | Uint8Array, name: string): Promise<HandedFile[]> {
  const damaged = (error: Error): never => {
    throw new LayoutProblem(
      `${quoted(name)} cannot be unpacked: ${error.message.replace(/\..*/s, '')}. Zip the files again.`,
    );
  };
  const options = { autoClose: false, decodeStrings: false };
  const opening = typeof zip === 'string' ? openPromise(zip, options) : fromBufferPromise(Buffer.from(zip), options);
  const archive = await opening.catch(damaged);
  const most = typeof zip === 'string' ? MOST_ENTRIES : MOST_FILES;
  if (archive.entryCount > most)
    throw new LayoutProblem(`${quoted(name)} is past the limit of ${grouped(most)} files.`);
  const files: HandedFile[] = [];
  try {
    for await (const entry of archive.eachEntry()) files.push(...fileOfEntry(archive, entry, damaged));
  } catch (error) {
    damaged(error as Error);
  }
  return files;
}

function fileOfEntry(archive: ZipFile, entry: Entry, damaged: (error: Error) => never): HandedFile[] {
  // macOS writes UTF-8 names without saying so, and Windows may part them with backslashes.
  const name = decodeText(entry.fileNameRaw);
  const path = name.split(/[\\/]/).filter((part, at, all) => part !== '.' && (part !== '' || at === all.length - 1));
  if (path.includes('..') || /^([\\/]|\w:)/.test(name)) throw new Error('it names a place outside its own folder');
  const mode = entry.externalFileAttributes >>> 16;
  const isInHiddenFolder = path.slice(0, -1).some((part) => part.startsWith('.'));
  if (!path[0] || isInHiddenFolder || (mode & FILE_KIND_BITS) === LINK_KIND || path.some((part) => LITTER.test(part)))
    return [];
  return [
    {
      path,
      // The library stops reading at this size, so a zip cannot lie about it.
      unpackedBytes: entry.uncompressedSize,
      isExecutable: (mode & 0o100) > 0,
      modified: entry.getLastModDate(),
      read: () => archive.openReadStreamPromise(entry).then(buffer).catch(damaged),
    },
  ];
}

export function checkUnpackedSize(files: readonly HandedFile[]): void {
  const sizes = files.flatMap(({ unpackedBytes }) => unpackedBytes ?? []);
  if (sizes.length <= MOST_FILES && sizes.reduce((sum, size) => sum + size, 0) <= MOST_BYTES) return;
  const limit = `${grouped(MOST_BYTES)} bytes or ${grouped(MOST_FILES)} files`;
  throw new LayoutProblem(`It unpacks to more than ${limit}. Hand in the source files alone.`);
}

/** Some of the files' names, for a message. */
export function listed(files: readonly HandedFile[]): string {
  const names = files.slice(0, NAMES_SHOWN).map(({ path }) => quoted(path.slice(-2).join('/')));
  return names.join(', ') + (files.length > NAMES_SHOWN ? ' and more' : '');
}

export function nothingToRun(what: string, files: readonly HandedFile[]): LayoutProblem {
  return new LayoutProblem(`It has no ${what}. ${files.length > 0 ? `It holds ${listed(files)}.` : 'It is empty.'}`);
}

// Tells whose each file is, from the names that Moodle and Canvas give them or from the teacher's own folders.
import { type HandedFile, isZip, nameOf } from './files.ts';

/** Ann Lee_1234_assignsubmission_file, as a folder or before a file's own name. */
const MOODLE = /^(?<student>.+?(?:_(?<id>\d+))?)_assignsubmission_[a-z]+(?:_(?<own>.*))?$/;

/** leeann_1234_5678_Main.java, where the second number is the file's. LATE may follow the name. */
const CANVAS =
  /^(?<student>(?:.*?_)??(?:(?<id>\d+)|anon_[A-Za-z\d]+))_(?:(?<file>\d+)_(?<own>.+)|(?:text|link)\.html)$/;

/** A number long enough to be a student's, and not a year or an exercise. */
const LONG_NUMBER = /\d{5,}/g;

export interface HandIn {
  readonly name: string;
  /** The student's number in the file's name, if there is one. */
  readonly id?: string | undefined;
  /** A folder that the teacher made, as opposed to whatever was uploaded. */
  readonly isFolder: boolean;
  readonly files: HandedFile[];
}

type Owner = Omit<HandIn, 'files'> & { readonly path: readonly string[] };

function ownerOf({ path }: HandedFile, isCanvas: boolean): Owner {
  const [top, ...inside] = path as [string, ...string[]];
  const moodle = MOODLE.exec(top)?.groups;
  if (moodle) {
    return {
      name: moodle.student!,
      id: moodle.id,
      isFolder: false,
      path: inside.length > 0 ? inside : [moodle.own || top],
    };
  }
  const canvas = isCanvas && inside.length === 0 && CANVAS.exec(top)?.groups;
  if (canvas) {
    // Canvas numbers a file that is handed in again: Main-1.java.
    const own = canvas.own?.replace(/-\d{1,2}(?=\.\w+$)/, '') ?? top;
    return { name: canvas.student!.replace(/(^|_)LATE_/, '$1'), id: canvas.id, isFolder: false, path: [own] };
  }
  const [id, another] = top.match(LONG_NUMBER) ?? [];
  return {
    name: top,
    id: another ? undefined : id,
    isFolder: inside.length > 0,
    path: inside.length > 0 ? inside : path,
  };
}

/** Names such as lab_2_1_ann.py and lab_2_1_bo.py have Canvas's shape, but there no two files share a number. */
function isFromCanvas(files: readonly HandedFile[]): boolean {
  const numbers = files.flatMap(({ path }) => (path.length === 1 && CANVAS.exec(path[0]!)?.groups?.file) || []);
  return new Set(numbers).size === numbers.length;
}

/** Whether files are named as Moodle or Canvas names them, for more than one student. */
export function isClassDownload(files: readonly HandedFile[]): boolean {
  const isCanvas = isFromCanvas(files);
  const named = files.filter(({ path }) => MOODLE.test(path[0]!) || (isCanvas && CANVAS.test(path[0]!)));
  return new Set(named.map((file) => ownerOf(file, isCanvas).name)).size > 1;
}

/** Zipping a folder of submissions, or unzipping a download, may put one more folder around them all. */
function withoutWrapper(
  files: readonly HandedFile[],
  isFromZip: boolean,
  isHandIn: (file: HandedFile) => boolean,
): readonly HandedFile[] {
  if (files.some(({ path }) => path.length < 2 || path[0] !== files[0]!.path[0] || MOODLE.test(path[0]!))) return files;
  const inner = files.map((file) => ({ ...file, path: file.path.slice(1) })).filter(({ path }) => path[0]);
  const isDownload = inner.some(({ path }) => MOODLE.test(path[0]!) || CANVAS.test(path[0]!));
  const holdsSeveral = new Set(inner.filter(isHandIn).map(({ path }) => path[0])).size > 1;
  return isDownload || (isFromZip && holdsSeveral) ? inner : files;
}

/** A file that stands alone with no student's name on it is a hand-in only if it is a zip, or `takesFile` says so. */
export function findHandIns(
  listed: readonly HandedFile[],
  isFromZip: boolean,
  takesFile: (name: string) => boolean,
): { handIns: HandIn[]; leftOut: string[] } {
  const isHandIn = ({ path }: HandedFile): boolean => path.length > 1 || isZip(path[0]!) || takesFile(path[0]!);
  const visible = listed.filter(({ path }) => !path[0]!.startsWith('.'));
  const files = withoutWrapper(visible, isFromZip, isHandIn);
  const isCanvas = isFromCanvas(files);
  const handIns = new Map<string, HandIn>();
  const leftOut: string[] = [];
  for (const file of files) {
    const { path, ...owner } = ownerOf(file, isCanvas);
    if (!isHandIn(file) && owner.name === nameOf(file)) leftOut.push(owner.name);
    else {
      if (!handIns.has(owner.name)) handIns.set(owner.name, { ...owner, files: [] });
      handIns.get(owner.name)!.files.push({ ...file, path });
    }
  }
  return { handIns: [...handIns.keys()].sort().map((name) => handIns.get(name)!), leftOut };
}

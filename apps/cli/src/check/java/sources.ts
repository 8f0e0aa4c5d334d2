// Finds, among whatever was handed in, the Java files that make up the program.
import { decodeText } from '@gridquest/core/maze';
import { type HandedFile, LayoutProblem, listed, nameOf, nothingToRun, withoutTests } from '../hand-ins/files.ts';
import { READS_INPUT, twoVersions } from '../hand-ins/leftovers.ts';

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n]){0,5000}"|'(?:\\.|[^'\\\n]){1,6}'/g;
const DECLARATION = /(\bpublic\b[\w\s-]{0,40}?)?\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu;

interface JavaSource {
  readonly file: HandedFile;
  readonly text: string;
  /** With a closing dot, or empty. */
  readonly packagePrefix: string;
  /** The names of its top-level types. */
  readonly types: readonly string[];
  readonly publicType: string | undefined;
  /** The top-level type that has a `main` method. */
  readonly mainType: string | undefined;
  readonly words: ReadonlySet<string>;
}

async function readJavaSource(file: HandedFile): Promise<JavaSource> {
  const bytes = await file.read();
  let text: string;
  try {
    text = decodeText(bytes);
  } catch {
    throw new LayoutProblem(`${listed([file])} is not plain text. Save it from a code editor.`);
  }
  const code = text.replace(COMMENT_OR_LITERAL, ' ');
  const types: string[] = [];
  let publicType: string | undefined;
  let mainType: string | undefined;
  let depth = 0;
  for (const piece of code.split(/([{}])/)) {
    if (piece === '{' || piece === '}') depth += piece === '{' ? 1 : -1;
    else if (depth === 1 && /\bvoid\s+main\s*\(/.test(piece)) mainType ??= types.at(-1);
    for (const [, isPublic, name] of depth === 0 ? piece.matchAll(DECLARATION) : []) {
      types.push(name!);
      if (isPublic) publicType ??= name;
    }
  }
  const packageName = /^\s*package\s+([\p{L}\d_$.]+)\s*;/u.exec(code)?.[1];
  const words = new Set(code.match(/[\p{L}\d_$]+/gu));
  return { file, text, packagePrefix: packageName ? `${packageName}.` : '', types, publicType, mainType, words };
}

export async function javaSourcesAmong(files: readonly HandedFile[]): Promise<JavaSource[]> {
  const sources: JavaSource[] = [];
  for (const file of files) if (/\.java(\.txt)?$/i.test(nameOf(file))) sources.push(await readJavaSource(file));
  return sources;
}

/** Of files that declare the same type, a copy further down is a backup. Two that differ side by side are a problem. */
function withoutCopies(sources: readonly JavaSource[], type: string): JavaSource[] {
  const depthOf = ({ file, packagePrefix }: JavaSource): number => file.path.length - packagePrefix.split('.').length;
  const chosen: JavaSource[] = [];
  for (const source of sources.toSorted((one, other) => depthOf(one) - depthOf(other))) {
    const twin = chosen.find(({ packagePrefix }) => packagePrefix === source.packagePrefix);
    if (!twin) chosen.push(source);
    else if (twin.text !== source.text && depthOf(twin) === depthOf(source)) {
      throw twoVersions(type, twin.file, source.file);
    }
  }
  return chosen;
}

/** A class that reads nothing and uses no other cannot be the program where another does read. Editors leave such a Main. */
export function isLeftover({ text, types, words }: JavaSource, sources: readonly JavaSource[]): boolean {
  const usesAnother = sources.some((other) => other.types.some((type) => words.has(type) && !types.includes(type)));
  return !usesAnother && !READS_INPUT.test(text) && sources.some((other) => READS_INPUT.test(other.text));
}

/** The one file with the class to be marked, or with `main` if none is named. */
export function entryOf(sources: readonly JavaSource[], files: readonly HandedFile[], className?: string): JavaSource {
  const mains = withoutTests(
    sources.filter((source) => source.mainType && !isLeftover(source, sources)),
    ({ file }) => file,
  );
  // A class that another uses may have a main of its own, to try it out.
  const unused = mains.filter(
    ({ mainType }) => !mains.some((other) => other.mainType !== mainType && other.words.has(mainType!)),
  );
  const candidates = className
    ? sources.filter(({ types }) => types.includes(className))
    : ([mains.filter(({ mainType }) => mainType === 'Main'), unused].find((some) => some.length > 0) ?? mains);
  if (candidates.length === 0) {
    const main = `with a main method${sources.some(({ mainType }) => mainType) ? ' that reads a maze' : ''}`;
    throw nothingToRun(`Java class ${className ?? main}`, files);
  }
  const name = className ?? candidates[0]!.mainType!;
  const isOneName = className || candidates.every(({ mainType }) => mainType === name);
  const [entry, ...rivals] = isOneName ? withoutCopies(candidates, name) : candidates;
  if (rivals.length === 0) return entry!;
  const which = listed([entry!, ...rivals].map(({ file }) => file));
  throw new LayoutProblem(
    `Any of these could be the program: ${which}. Hand in one${isOneName ? '' : ', or call it Main'}.`,
  );
}

/** The entry and the files that it uses. Tests and drivers are left out, so one that does not compile costs nothing. */
export function sourcesUsedBy(entry: JavaSource, sources: readonly JavaSource[]): JavaSource[] {
  const needed = new Set([entry]);
  for (const { words, packagePrefix } of needed) {
    for (const type of new Set(sources.flatMap(({ types }) => types.filter((each) => words.has(each))))) {
      // A type in another package is used only if that package is named too.
      const declaring = sources.filter(
        (source) =>
          source.types.includes(type) &&
          (source.packagePrefix === packagePrefix || words.has(source.packagePrefix.split('.').at(-2)!)),
      );
      if (!declaring.some((source) => needed.has(source)))
        for (const source of withoutCopies(declaring, type)) needed.add(source);
    }
  }
  return [...needed];
}

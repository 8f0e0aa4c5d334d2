// What students leave beside their program: an editor's sample, and earlier copies.
import { extname, parse } from 'node:path';
import { type HandedFile, LayoutProblem, listed, nameOf, textOf } from './files.ts';

/** How programs come by their input, in most languages. It errs towards finding some. */
export const READS_INPUT =
  /argv|argparse|args\s*(\.|\[\s*\w)|stdin|input|open\s*\(|read|scan|gets|getline|\bcin\b|\$\{?[1@*]/i;

const SAMPLE = /hello|print_hi|^\s*$/i;

/** main (1).py, main-1.py, main 2.py, main copy.py or main - Copy (2).py. */
const COPY_MARK = /(( -)? copy)?( ?\(\d+\)|[ -]\d{1,2})?(?=\.\w+$)/;

export const plainName = (name: string): string => name.toLowerCase().replace(COPY_MARK, '');

/** Leaves out an editor's sample, which reads nothing and names no other file, if a file of its kind does read. */
export async function withoutSamples(sources: readonly HandedFile[]): Promise<HandedFile[]> {
  const texts: string[] = [];
  for (const file of sources) texts.push(await textOf(file));
  const kindOf = (file: HandedFile): string => extname(nameOf(file));
  const kindsThatRead = new Set(sources.filter((_, at) => READS_INPUT.test(texts[at]!)).map(kindOf));
  const names = new Set(sources.flatMap(({ path }) => path.map((name) => parse(name).name)));
  return sources.filter((file, at) => {
    const text = texts[at]!;
    if (!kindsThatRead.has(kindOf(file)) || !SAMPLE.test(text) || READS_INPUT.test(text)) return true;
    return text.split(/[^\w-]+/).some((word) => word !== parse(nameOf(file)).name && names.has(word));
  });
}

/** The files that are mere copies of one beside them. If a copy differs, there is no telling which was meant. */
export async function copiesAmong(sources: readonly HandedFile[]): Promise<HandedFile[]> {
  const placeOf = (file: HandedFile, name: string): string => file.path.with(-1, name).join('/');
  const originals = new Map(sources.map((file) => [placeOf(file, nameOf(file).toLowerCase()), file]));
  const copies: HandedFile[] = [];
  for (const file of sources) {
    const original = originals.get(placeOf(file, plainName(nameOf(file))));
    if (!original || original === file) continue;
    if ((await textOf(original)) !== (await textOf(file))) throw twoVersions(nameOf(original), original, file);
    copies.push(file);
  }
  return copies;
}

export function twoVersions(what: string, ...files: HandedFile[]): LayoutProblem {
  return new LayoutProblem(`It has two versions of ${what}: ${listed(files)}. Hand in one.`);
}

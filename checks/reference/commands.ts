import { code, pageOf, tableOf } from './markdown.ts';

interface HelpEntry {
  readonly term: string;
  readonly meaning: string;
}

/** The lists in a page of help, by their headings. A term is indented by two spaces, and its meaning may run on below. */
function listsIn(help: string): Map<string, HelpEntry[]> {
  const lists = [...help.matchAll(/^(\w.*):\n((?: {2}.*\n?)+)/gm)].map(({ 1: heading, 2: lines }) => {
    const entries = lines!
      .replace(/\n {3,}/g, '  ')
      .trimEnd()
      .split('\n')
      .map((line) => line.trim().split(/ {2,}/))
      .map(([term, ...meaning]) => ({ term: term!, meaning: meaning.join(' ') }));
    return [heading!, entries] as const;
  });
  return new Map(lists);
}

/** @param helpOf Gives what `--help` prints after these arguments. */
export function commandsPage(helpOf: (...args: string[]) => string): string {
  const names = listsIn(helpOf())
    .get('Commands')!
    .map(({ term }) => term.split(' ')[0]!)
    .filter((name) => name !== 'help');
  const firstCommandWith = new Map<string, string>();
  const sections = names.map((name) => {
    const help = helpOf(name);
    const [usage, description] = help.split('\n\n');
    const entries = [...listsIn(help)].flatMap(([heading, list]) => (heading === 'Examples' ? [] : list));
    const rows: string[][] = [];
    const shared = new Map<string, string[]>();
    for (const { term, meaning } of entries.filter(({ term }) => term !== '-h, --help')) {
      const first = term.startsWith('-') ? firstCommandWith.get(term + meaning) : undefined;
      if (first) shared.set(first, [...(shared.get(first) ?? []), code(/--[\w-]+/.exec(term)![0])]);
      else rows.push([code(term), meaning.replaceAll('<', '\\<')]);
      firstCommandWith.set(term + meaning, first ?? name);
    }
    return [
      `## ${name}`,
      code(usage!.replace('Usage: ', '')),
      description!,
      tableOf(['Argument or option', 'Meaning'], rows),
      ...[...shared].map(([first, flags]) => `As for [${first}](#${first}): ${flags.join(', ')}.`),
    ].join('\n\n');
  });
  return pageOf('Commands and their options', '`gridquest --help`', sections);
}

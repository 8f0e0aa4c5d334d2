import type { Outcome } from '../docs/examples.ts';

/** Each option's flags, its value such as `<n>`, and its description, which may run on over indented lines. */
const OPTION = /^ {2}(-[\w-]+(?:, -[\w-]+)?)(?: ([<[])\S+)?(.*(?:\n {4,}[^ $].*)*)/gm;

/** A description that ends in a list of words after a colon. */
const CHOICES = /: ([\w-]+(?:, [\w-]+)+)$/;

/**
 * Each command and flag that the help shows, and each of a flag's choices.
 * @param released Its choices are tried as well, as the help need not go on listing them all.
 */
export function commandNames(run: (command: string) => Outcome, released: readonly string[]): string[] {
  function namesOf(command: string, help: string): string[] {
    const flags = [...help.matchAll(OPTION)].flatMap(([, spellings = '', bracket, description = '']) =>
      spellings.split(', ').flatMap((spelling) => {
        const flag = `${command} ${spelling}`;
        if (!bracket) return [flag];
        const listed = CHOICES.exec(description.replace(/\s+/g, ' '))?.[1]?.split(', ') ?? [];
        const choices = [
          ...listed.map((word) => `${flag}=${word}`),
          ...released.filter((name) => name.startsWith(`${flag}=`)),
        ];
        // A value is checked before the help is shown, so this tries it and runs nothing.
        const accepted = [...new Set(choices)].filter((choice) => run(`${choice} --help`).status === 0);
        return [`${flag} VALUE`, ...(bracket === '[' ? [flag] : []), ...accepted];
      }),
    );
    return [command, ...flags];
  }

  const help = run('gridquest --help').output;
  const list = /^Commands:\n(.*?)\n\n/ms.exec(help)?.[1] ?? '';
  const commands = [...list.matchAll(/^ {2}(?!help)([\w-]+)/gm)].map(([, name]) => `gridquest ${name}`);
  return [...namesOf('gridquest', help), ...commands.flatMap((name) => namesOf(name, run(`${name} --help`).output))];
}

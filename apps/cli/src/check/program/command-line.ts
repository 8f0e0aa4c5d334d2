/** `{}` counts only as a whole argument or an option's value, because code in an argument has braces of its own. */
const FILE_PLACE = /^(-[\w.-]+=)?\{\}$/;

export const SUBMISSION_PLACE = '{submission}';

export function namesSubmission(command: readonly string[]): boolean {
  return command.some((word) => word.includes(SUBMISSION_PLACE));
}

export function isFilePlace(word: string): boolean {
  return FILE_PLACE.test(word);
}

export function withFile(word: string, path: string): string {
  return isFilePlace(word) ? word.slice(0, -'{}'.length) + path : word;
}

/** The words of a command that was given as one argument. Quotes keep spaces, and nothing else is special. */
export function wordsOf(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** The one argument that `wordsOf` splits into these words. */
export function lineOf(words: readonly string[]): string {
  return words.map((word) => (/^[^\s"']+$/.test(word) ? word : `"${word.replaceAll('"', `"'"'"`)}"`)).join(' ');
}

/** A command as it is typed in a POSIX shell. */
export function typed(words: readonly string[]): string {
  return words
    .map((word) => (/^([\w./:=@%+,-]+|\{\})$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}

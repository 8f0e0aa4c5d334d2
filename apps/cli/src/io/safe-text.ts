/** Control codes, and the invisible characters that reorder or break a line. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Text from a file, an argument or a server, as one line that a terminal will show and never obey. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, escaped);
}

/** JSON that parses to the same value and holds nothing that a terminal would obey. */
export function safeJson(value: unknown): string {
  return safeText(JSON.stringify(value));
}

/** Somebody's text in quotation marks, short enough for a message. */
export function quoted(text: string): string {
  return `"${safeText(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}

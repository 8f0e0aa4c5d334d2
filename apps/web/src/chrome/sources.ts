import { GridquestError } from '@gridquest/core';

/** The most that is read from a file or a URL. */
const MAX_BYTES = 8_000_000;

/** A node's text, with a line for each line that a page editor has turned into markup. Scripts, styles and `<noscript>` have none. */
export function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (/SCRIPT|STYLE/.test(node.nodeName)) return '';
  const endsLine = /^(BR|P|DIV)$/.test(node.nodeName) && !node.nextSibling?.nodeValue?.startsWith('\n');
  return [...node.childNodes].map(textOf).join('') + (endsLine ? '\n' : '');
}

/** A tag's own text with its rows parted again, if a minifier has joined them. Throws where that leaves no trace. */
export function partRows(text: string): string {
  if (!/^[SERD.#,;| \t]+$/i.test(text)) return text;
  const line = text.trim();
  const widestGap = line.match(/\s+/g)?.sort((a, b) => b.length - a.length)[0];
  const rows = widestGap ? line.split(widestGap) : [];
  if (rows[1] && rows.every((row) => row.length > 1 && row.length === rows[0]!.length)) return rows.join('\n');

  // A board that was meant as one row has no use for stone, or for squares beyond its start or its end.
  const squares = line.replace(/[^\w.#]/g, '');
  const { length } = squares;
  const couldBeRows = [...squares].some((_, width) => width > 1 && length % width === 0);
  if (!couldBeRows || !/#|.[SE]./i.test(squares)) return text;
  throw new GridquestError(
    'ambiguous-input',
    `All ${length} squares are on one line, as if a minifier had joined the rows. End each row with <br>, even if there is only one.`,
  );
}

/** The date that a `daily` attribute means. */
export function dateOf(daily: string): string {
  return daily || new Date().toISOString().slice(0, 10);
}

/** Reads a stream, and gives up as soon as it is too long. */
export async function readBytes(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks = [];
  for (let size = 0; size <= MAX_BYTES; ) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    size += value.length;
  }
  reader.cancel();
  throw new GridquestError('too-large', 'The file is past the limit of 8 MB. Use a smaller one.');
}

export async function download(url: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(url, { signal }).catch(() => undefined);
  if (response?.ok && response.body) return readBytes(response.body);
  const cause = response ? `status ${response.status}` : 'no reply, or no CORS header';
  throw new GridquestError('unreadable-file', `Could not load ${url} (${cause}). Check the address.`);
}

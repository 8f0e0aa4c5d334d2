import { safeJson, safeText } from './safe-text.ts';

const CHUNK_LENGTH = 64 * 1024;
const ITEMS_A_CHUNK = 4096;

/** Writes to stdout, and settles once the reader has taken it, so that a long run holds little and sees a closed pipe. */
export function write(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => {
    // A failure also raises the stream's error event, which ends the process.
    process.stdout.write(data, (error) => error || resolve());
  });
}

/** Writes lines of results. The caller has made any outside text safe. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    await write(chunk);
    chunk = '';
  }
  await write(chunk);
}

export function print(...lines: string[]): Promise<void> {
  return printLines(lines);
}

/** Prints a command's result, with the remarks that were made on the way to it. */
export function printJson(value: object): Promise<void> {
  return print(safeJson('error' in value ? value : withRemarks(value)));
}

/** Prints `{ ...fields, [name]: list }` a piece at a time, because the list may have millions of items. */
export async function printJsonWithList(fields: object, name: string, list?: readonly unknown[]): Promise<void> {
  if (!list) return printJson(fields);
  await write(safeJson({ ...withRemarks(fields), [name]: [] }).slice(0, -']}'.length));
  for (let at = 0; at < list.length; at += ITEMS_A_CHUNK) {
    await write((at > 0 ? ',' : '') + safeJson(list.slice(at, at + ITEMS_A_CHUNK)).slice(1, -1));
  }
  await write(']}\n');
}

/** Tells the person something on stderr, apart from the results. */
export function note(text: string): void {
  process.stderr.write(`${safeText(text)}\n`);
}

const remarks: string[] = [];

/** Tells what was assumed. A script does not read stderr, so the result in JSON has it too, among its `notes`. */
export function remark(text: string): void {
  remarks.push(text);
  note(`note: ${text}`);
}

export function withRemarks(fields: object): object {
  return remarks.length > 0 ? { ...fields, notes: [...remarks] } : fields;
}

export function forgetRemarks(): void {
  remarks.length = 0;
}

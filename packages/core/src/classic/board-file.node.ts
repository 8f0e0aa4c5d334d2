// Core's one use of Node. Only the `node` condition of `#board-file` leads here, so other runtimes never load it.
import { closeSync, openSync, readSync } from 'node:fs';
import { GridquestError, show } from '../base/error.ts';
import { MAX_TEXT_LENGTH } from '../text/decode-text.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** A file's bytes, or of an overlong file just enough of them for `decodeText` to refuse it. */
export function readBoardFile(name: string): Uint8Array {
  if (typeof name !== 'string') {
    throw new GridquestError('invalid-argument', `Give the name of a maze file, not ${show(name)}.`);
  }
  try {
    return readAtMost(name, MAX_TEXT_LENGTH + 1);
  } catch (error) {
    const { code = 'unknown error' } = error as { code?: string };
    const mend = /\n/.test(name) ? 'For maze text, use GameBoard.fromText(text).' : 'Check the name.';
    throw new GridquestError(
      'unreadable-file',
      `Cannot read ${show(name.slice(-40))}: ${CAUSES[code] ?? code}. ${mend}`,
    );
  }
}

// A pipe has no size to ask for in advance.
function readAtMost(name: string, most: number): Uint8Array {
  const file = openSync(name, 'r');
  try {
    let bytes = new Uint8Array(65_536);
    for (let length = 0; ; ) {
      const count = readSync(file, bytes.subarray(length));
      length += count;
      if (count === 0 || length === most) return bytes.subarray(0, length);
      if (length < bytes.length) continue;
      const longer = new Uint8Array(Math.min(length * 4, most));
      longer.set(bytes);
      bytes = longer;
    }
  } finally {
    closeSync(file);
  }
}

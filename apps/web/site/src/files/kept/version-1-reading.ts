// The readers of version 1 guessed where today's refuse. A file kept then must still open, so here they are told to guess.
import type { ReadOptions } from '@gridquest/formats';
import { adviceOf, isComplete, withAdvice } from '../advice.ts';
import { type FileBundle, MapFile } from '../map-file.ts';

/** One refusal may hide another, but never many. */
const MOST_GUESSES = 8;

/** The bundle with the options and the encoding that it now needs, or as it is if none would open it. */
export function withOldGuesses(
  bundle: FileBundle,
  reader: (bytes: Uint8Array, options: ReadOptions) => unknown,
): FileBundle {
  let guess = bundle;
  for (let tries = 0; tries < MOST_GUESSES; tries++) {
    try {
      MapFile.from(guess).read(reader, guess.fields);
      return guess;
    } catch (error) {
      // The readers put the old reading first.
      const advice = adviceOf(error).find(isComplete);
      if (advice) guess = { ...guess, fields: withAdvice(guess.fields, advice) };
      else if (guess.contents !== bundle.contents) break;
      else {
        const recoded = Object.entries(bundle.contents).map(([name, bytes]) => [name, inUtf8(bytes)]);
        guess = { ...guess, contents: Object.fromEntries(recoded) };
      }
    }
  }
  return bundle;
}

/** They also read Windows-1252, and UTF-16 and UTF-32 with no mark. A map starts with a mark or an ASCII character. */
function inUtf8(bytes: Uint8Array): Uint8Array {
  const isLittleEndian = bytes[0] !== 0 && bytes[0] !== 0xfe;
  let text: string;
  if (!bytes.subarray(0, 4).includes(0)) {
    text = new TextDecoder().decode(bytes);
    if (text.includes('\ufffd')) text = new TextDecoder('windows-1252').decode(bytes);
  } else if (bytes.subarray(isLittleEndian ? 2 : 0, isLittleEndian ? 4 : 2).some(Boolean)) {
    text = new TextDecoder(isLittleEndian ? 'utf-16le' : 'utf-16be').decode(bytes);
  } else {
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    const codes = Array.from({ length: bytes.length >> 2 }, (_, at) => view.getUint32(4 * at, isLittleEndian));
    text = codes.map((code) => String.fromCodePoint(code > 0x10ffff ? 0xfffd : code)).join('');
  }
  return new TextEncoder().encode(text);
}

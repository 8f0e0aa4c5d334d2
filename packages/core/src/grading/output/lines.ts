import { GridquestError } from '../../base/error.ts';
import { decodeText } from '../../text/decode-text.ts';

const MAX_OUTPUT_LENGTH = 10_000_000;

/** A colour code opens with a control character. A line break is one too, but "[R, D]" after it is a list. */
const COLOUR_CODE_OR_INVISIBLE = /(?!\s)\p{Cc}\[[\d;]{0,20}[a-zA-Z]|\p{Cf}/gu;

/** An output's lines, without colour codes. JSON is one line, however it was indented. */
export function linesOf(output: string | Uint8Array): string[] {
  if (output?.length > MAX_OUTPUT_LENGTH) {
    throw new GridquestError('too-large', `The text is past the limit of ${MAX_OUTPUT_LENGTH} bytes. Print less.`);
  }
  const text = decodeText(output).replace(COLOUR_CODE_OR_INVISIBLE, '');
  if (!text.trim()) throw new GridquestError('empty-input', 'The file is empty. It should hold a route.');
  try {
    return split(/^\s*[[{]/.test(text) ? JSON.stringify(JSON.parse(text)) : text);
  } catch {
    return split(text);
  }
}

const split = (text: string): string[] => text.split(/\r\n|[\r\n]/);

/** A line with single spaces and plain numbers: NumPy prints np.int64(3) for 3, and a float is 3.0. */
export function tidy(line: string): string {
  return line
    .replace(/\s+/g, ' ')
    .replace(/np\.\w{1,9}\((-?[\d.]{1,20})\)/g, '$1')
    .replace(/(?<=\d)\.0{1,20}(?!\d)/g, '')
    .trim();
}

// Every other map is text. An image travels as a data URL, so that JSON can hold one too.
import { refusal } from './problem.ts';

export interface Image {
  readonly format: 'png' | 'pgm';
  readonly bytes: Uint8Array;
}

const DATA_URL = /^data:[\w/.+-]{0,50};base64,/;

/** Few enough to pass as the arguments of one call. */
const BYTES_A_CALL = 8192;

/** `P5` may also be a maze's title. A PGM goes on to its width, its height and its lightest tone, among any comments. */
const PGM_START = /^P5(?:(?:\s|#[^\r\n]*[\r\n])+\d+){3}[\s#]/;

/** Room for a header with long comments. */
const HEADER_BYTES = 4096;

function formatOf(bytes: Uint8Array): Image['format'] | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, HEADER_BYTES));
  return start.startsWith('\x89PNG') ? 'png' : PGM_START.test(start) ? 'pgm' : undefined;
}

/** The bytes as a data URL, if they are a PNG or a binary PGM. */
export function imageAsDataUrl(bytes: Uint8Array): string | undefined {
  if (!formatOf(bytes)) return undefined;
  let binary = '';
  for (let at = 0; at < bytes.length; at += BYTES_A_CALL) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_A_CALL));
  }
  return `data:;base64,${btoa(binary)}`;
}

function decodeBase64(text: string): Uint8Array {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    throw refusal(422, 'malformed-input', 'The data URL is not valid base64. Encode the image again.');
  }
}

/** The image in a data URL. Undefined for any other text. */
export function imageIn(text: string): Image | undefined {
  if (!DATA_URL.test(text)) return undefined;
  const bytes = decodeBase64(text.replace(DATA_URL, ''));
  const format = formatOf(bytes);
  if (format) return { format, bytes };
  throw refusal(422, 'unsupported-format', 'A data URL must hold a PNG or a binary PGM. Send any other map as text.');
}

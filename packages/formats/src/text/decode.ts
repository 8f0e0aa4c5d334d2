import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { decodeText } from '@gridquest/core/maze';
import type { Limits } from '../map/types.ts';
import { checkBytes } from '../options/limits.ts';

/** A file's text: UTF-8, or UTF-16 with its byte-order mark. Throws for a file that is no such text, or too large. */
export function textOf(input: string | Uint8Array, limits: Limits): string {
  checkBytes(input, limits);
  return decodeText(ArrayBuffer.isView(input) ? legacyHookDecode(input) : input);
}

import { GridquestError } from '@gridquest/core';
import type { JsonObject } from '../json/object.ts';
import { textIn } from '../level/fields.ts';
import { inflateInto } from '../level/inflate.ts';
import { quote } from '../read/messages.ts';
import { badTile, type Fault, MAX_GID } from './tile-data.ts';
import { ChecksumError, unzstd } from './zstd.ts';

// Every runtime has it, but its type comes only with the DOM's or Node's.
declare function atob(base64: string): string;

/** The tile numbers in a layer's text, which is CSV or Base64. Unpacking stops as soon as it passes `size` of them. */
export function decodeTiles(text: string, layer: JsonObject, size: number, fault: Fault): ArrayLike<number> {
  const encoding = textIn(layer, 'encoding');
  if (encoding === 'csv' || encoding === '') return fromCsv(text, size, fault);
  if (encoding !== 'base64') throw unsupported('encoding', encoding);
  const bytes = unpack(fromBase64(text, fault), textIn(layer, 'compression'), size * 4, fault);
  if (bytes.length % 4 !== 0) throw fault('ends in the middle of a tile');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4).map((_, at) => view.getUint32(at * 4, true));
}

function fromCsv(text: string, size: number, fault: Fault): Uint32Array {
  const gids = new Uint32Array(Math.min(size, text.length));
  const end = text.trimEnd().length;
  let found = 0;
  for (let at = 0; at < end; found++) {
    const comma = text.indexOf(',', at);
    const field = text.slice(at, comma < 0 ? end : comma).trim();
    if (!/^\d{1,10}$/.test(field) || Number(field) > MAX_GID) throw fault(badTile(found, field));
    if (found < size) gids[found] = Number(field);
    at = comma < 0 ? end : comma + 1;
  }
  if (found > size) throw fault(`holds ${found} tiles, but its size calls for ${size}`);
  return gids.subarray(0, found);
}

function unsupported(kind: string, name: string): GridquestError {
  const mend = 'In Tiled, set the tile layer format to CSV or Base64 with gzip, zlib or Zstandard.';
  return new GridquestError('unsupported-format', `The ${kind} ${quote(name)} is not supported. ${mend}`);
}

function fromBase64(text: string, fault: Fault): Uint8Array {
  let binary: string;
  try {
    binary = atob(text.trim());
  } catch {
    throw fault('is not valid Base64');
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function unpack(bytes: Uint8Array, compression: string, most: number, fault: Fault): Uint8Array {
  if (compression === '') return bytes;
  if (!['gzip', 'zlib', 'zstd'].includes(compression)) throw unsupported('compression', compression);
  const output = new Uint8Array(most);
  try {
    return output.subarray(0, compression === 'zstd' ? unzstd(bytes, output) : inflateInto(bytes, output));
  } catch (error) {
    if (error instanceof ChecksumError) throw fault('is damaged zstd: it fails its checksum');
    if (!(error instanceof RangeError)) throw error;
    throw fault(`is damaged ${compression}, or unpacks to more than the ${most / 4} tiles that its size calls for`);
  }
}

import { GridquestError } from '@gridquest/core';
import type { JsonObject } from '../json/parse.ts';
import { damaged, textIn } from '../level/fields.ts';
import { inflateInto } from '../level/inflate.ts';
import { quote } from '../read/messages.ts';
import { ChecksumError, unzstd } from './zstd.ts';

// Every runtime has it, but its type comes only with the DOM's or Node's.
declare function atob(base64: string): string;

const MAX_GID = 0xffffffff;

/** The tile numbers of a layer or of one of its chunks, flip flags included. There are exactly `size`, or it throws. */
export function tileData(block: JsonObject, layer: JsonObject, size: number, owner: string): ArrayLike<number> {
  const { data } = block;
  const fault = (cause: string): GridquestError => damaged(block, `The data of ${owner} ${cause}.`);
  const checkCount = (found: number): void => {
    if (found !== size) throw fault(`holds ${found} tiles, but its size calls for ${size}`);
  };
  const badTile = (index: number, value: unknown): GridquestError =>
    fault(`has ${quote(value)} as tile ${index + 1}, which is no tile number`);

  if (Array.isArray(data) || ArrayBuffer.isView(data)) {
    const gids = data as number[];
    checkCount(gids.length);
    // Code that decodes a layer with bit operators, as Phaser does, leaves flipped tiles negative.
    const bad = gids.findIndex(
      (gid) => !Number.isInteger(gid) || gid > MAX_GID || gid < -0x80000000 || (gid < 0 && gid > -0x1000),
    );
    if (bad >= 0) throw badTile(bad, gids[bad]);
    return gids;
  }
  if (typeof data !== 'string') throw fault('is missing');

  const encoding = textIn(layer, 'encoding');
  if (encoding === 'base64') {
    const bytes = unpack(fromBase64(data, fault), textIn(layer, 'compression'), size * 4, fault);
    checkCount(bytes.length / 4);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return new Uint32Array(bytes.buffer, bytes.byteOffset, size).map((_, index) => view.getUint32(index * 4, true));
  }
  if (encoding !== 'csv' && encoding !== '') throw unsupported('encoding', encoding);
  const gids = new Uint32Array(Math.min(size, data.length));
  const end = data.trimEnd().length;
  let found = 0;
  for (let at = 0; at < end; found++) {
    const comma = data.indexOf(',', at);
    const field = data.slice(at, comma < 0 ? end : comma).trim();
    if (!/^\d{1,10}$/.test(field) || Number(field) > MAX_GID) throw badTile(found, field);
    if (found < size) gids[found] = Number(field);
    at = comma < 0 ? end : comma + 1;
  }
  checkCount(found);
  return gids;
}

function unsupported(kind: string, name: string): GridquestError {
  const mend = 'In Tiled, set the tile layer format to CSV or Base64 with gzip, zlib or Zstandard.';
  return new GridquestError('unsupported-format', `The ${kind} ${quote(name)} is not supported. ${mend}`);
}

type Fault = (cause: string) => GridquestError;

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

/** Stops as soon as the output passes `most` bytes. */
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

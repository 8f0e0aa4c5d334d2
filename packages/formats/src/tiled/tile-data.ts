import type { GridquestError } from '@gridquest/core';
import type { JsonObject } from '../json/object.ts';
import { damaged } from '../level/fields.ts';
import { quote } from '../read/messages.ts';
import type { Block, Layer } from './layers.ts';

export type Fault = (cause: string) => GridquestError;

/** Reads tiles that are stored as text. */
export type Decode = (text: string, layer: JsonObject, size: number, fault: Fault) => ArrayLike<number>;

export const MAX_GID = 0xffffffff;

/** The tile numbers of a layer or of one of its chunks, flip flags included. They fill the block exactly, or it throws. */
export function tileData(block: Block, layer: Layer, decode: Decode): ArrayLike<number> {
  const [{ data }, size] = [block.source, block.width * block.height];
  const fault: Fault = (cause) => damaged(block.source, `The data of ${layer.owner} ${cause}.`);
  const isList = Array.isArray(data) || ArrayBuffer.isView(data);
  if (!isList && typeof data !== 'string') throw fault('is missing');
  const gids = (isList ? data : decode(data as string, layer.source, size, fault)) as number[];
  if (gids.length !== size) throw fault(`holds ${gids.length} tiles, but its size calls for ${size}`);
  // Code that decodes a layer with bit operators, as Phaser does, leaves flipped tiles negative.
  const isBad = (gid: number): boolean =>
    !Number.isInteger(gid) || gid > MAX_GID || gid < -0x80000000 || (gid < 0 && gid > -0x1000);
  const bad = isList ? gids.findIndex(isBad) : -1;
  if (bad >= 0) throw fault(badTile(bad, gids[bad]));
  return gids;
}

export function badTile(index: number, value: unknown): string {
  return `has ${quote(value)} as tile ${index + 1}, which is no tile number`;
}

import { type ByteFormat, damaged } from '../../base/bytes.ts';

export const INDEX_FORMAT: ByteFormat = { magic: 'GQIX', version: 1, noun: 'an index', maker: 'saveIndex' };

interface NumberArrayKind<Numbers> {
  new (buffer: ArrayBufferLike): Numbers;
  readonly BYTES_PER_ELEMENT: number;
}

export function ensure(isRight: boolean, cause: string): asserts isRight {
  if (!isRight) throw damaged(INDEX_FORMAT, cause);
}

/** A copy of a part, as numbers. Nothing is allocated but what the part really holds. */
export function numbersIn<Numbers>(
  part: Uint8Array | undefined,
  Kind: NumberArrayKind<Numbers>,
  count?: number,
): Numbers {
  ensure(part !== undefined, 'a part is missing');
  const found = part.length / Kind.BYTES_PER_ELEMENT;
  ensure(Number.isInteger(found) && found === (count ?? found), 'a part has the wrong length');
  return new Kind(part.slice().buffer);
}

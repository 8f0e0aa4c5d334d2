import { Inflate } from 'pako';

const LARGEST_CHUNK = 65_536;

/**
 * Unpacks zlib or gzip data into `output` and gives its length. Throws a RangeError if it is damaged, and as soon as it
 * does not fit.
 */
export function inflateInto(bytes: Uint8Array, output: Uint8Array): number {
  const stream = new Inflate({ chunkSize: Math.min(output.length + 1, LARGEST_CHUNK) });
  let written = 0;
  stream.onData = (chunk) => {
    // This throws the RangeError at the first chunk that does not fit.
    output.set(chunk, written);
    written += chunk.length;
  };
  stream.push(bytes, true);
  if (stream.err || !stream.ended) throw new RangeError(stream.msg);
  return written;
}

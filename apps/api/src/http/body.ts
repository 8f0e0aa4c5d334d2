import type { Limits } from '../limits.ts';
import { pastLimit, refusal } from './problem.ts';

function tooLarge(limits: Limits): Error {
  return pastLimit(limits, 'maxBodyBytes', 'Send a smaller map, or fewer queries.');
}

function cutOff(): never {
  throw refusal(400, 'malformed-input', 'The body was cut off. Send the request again.');
}

/** Reads into one growing buffer: a list of chunks would let a body sent byte by byte take far more than its length. */
async function readChunks(body: ReadableStream<Uint8Array>, limits: Limits): Promise<Uint8Array> {
  const reader = body.getReader();
  let bytes = new Uint8Array(0);
  for (let length = 0; ; ) {
    const { done, value: chunk } = await reader.read().catch(cutOff);
    if (done) return bytes.subarray(0, length);
    if (length + chunk.length > limits.maxBodyBytes) {
      reader.releaseLock();
      throw tooLarge(limits);
    }
    if (length + chunk.length > bytes.length) {
      const grown = new Uint8Array(Math.min(limits.maxBodyBytes, 2 * length + chunk.length));
      grown.set(bytes);
      bytes = grown;
    }
    bytes.set(chunk, length);
    length += chunk.length;
  }
}

/** The body's bytes. A body of undeclared length is refused as soon as it passes the limit. */
export async function readBody(request: Request, limits: Limits): Promise<Uint8Array> {
  const { headers } = request;
  const declared = headers.get('content-length');
  if (Number(declared) > limits.maxBodyBytes) throw tooLarge(limits);
  if (/^multipart\//i.test(headers.get('content-type') ?? '')) {
    throw refusal(415, 'unsupported-format', 'Forms are not read. Send the file itself, as curl --data-binary does.');
  }
  if ((headers.get('content-encoding') ?? 'identity') !== 'identity') {
    throw refusal(415, 'unsupported-format', 'Compressed bodies are not read. Send it with no Content-Encoding.');
  }
  // The HTTP server holds a body to its declared length, and reads it whole much faster than a stream can.
  const isFramed = declared !== null && !headers.has('transfer-encoding');
  if (!isFramed && request.body) return readChunks(request.body, limits);
  return new Uint8Array(await request.arrayBuffer().catch(cutOff));
}

const MOST_DISCARDED_BYTES = 64 * 1024 * 1024;
const MOST_DISCARD_MILLISECONDS = 3000;
const MOST_SILENT_MILLISECONDS = 400;

/**
 * Throws away the rest of a refused body, for as long as it arrives briskly. Many clients read no reply until they
 * have sent everything, and would otherwise see a reset connection instead of the reason.
 */
export async function discardBody({ body }: Request): Promise<void> {
  if (!body || body.locked) return;
  const reader = body.getReader();
  const deadline = Date.now() + MOST_DISCARD_MILLISECONDS;
  for (let left = MOST_DISCARDED_BYTES; left > 0 && Date.now() < deadline; ) {
    const chunk = await new Promise<Uint8Array | undefined>((resolve) => {
      const silence = setTimeout(() => resolve(undefined), MOST_SILENT_MILLISECONDS);
      reader
        .read()
        .then(
          ({ value }) => resolve(value),
          () => resolve(undefined),
        )
        .finally(() => clearTimeout(silence));
    });
    if (!chunk) return;
    left -= chunk.length;
  }
}

import type { Limits } from '../limits.ts';
import { pastLimit, refusal } from './problem.ts';

/** The body's bytes. A body of undeclared length is refused as soon as it passes the limit. */
export async function readBody(request: Request, limits: Limits): Promise<Uint8Array> {
  const tooLarge = () => pastLimit(limits, 'maxBodyBytes', 'Send a smaller map, or fewer queries.');
  const { headers, body } = request;
  if (Number(headers.get('content-length')) > limits.maxBodyBytes) throw tooLarge();
  if (/^multipart\//i.test(headers.get('content-type') ?? '')) {
    throw refusal(415, 'unsupported-format', 'Forms are not read. Send the file itself, as curl --data-binary does.');
  }
  if ((headers.get('content-encoding') ?? 'identity') !== 'identity') {
    throw refusal(415, 'unsupported-format', 'Compressed bodies are not read. Send it with no Content-Encoding.');
  }

  // One growing buffer: a list of chunks would let a body sent byte by byte take far more memory than its length.
  let bytes = new Uint8Array(0);
  let length = 0;
  const reader = body?.getReader();
  while (reader) {
    const { done, value: chunk } = await reader.read().catch(() => {
      throw refusal(400, 'malformed-input', 'The body was cut off. Send the request again.');
    });
    if (done) break;
    if (length + chunk.length > limits.maxBodyBytes) throw tooLarge();
    if (length + chunk.length > bytes.length) {
      const grown = new Uint8Array(Math.min(limits.maxBodyBytes, 2 * length + chunk.length));
      grown.set(bytes);
      bytes = grown;
    }
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
}

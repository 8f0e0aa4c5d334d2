import CRC32 from 'crc-32';
import { damagedImage } from './tones.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

export const [GREY, INDEXED] = [0, 3];

/** By colour type: grey, colour, indexed, grey with alpha, and colour with alpha. */
export const SAMPLES_PER_PIXEL: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

// A chunk's data lies between its length and name, and its checksum.
const [CHUNK_HEAD, CHUNK_TAIL] = [8, 4];
const HEADER_BYTES = 13;
const LARGEST_PALETTE = 3 * 256;

/** The parts of a PNG file that decide its pixels. */
export interface PngFile {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly colourType: number;
  readonly isInterlaced: boolean;
  readonly palette: Uint8Array;
  readonly transparency: Uint8Array;
  readonly packed: Uint8Array;
}

/** Only the start of the signature is asked for, since a copy made as text has lost the rest. */
export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.slice(0, 4).every((byte, at) => bytes[at] === byte);
}

/** Takes a file apart, and inflates nothing. */
export function readPngFile(bytes: Uint8Array): PngFile {
  if (!SIGNATURE.every((byte, at) => bytes[at] === byte)) throw damagedImage('png', 'does not start as a PNG does');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const parts = new Map<string, Uint8Array>();
  const packed = new Uint8Array(bytes.length);
  let [at, packedLength] = [SIGNATURE.length, 0];
  while (!parts.has('IEND')) {
    const end = at + CHUNK_HEAD + (at + CHUNK_HEAD <= bytes.length ? view.getUint32(at) : 0);
    if (end + CHUNK_TAIL > bytes.length) throw damagedImage('png', 'ends too soon');
    const name = String.fromCharCode(bytes[at + 4]!, bytes[at + 5]!, bytes[at + 6]!, bytes[at + 7]!);
    if (['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'].includes(name)) {
      if (CRC32.buf(bytes.subarray(at + 4, end)) !== view.getInt32(end))
        throw damagedImage('png', 'fails its checksum');
      const data = bytes.subarray(at + CHUNK_HEAD, end);
      if (name === 'IDAT') {
        packed.set(data, packedLength);
        packedLength += data.length;
      } else parts.set(name, data);
    } else if (!/^[a-z][A-Za-z]{3}$/.test(name)) {
      // Only a chunk whose name starts in lower case is safe to skip.
      throw damagedImage('png', 'is damaged, or has a part that is not standard');
    }
    at = end + CHUNK_TAIL;
  }
  const none = new Uint8Array(0);
  return {
    ...readHeader(parts.get('IHDR') ?? none),
    palette: (parts.get('PLTE') ?? none).subarray(0, LARGEST_PALETTE),
    transparency: parts.get('tRNS') ?? none,
    packed: packed.subarray(0, packedLength),
  };
}

function readHeader(header: Uint8Array): Omit<PngFile, 'palette' | 'transparency' | 'packed'> {
  if (header.length !== HEADER_BYTES) throw damagedImage('png', 'has no header');
  const view = new DataView(header.buffer, header.byteOffset, header.length);
  const [width, height] = [view.getUint32(0), view.getUint32(4)];
  const [depth = 0, colourType = 0, compression, filtering, interlacing = 0] = header.subarray(8);
  const depths = colourType === GREY ? [1, 2, 4, 8, 16] : colourType === INDEXED ? [1, 2, 4, 8] : [8, 16];
  const isKnown = colourType in SAMPLES_PER_PIXEL && depths.includes(depth) && !compression && !filtering;
  if (!isKnown || interlacing > 1 || width === 0 || height === 0) throw damagedImage('png', 'has an invalid header');
  return { width, height, depth, colourType, isInterlaced: interlacing === 1 };
}

// Netpbm's grey images: "P2" has its pixels as text, and "P5" as bytes.
import type { GridquestError } from '@gridquest/core';
import type { Limits } from '../map/types.ts';
import { checkArea } from '../options/limits.ts';
import { damagedImage, type Image } from './tones.ts';

const [TAB, LINE_FEED, RETURN, SPACE, HASH, ZERO, NO_BREAK_SPACE] = [9, 10, 13, 32, 35, 48, 160];
const MOST_WHITE = 0xffff;

const damaged = (cause: string): GridquestError => damagedImage('pgm', cause);

/** Reads whole numbers, and skips the spaces and comments between them. */
class Scanner {
  at = 0;
  readonly codeAt: (at: number) => number | undefined;

  constructor(input: string | Uint8Array) {
    this.codeAt =
      typeof input === 'string' ? (at) => (at < input.length ? input.charCodeAt(at) : undefined) : (at) => input[at];
  }

  /** Gives whether anything else follows. */
  skipSpace(): boolean {
    for (let inComment = false; ; this.at++) {
      const code = this.codeAt(this.at);
      if (code === undefined) return false;
      inComment = code === HASH || (inComment && code !== LINE_FEED && code !== RETURN);
      if (!inComment && !isSpace(code)) return true;
    }
  }

  /** Gives `undefined` where no whole number comes next. */
  number(): number | undefined {
    this.skipSpace();
    const start = this.at;
    let [value, code] = [0, this.codeAt(start)];
    for (; code !== undefined && code >= ZERO && code <= ZERO + 9; code = this.codeAt(++this.at)) {
      value = value * 10 + code - ZERO;
    }
    return this.at > start && (code === undefined || code === HASH || isSpace(code)) ? value : undefined;
  }
}

function isSpace(code: number): boolean {
  return code === SPACE || (code >= TAB && code <= RETURN) || code === NO_BREAK_SPACE;
}

interface Header {
  readonly kind: 'P2' | 'P5';
  readonly width: number;
  readonly height: number;
  readonly white: number;
}

function readHeader(scanner: Scanner): Header | undefined {
  scanner.skipSpace();
  const kind = String.fromCharCode(scanner.codeAt(scanner.at++) ?? 0, scanner.codeAt(scanner.at++) ?? 0);
  const next = scanner.codeAt(scanner.at) ?? 0;
  if ((kind !== 'P2' && kind !== 'P5') || !(isSpace(next) || next === HASH)) return undefined;
  const [width, height, white] = [scanner.number(), scanner.number(), scanner.number()];
  return width === undefined || height === undefined || white === undefined
    ? undefined
    : { kind, width, height, white };
}

/** The kind of PGM that a file's header declares, if it has one. */
export function pgmKind(input: string | Uint8Array): Header['kind'] | undefined {
  return readHeader(new Scanner(input))?.kind;
}

export function decodePgm(input: string | Uint8Array, limits: Limits): Image {
  const scanner = new Scanner(input);
  const header = readHeader(scanner);
  if (!header) throw damaged('must start with P2 or P5, its width, its height and its lightest tone');
  const { kind, width, height, white } = header;
  if (width * height === 0 || white === 0 || white > MOST_WHITE) throw damaged('has an invalid header');
  checkArea(width, height, limits, 'Scale the image down.');
  const tones = new Uint16Array(width * height);
  const next = kind === 'P2' ? () => scanner.number() : byteReader(scanner, header, input.length);
  const size = `${width} by ${height} pixels`;
  for (let at = 0; at < tones.length; at++) {
    const tone = next();
    if (tone === undefined && !scanner.skipSpace()) throw damaged(`ends before its ${size} do`);
    if (tone === undefined || tone > white) {
      throw damaged(`has no tone from 0 to ${white} in row ${Math.floor(at / width)}, column ${at % width}`);
    }
    tones[at] = tone;
  }
  if (scanner.skipSpace()) throw damaged(`holds more than its ${size}`);
  return { format: 'pgm', width, height, white, tones };
}

function byteReader(scanner: Scanner, { width, height, white }: Header, length: number): () => number | undefined {
  const toneBytes = white > 0xff ? 2 : 1;
  const { codeAt, at } = scanner;
  // One character ends the header. Windows may have written two, which the file's length tells.
  const hasTwo = codeAt(at) === RETURN && codeAt(at + 1) === LINE_FEED && length > at + 1 + width * height * toneBytes;
  scanner.at += hasTwo ? 2 : 1;
  return () => {
    const first = codeAt(scanner.at++);
    if (toneBytes === 1 || first === undefined) return first;
    const second = codeAt(scanner.at++);
    return second === undefined ? undefined : first * 256 + second;
  };
}

/** The stable causes of a {@link GridquestError}. Later releases may add to them. */
export type ErrorCode =
  // Arguments
  | 'invalid-argument'
  | 'invalid-cost'
  | 'invalid-size'
  | 'off-grid'
  | 'conflicting-options'
  | 'too-large'
  | 'cancelled'
  // Text and files
  | 'empty-input'
  | 'malformed-input'
  | 'ambiguous-input'
  | 'unsupported-format'
  | 'unknown-symbol'
  | 'ragged-rows'
  | 'no-start'
  | 'no-end'
  | 'several-starts'
  | 'on-wall'
  | 'lossy-conversion'
  | 'unreadable-file'
  | 'unwritable-file'
  // Games
  | 'disconnected-cave'
  | 'illegal-move'
  | 'game-over'
  | 'invalid-share-code';

/** A place in a text, counted from 1. */
export interface TextPlace {
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

/** The one error that bad input throws. Its message names the cause and the mend. */
export class GridquestError extends Error {
  override readonly name: string = 'GridquestError';
  readonly code: ErrorCode;
  declare readonly line?: number;
  declare readonly column?: number;

  constructor(code: ErrorCode, message: string, place: TextPlace = {}) {
    super(message);
    this.code = code;
    if (place.line !== undefined) this.line = place.line;
    if (place.column !== undefined) this.column = place.column;
  }
}

/** A caller's value as a message shows it: short, and with control codes escaped. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    const quoted = JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
    return quoted.replace(/[\p{Cc}\p{Cf}]/gu, (code) => `\\u${code.codePointAt(0)!.toString(16).padStart(4, '0')}`);
  }
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

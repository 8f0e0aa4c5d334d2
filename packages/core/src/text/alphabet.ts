/** The symbols that one kind of board is written in. */
export interface Alphabet {
  /**
   * Each symbol as it is typed, and the square that it stands for. A symbol is one character or one emoji, and a square
   * is one UTF-16 unit, `!` or above. A symbol is never taken for a separator.
   */
  readonly squares: ReadonlyMap<string, string>;
  /**
   * What a space is. By default it separates squares. As a `'square'` it is the symbol `' '` between the others, and
   * the margins are dropped. As `'any-square'` it is that symbol in the margins too, and rows may stop short.
   */
  readonly space?: 'separator' | 'square' | 'any-square' | undefined;
  /** The sentence that ends an error about unknown symbols. It is given all of them, in the order of the text. */
  advice(unknown: readonly string[]): string;
}

/** An alphabet of upper-case symbols that stand for themselves, and may be typed in either case. */
export function plainAlphabet(symbols: string, advice: string): Alphabet {
  const squares = new Map<string, string>();
  for (const symbol of symbols) squares.set(symbol, symbol).set(symbol.toLowerCase(), symbol);
  return { squares, advice: () => advice };
}

/** One character, with the skin tone, presentation selector and joined parts that an emoji may have. */
const SYMBOL = /.\p{Emoji_Modifier}?[\ufe0e\ufe0f]?(?:\u200d\p{Extended_Pictographic}[\ufe0e\ufe0f]?){0,3}/suy;

/** Whether a UTF-16 unit may belong to the symbol before it: a joiner, a selector or part of a surrogate pair. */
export function mayContinueSymbol(code: number): boolean {
  return code === 0x200d || (code >= 0xd800 && code <= 0xdfff) || code === 0xfe0e || code === 0xfe0f;
}

/** The symbol that starts at this place in a text, as it is typed. */
export function symbolAt(text: string, at: number): string {
  SYMBOL.lastIndex = at;
  return SYMBOL.exec(text)![0];
}

/** An emoji is the same symbol with or without its presentation selector. */
export function plainSymbol(typed: string): string {
  return typed.replace(/[\ufe0e\ufe0f]/g, '');
}

/** Whether a character, where it is no symbol, may stand between or around the squares of a row. */
export function isSeparator(character: string): boolean {
  return /[\s\p{Cf}"'‘’“”|:/,;[\]{}()]/u.test(character);
}

const CODES = {
  bold: '1',
  dim: '2',
  inverse: '7',
  red: '31',
  green: '32',
  yellow: '33',
  blue: '34',
  magenta: '35',
  cyan: '36',
  grey: '90',
} as const;

export type Style = keyof typeof CODES;

/** Whether a person is watching this stream on a terminal that can move its cursor. */
export function isLive(stream: { readonly isTTY?: boolean }): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb';
}

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : isLive(process.stdout);
}

let coloured: boolean | undefined;

/** Styles text for stdout, or leaves it plain where colour is not wanted. Styles do not nest. */
export function paint(text: string, ...styles: Style[]): string {
  coloured ??= wantsColour();
  return coloured && styles.length > 0 ? `\x1b[${styles.map((style) => CODES[style]).join(';')}m${text}\x1b[0m` : text;
}

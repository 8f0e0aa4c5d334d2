import { styleText } from 'node:util';

export type Style = Extract<Parameters<typeof styleText>[0], string>;

/** Whether a person is watching this stream on a terminal that can move its cursor. */
export function isLive(stream: { readonly isTTY?: boolean }): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb';
}

/** `styleText` does not look at the stream on Node 20 or the first releases of 22. */
function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : isLive(process.stdout);
}

let coloured: boolean | undefined;

/** Styles text for stdout, or leaves it plain where colour is not wanted. */
export function paint(text: string, ...styles: Style[]): string {
  coloured ??= wantsColour();
  return coloured ? styleText(styles, text, { validateStream: false }) : text;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are our own style codes.
const STYLE_CODE = /(\x1b\[[\d;]*m)/;

/** The columns that a styled line of narrow characters takes. */
function shownWidth(line: string): number {
  if (!line.includes('\x1b')) return line.length;
  return line.split(STYLE_CODE).reduce((width, part, index) => (index % 2 === 0 ? width + part.length : width), 0);
}

/** Cuts a styled line to a width. Its style codes are all kept, so none is left open. */
export function clip(line: string, columns: number): string {
  let room = columns;
  const parts = line.split(STYLE_CODE).map((part, index) => {
    if (index % 2 === 1) return part;
    const kept = part.slice(0, room);
    room -= kept.length;
    return kept;
  });
  return parts.join('');
}

/** Fills lines with whole items, as many to a line as fit. */
export function* filledLines(items: Iterable<string>, columns: number, gap = ' '): Generator<string> {
  let line: string[] = [];
  let used = 0;
  for (const item of items) {
    const width = shownWidth(item);
    if (line.length > 0 && used + width > columns) {
      yield line.join(gap);
      [line, used] = [[], 0];
    }
    line.push(item);
    used += width + gap.length;
  }
  yield line.join(gap);
}

export function wrap(text: string, columns: number): string[] {
  return [...filledLines(text.split(' '), columns)];
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are our own style codes.
const STYLE_CODE = /(\x1b\[[\d;]*m)/;

/** The columns that a styled line of narrow characters takes. */
export function shownWidth(line: string): number {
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
export function fillLines(items: Iterable<string>, columns: number, gap = ' '): string[] {
  const lines: string[] = [];
  let used = 0;
  for (const item of items) {
    const width = shownWidth(item);
    if (lines.length === 0 || used + gap.length + width > columns) {
      lines.push(item);
      used = width;
    } else {
      lines[lines.length - 1] += gap + item;
      used += gap.length + width;
    }
  }
  return lines;
}

export function wrap(text: string, columns: number): string[] {
  return fillLines(text.split(' '), columns);
}

// A table's heading says which of its columns are the position, among others such as the step and the cost.
const ROW = /^(n?row|r|y)$/i;
const COLUMN = /^(n?col(umn)?|c|x)$/i;
const WHOLE = /^-?\d+$/;
const DELIMITER = /[,;|│]/;
const LONGEST_TABLE_LINE = 200;

/**
 * Rewrites each line of a table that has row and column headings as a labelled pair, and finds the first that has only
 * half of its position.
 */
export function readTables(lines: readonly string[]): { rewritten: string[]; incompleteLine: string | undefined } {
  let heading: string[] = [];
  let [row, column] = [-1, -1];
  let incompleteLine: string | undefined;
  // The index of the latest heading or entry, and a line straight after it that has too few numbers.
  let tableEnd = Number.NaN;
  let shortLine: string | undefined;
  const rewritten = lines.map((line, index) => {
    if (line.length > LONGEST_TABLE_LINE || (row < 0 && !/[cx]/i.test(line))) return line;
    const cells = cellsOf(line);
    if (!/\d/.test(line) && cells.some((cell) => ROW.test(cell)) && cells.some((cell) => COLUMN.test(cell))) {
      [heading, tableEnd, shortLine] = [cells, index, undefined];
      [row, column] = [cells.findIndex((cell) => ROW.test(cell)), cells.findIndex((cell) => COLUMN.test(cell))];
      return line;
    }
    // A data frame numbers its lines in a first column that has no heading.
    const isNumbered = cells.length === heading.length + 1 && cells.every((cell) => WHOLE.test(cell));
    const values = isNumbered ? cells.slice(1) : cells;
    const position = [values[row] ?? '', values[column] ?? ''];
    const numbers = position.filter((value) => WHOLE.test(value)).length;
    if (values.length === heading.length && numbers === 2) {
      // A short line is a gap only if the table goes on. After its end, it may be the cost.
      if (index === tableEnd + 2) incompleteLine ??= shortLine;
      [tableEnd, shortLine] = [index, undefined];
      return `${heading[row]} ${position[0]} ${heading[column]} ${position[1]}`;
    }
    if (index === tableEnd + 1 && numbers === 1 && position.includes('')) {
      if (values.length === 1) shortLine = line;
      else if (DELIMITER.test(line)) incompleteLine ??= line;
    }
    return line;
  });
  return { rewritten, incompleteLine };
}

function cellsOf(line: string): string[] {
  return line.replace(/["']/g, '').split(DELIMITER.test(line) ? / ?[,;|│] ?/ : ' ');
}

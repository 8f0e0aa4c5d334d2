// A table's heading says which of its columns are the position, among others such as the step and the cost.
const ROW = /^(n?row|r|y)$/i;
const COLUMN = /^(n?col(umn)?|c|x)$/i;
const WHOLE = /^-?\d+$/;
const LONGEST_TABLE_LINE = 200;

/** The lines, with each line of a table that has row and column headings rewritten as a labelled pair. */
export function withTablesAsPairs(lines: readonly string[]): string[] {
  let heading: string[] = [];
  let [row, column] = [-1, -1];
  return lines.map((line) => {
    if (line.length > LONGEST_TABLE_LINE || (row < 0 && !/[cx]/i.test(line))) return line;
    const cells = cellsOf(line);
    if (!/\d/.test(line) && cells.some((cell) => ROW.test(cell)) && cells.some((cell) => COLUMN.test(cell))) {
      heading = cells;
      [row, column] = [cells.findIndex((cell) => ROW.test(cell)), cells.findIndex((cell) => COLUMN.test(cell))];
      return line;
    }
    // A data frame numbers its lines in a first column that has no heading.
    const isNumbered = cells.length === heading.length + 1 && cells.every((cell) => WHOLE.test(cell));
    const values = isNumbered ? cells.slice(1) : cells;
    const isEntry = values.length === heading.length && [row, column].every((at) => WHOLE.test(values[at] ?? ''));
    return isEntry ? `${heading[row]} ${values[row]} ${heading[column]} ${values[column]}` : line;
  });
}

function cellsOf(line: string): string[] {
  return line.replace(/["']/g, '').split(/[,;|│]/.test(line) ? / ?[,;|│] ?/ : ' ');
}

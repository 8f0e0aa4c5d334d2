import { safeText } from './safe-text.ts';

export type Field = string | number | undefined;

function csvField(field: Field): string {
  if (typeof field !== 'string') return String(field ?? '');
  // A spreadsheet runs text that starts like a formula, unless an apostrophe comes first.
  const text = safeText(field).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
  if (!/[",;]/.test(text)) return text;
  // Where the list separator is a semicolon, the quotes are not seen and a new cell starts after each one.
  return `"${text.replace(/;(?=[\s"]*[=+\-@])/g, ";'").replaceAll('"', '""')}"`;
}

/** One CSV line, in which text stays text in a spreadsheet. */
export function csvLine(fields: readonly Field[]): string {
  return fields.map(csvField).join(',');
}

/** Lines of aligned columns, with numbers to the right. */
export function tableLines(rows: readonly (readonly Field[])[]): string[] {
  const texts = rows.map((row) => row.map((field) => safeText(String(field ?? ''))));
  const columns = (rows[0] ?? []).map((_, column) => ({
    width: texts.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
    numeric: rows.some((row) => typeof row[column] === 'number'),
  }));
  return texts.map((row) =>
    columns
      .map(({ width, numeric }, column) => (numeric ? row[column]!.padStart(width) : row[column]!.padEnd(width)))
      .join('  ')
      .trimEnd(),
  );
}

/** Three significant digits, which is all that a timing is good for. */
export function figure(value: number): string {
  return value >= 100 ? Math.round(value).toLocaleString('en') : value.toPrecision(3);
}

/** The least and the greatest of a figure's values in several runs. */
export function spread(values: readonly number[]): string {
  return `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`;
}

/** Prints a Markdown table whose first row is its header. */
export function printTable(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  const widths = texts[0]!.map((_, column) => Math.max(3, ...texts.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]): string => `| ${widths.map((width, at) => (row[at] ?? '').padEnd(width)).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(['', title, '', ...texts.toSpliced(1, 0, rule).map(line)].join('\n'));
}

/** Prints a figure beside its aim. A miss is reported and does not fail the run, as timings vary with the machine. */
export function printAim(what: string, value: number, aim: { atLeast: number } | { atMost: number }): void {
  const met = 'atLeast' in aim ? value >= aim.atLeast : value <= aim.atMost;
  const bound = 'atLeast' in aim ? `at least ${aim.atLeast}` : `at most ${aim.atMost}`;
  console.log(`${what}: ${figure(value)} (aim: ${bound}, ${met ? 'met' : 'MISSED'})`);
}

import { expect, test } from 'vitest';
import { csvLine } from './table.ts';

test.each([
  [['a', 1, -2, undefined], 'a,1,-2,'],
  [['a,b', 'say "hi"'], '"a,b","say ""hi"""'],
  [['=1+1', '+1', '-1', '@SUM(A1)', ' =1'], "'=1+1,'+1,'-1,'@SUM(A1),' =1"],
  [['\t=1', 'two\nlines'], '\\u0009=1,two\\u000alines'],
  [['a;=1+1'], `"a;'=1+1"`],
])('%j stays text in a spreadsheet', (fields, line) => {
  expect(csvLine(fields)).toBe(line);
});

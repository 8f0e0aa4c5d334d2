import type { Legend } from '../options/legend.ts';
import { type Body, rowsBelowSize, sizeOnLine } from '../text/body.ts';
import { findSeparator } from '../text/fields.ts';
import { isEdge } from '../text/line-drawn.ts';
import type { Line } from '../text/lines.ts';
import { postlessStyle } from '../text/postless.ts';
import { hasOpenMargins, hasRowOfSpaces, isBlockOfTerrain, roleOfSpaces } from '../text/spaces.ts';

/** Whether a text is XML or JSON, by how it starts and ends. A title such as "[Level 1]" is neither. */
export function markupOf(text: string): 'xml' | 'json' | undefined {
  const trimmed = text.trim();
  if (/^<(\?xml|!--|!DOCTYPE|(map|tileset|template|html|svg)[\s>/])/i.test(trimmed)) return 'xml';
  const head = trimmed.slice(0, 200);
  // Rows copied from source code, as in ['S', '.'] or {"S", "."}, are maze text.
  if (/^[[{\s]+(?!null|true|false|inf|nan)['.#A-Z]|^(\[|[{\s]+)\s*"[.#SERDGFAB]"(?!\s*:)/i.test(head)) return undefined;
  return /^(\[\s*[["]|\{\s*")/.test(head) || /^(\[\]|\{\})$/.test(`${head[0]}${trimmed.at(-1)}`) ? 'json' : undefined;
}

/** What may stand before pasted markup, outermost first, and what then follows it: a fence, comments, and `name =`. */
const WRAPPERS = [
  [/^\s*```\w*/, '```'],
  [/^\s*~~~\w*/, '~~~'],
  [/^(\s*\/\/.*[\r\n]){1,20}/, ''],
  [/^\s*((export|const|let|var) +){0,2}\w+ *=(?=\s*\[\s*\[\s*(-?\d|inf))/i, ';'],
] as const;

/** A text with its wrappers blanked out, so that the rest keeps its lines and columns. */
export function unwrapped(text: string): string {
  return WRAPPERS.reduce((rest, [opening, closing]) => {
    const opened = opening.exec(rest.slice(0, 2000))?.[0];
    if (!opened) return rest;
    const inner = opened.replace(/\S/g, ' ') + rest.slice(opened.length).trimEnd();
    return inner.endsWith(closing) ? inner.slice(0, inner.length - closing.length) : inner;
  }, text);
}

/** How far down a file a header or the top edge of a drawing may be. */
const HEAD_LINES = 20;

type LetterFormat = 'spaces' | 'symbols' | 'maze';

/** The format of a text that is not XML or JSON. docs/formats.md gives the order. */
export function detectText(
  body: Body,
  legend: Legend,
): LetterFormat | 'movingai' | 'lines' | 'pacman' | 'csv' | 'digits' {
  const { rows } = body;
  const head = body.all.slice(0, HEAD_LINES);
  if (head.some(({ text }) => /^\s*type\s+octile\s*$/i.test(text))) return 'movingai';
  if (isLineDrawn(head) && !['+', '-', '|'].some((symbol) => legend.has(symbol))) return 'lines';
  if (isPacman(rows) && !legend.has('%')) return 'pacman';
  if (!isNumbers(body, legend)) return detectLetters(body, legend);
  const belowSize = rows[1] && sizeOnLine(rows[0]!) ? rows.slice(1) : rows;
  return findSeparator(rows, legend) || belowSize.some(isNoRunOfDigits) ? 'csv' : 'digits';
}

function detectLetters(body: Body, legend: Legend): LetterFormat {
  if (hasOpenMargins(body, legend)) return 'spaces';
  const has = (pattern: RegExp): boolean => body.rows.some(({ text }) => pattern.test(text));
  const meanings = [...legend.values()];
  const spaces = has(/\./) || findSeparator(body.rows, legend) ? undefined : roleOfSpaces(body, legend);
  if (meanings.includes('start') ? legend.get('A') === 'start' : !has(/[SE]/i) && has(/[AB]/i)) {
    const mayOpenAtEdges = spaces === 'none' && !meanings.includes(1) && !isBlockOfTerrain(body, legend);
    return spaces === 'floor' || mayOpenAtEdges ? 'spaces' : 'symbols';
  }
  const hasSpaceFloor = (spaces === 'floor' && has(/#\S|\S#/)) || hasRowOfSpaces(body, legend);
  const hasOtherEnd = !has(/[EAB]/i) && has(/[GF]/i);
  return legend.size > 0 || hasOtherEnd || has(/█/) || hasSpaceFloor ? 'symbols' : 'maze';
}

function isLineDrawn(head: readonly Line[]): boolean {
  if (postlessStyle(head)) return true;
  const filled = head.filter(({ text }) => text.trim() !== '');
  const top = filled.findIndex(isEdge);
  const next = filled[top + 1]?.text ?? '';
  if (top < 0 || !/^[\s|│┃║]/.test(next) || !/[|│┃║]/.test(next)) return false;
  // A box of lines may also frame a title, a table or an ordinary maze. Those have no doors between their posts.
  const hasDoor = filled.slice(top).some((line) => isEdge(line) && line.text.trim().includes(' '));
  return !/[#,;"]|[a-z]{2}/.test(next) && (hasDoor || !next.includes('.'));
}

function isPacman(rows: readonly Line[]): boolean {
  const walled = rows.filter(({ text }) => /^%.*%$/.test(text.trim()));
  return walled.length * 2 > rows.length && walled.some(({ text }) => /^\s*%%+\s*$/.test(text));
}

function isNoRunOfDigits({ text }: Line): boolean {
  return /\s|^\d*\.\d+$|^"/.test(text.trim());
}

function isNumbers(body: Body, legend: Legend): boolean {
  const rows = rowsBelowSize(body);
  const numeric = rows.filter(({ text }) => /\d/.test(text));
  if (numeric.length === 0) return false;
  const hasFloorDot = ({ text }: Line): boolean => /(^|\D)\.(\D|$)/.test(text);
  const dotted = rows.filter(hasFloorDot);
  // Beside rows of a maze, a digit is a typing error or a remark, not a cost.
  if (dotted.some(({ text }) => !/\d/.test(text))) return false;
  if (dotted.length > 0) return legend.size === 0 && numeric.length > 2 * dotted.length;
  if (legend.size === 0 && isMazeAmongFigures(rows, numeric)) return false;
  if (legend.size > 0 && !findSeparator(rows, legend) && roleOfSpaces(body, legend) === 'floor') return false;
  return numeric.length * 2 >= rows.length || !rows.some(({ text }) => /##/.test(text) && text.trim().includes(' '));
}

function hasDecimalComma(text: string): boolean {
  const separator = text.search(/[;\t]/);
  return separator >= 0 && text.includes(',', separator);
}

/** Whether the lines without digits are a whole maze, and no line with digits is as wide as they are. */
function isMazeAmongFigures(rows: readonly Line[], numeric: readonly Line[]): boolean {
  const plain = rows.filter(({ text }) => !/\d/.test(text)).map(({ text }) => text);
  const first = plain.find((text) => /[SA]/i.test(text));
  if (!first || plain.length < 2 || !plain.some((text) => /[EGFB]/i.test(text)) || plain.length < numeric.length)
    return false;
  const isPacked = /[#SERDGFAB]{2}/i.test(first);
  const widthOf = (text: string): number =>
    (isPacked ? text.trim() : text.replace(/[\d.]+(e[-+]?\d+)?/gi, '1').replace(/[^\w#]/g, '')).length;
  const width = widthOf(first);
  return !numeric.some(({ text }) => widthOf(text) === width || text.includes('#') || hasDecimalComma(text));
}

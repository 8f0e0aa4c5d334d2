import type { Legend } from './legend.ts';
import type { MapFormat } from './map.ts';
import { findSeparator } from './text/fields.ts';
import { isEdge } from './text/line-drawn.ts';
import { type Body, type Line, sizeOnLine } from './text/lines.ts';
import { roleOfSpaces, rowsBelowSize } from './text/symbols.ts';

/** Whether a text is XML or JSON, by how it starts and ends. A title such as "[Level 1]" is neither. */
export function markupOf(text: string): 'xml' | 'json' | undefined {
  const trimmed = text.trim();
  if (/^<(\?xml|!--|!DOCTYPE|(map|tileset|template|html|svg)[\s>/])/i.test(trimmed)) return 'xml';
  const isClosed = /^(\[\]|\{\})$/.test(`${trimmed[0]}${trimmed.at(-1)}`);
  // Rows copied from source code, as in ['S', '.'], are maze text.
  if (/^[[{\s]+['.#SERD][^a-z]/.test(trimmed.slice(0, 200))) return undefined;
  return isClosed || /^(\[\s*[["]|\{\s*")/.test(trimmed) ? 'json' : undefined;
}

/** The format of a text that is not XML or JSON. docs/formats.md gives the order. */
export function detectText(lines: readonly Line[], body: Body, legend: Legend): Exclude<MapFormat, 'json' | 'tiled'> {
  const { rows } = body;
  const head = lines.slice(0, 20);
  if (head.some(({ text }) => /^\s*type\s+octile\s*$/i.test(text))) return 'movingai';
  if (isLineDrawn(head) && !['+', '-', '|'].some((symbol) => legend.has(symbol))) return 'lines';
  if (rows.filter(({ text }) => /^\s*%.*%\s*$/.test(text)).length * 2 > rows.length && isPacman(rows, legend))
    return 'pacman';
  if (isNumbers(body, legend)) {
    const isSeparated =
      findSeparator(rows, legend) || rows.slice(sizeOnLine(rows[0]!) && rows[1] ? 1 : 0).some(hasSeveralNumbers);
    return isSeparated ? 'csv' : 'digits';
  }

  const has = (pattern: RegExp): boolean => rows.some(({ text }) => pattern.test(text));
  const hasDots = has(/\./);
  const [hasS, hasE, hasAOrB] = [
    has(/S/i),
    has(/E/i),
    legend.size > 0 || !hasDots || !has(/E/i) ? has(/[AB]/i) : false,
  ];
  const spacesAreFloor = (): boolean => !hasDots && !findSeparator(rows, legend) && isSpaceFloor(body, legend);
  const usesAB =
    legend.size > 0 && [...legend.values()].includes('start') ? legend.get('A') === 'start' : hasAOrB && !hasS && !hasE;
  if (usesAB) return spacesAreFloor() ? 'spaces' : 'symbols';
  if (legend.size > 0 || (!hasE && !hasAOrB && has(/[GF]/i))) return 'symbols';
  return !hasDots && (has(/█/) || (has(/##/) && spacesAreFloor() && roleOfSpaces(body, legend) === 'floor'))
    ? 'symbols'
    : 'maze';
}

function isLineDrawn(head: readonly Line[]): boolean {
  const filled = head.filter(({ text }) => text.trim() !== '');
  const top = filled.findIndex(isEdge);
  const next = filled[top + 1]?.text ?? '';
  // A box of lines may also frame a title or an ordinary maze.
  return top >= 0 && /[|│┃║]/.test(next) && !/[.#]|[a-z]{2}/.test(next);
}

function isPacman(rows: readonly Line[], legend: Legend): boolean {
  return !legend.has('%') && rows.some(({ text }) => /^\s*%%+\s*$/.test(text));
}

// A decimal point alone tells "1.5" from a run of digits.
function hasSeveralNumbers({ text }: Line): boolean {
  return /\S\s+\S|^\s*"?\d*\.\d+"?\s*$|^\s*"/.test(text);
}

function isSpaceFloor(body: Body, legend: Legend): boolean {
  const role = roleOfSpaces(body, legend);
  return role === 'floor' || (role === 'none' && ![...legend.values()].includes(1));
}

function isNumbers(body: Body, legend: Legend): boolean {
  const rows = rowsBelowSize(body);
  const numeric = rows.filter(({ text }) => /\d/.test(text));
  if (numeric.length === 0) return false;
  const hasFloorDot = ({ text }: Line): boolean => /(^|\D)\.(\D|$)/.test(text);
  const dotted = rows.filter(hasFloorDot).length;
  // A stray digit in a maze is a typing error, not a cost.
  if (dotted > 0) return legend.size === 0 && numeric.filter((line) => !hasFloorDot(line)).length > dotted;
  if (legend.size > 0 && !findSeparator(rows, legend) && roleOfSpaces(body, legend) === 'floor') return false;
  return numeric.length * 2 >= rows.length || !rows.some(({ text }) => /##/.test(text) && /\S +\S/.test(text));
}

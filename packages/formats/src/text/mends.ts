// A text that cannot be read may need only one option. This finds which, and adds it to the error.

import { GridquestError } from '@gridquest/core';
import { counted } from '@gridquest/core/internal';
import type { Advice } from '../map/types.ts';
import { legendAdvice } from '../options/legend.ts';
import type { Settings } from '../options/settings.ts';
import { advise, amended, ReadError } from '../read/advice.ts';
import { type Body, rowsBelowSize } from './body.ts';
import { findSeparator } from './fields.ts';
import { commonSymbols } from './letters.ts';
import { isBlank, type Line } from './lines.ts';
import { symbolsOf } from './packed.ts';
import { roleOfSpaces } from './spaces.ts';

const FAULTS_OF_LAYOUT = ['ragged-rows', 'malformed-input', 'unknown-symbol', 'ambiguous-input', 'invalid-cost'];

/** How much of a large map is looked at. */
const SAMPLE = { lines: 40, characters: 10_000 };

/** A text with more kinds of character than this is no drawing of a maze. */
const MOST_DRAWING_SYMBOLS = 8;

/** The error, with the option that would likely mend it. */
export function withMend(error: unknown, body: Body, settings: Settings): unknown {
  if (!(error instanceof GridquestError && FAULTS_OF_LAYOUT.includes(error.code))) return error;
  if (error instanceof ReadError && error.advice.some(({ options }) => options.format === 'spaces')) return error;
  const advice = [drawingMend(error, body, settings) ?? [], headerMend(error, body) ?? []].flat();
  // An export that went wrong may leave its header and nothing else.
  const isHeaderAlone = !body.rows[1] && /^"?[a-z]{2,}\w*"?[,;\t]/i.test(body.rows[0]!.text);
  const remark = isHeaderAlone ? ' If this line is a header, the rows under it are missing.' : '';
  return amended(error, advice, (reason) => reason + remark);
}

/** Header lines are those at the top that are unlike the rows at the bottom. */
function headerMend({ code, line = 0 }: GridquestError, { all, rows }: Body): Advice | undefined {
  const last = rows.at(-1)!;
  const isTable = /\d[\s,;|]+[-\d]/.test(last.text.slice(0, SAMPLE.characters));
  const cellsIn = (text: string): number => text.split(/[\s,;|]+/, SAMPLE.characters).filter(Boolean).length;
  const isPacked = cellsIn(last.text) === 1;
  const sizeOf = ({ text }: Line): number => {
    if (isTable) return cellsIn(text);
    return isPacked && /\d[ ,]+\d/.test(text.slice(0, SAMPLE.characters)) ? 0 : text.trim().length;
  };
  const size = sizeOf(last);
  const head = all.filter((each) => each.number <= last.number && !isBlank(each)).slice(0, SAMPLE.lines);
  const isLike = head.map((each) => sizeOf(each) === size);
  // A row of units may be as wide as the table, but it has no number in it.
  const units = head.findIndex(({ number }) => number === line);
  const hasUnits = isTable && units >= 0 && head.slice(0, units + 1).every(({ text }) => !/\d/.test(text));
  if (hasUnits && units > 0) isLike.fill(false, 0, units + 1);
  const length = isLike.lastIndexOf(false) + 1;
  const alike = isLike.slice(0, length).filter(Boolean).length;
  if (length === 0 || head.length - length < 2 || alike * 2 >= length) return undefined;
  const { number } = head[length - 1]!;
  // A title that was skipped is not what is wrong with the rows.
  if (line > number && (code !== 'ragged-rows' || number < rows[0]!.number)) return undefined;
  const lines = number === 1 ? 'line is' : `${counted(number, 'line')} are`;
  return advise(`If the first ${lines} a header`, { skipLines: number });
}

/** Runs of one or two symbols with spaces between them may be the walls of a maze, even if they are digits. */
function drawingMend({ code }: GridquestError, body: Body, { format, legend }: Settings): Advice | undefined {
  const rows = rowsBelowSize(body);
  if (format || findSeparator(rows, legend)) return undefined;
  const sample = rows.slice(0, SAMPLE.lines).map(({ text }) => text.slice(0, SAMPLE.characters).trimEnd());
  const used = new Set(sample.flatMap((text) => Array.from(symbolsOf(text.replace(/\s/g, '')))));
  const hasGaps = sample.some((text) => /\S {2}/.test(text) || text.search(/\S/) !== sample[0]!.search(/\S/));
  const hasWalls = sample.some((text) => /(\S)\1\1/.test(text));
  const isDrawing = (hasGaps && hasWalls) || roleOfSpaces(body, legend) === 'floor';
  if (!isDrawing || used.has('.') || used.size > MOST_DRAWING_SYMBOLS) return undefined;
  const symbols = commonSymbols(legend);
  const unknown = [...used].filter((symbol) => !symbols.has(symbol));
  // The error has named unknown symbols already, unless they are digits.
  if (code === 'unknown-symbol' && sample.every((text) => text.length === sample[0]!.length)) return undefined;
  const meanings = unknown.length > 0 && legendAdvice(legend, unknown).options;
  return advise('If every space is floor, and rows may stop short', { format: 'spaces', ...meanings });
}

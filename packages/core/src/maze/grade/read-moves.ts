import type { Point } from '../../grid/point.ts';
import type { Maze } from '../maze.ts';
import { MOVES, type Move, neighbour } from '../moves.ts';
import { checkPath, checkTextSteps, isSame, type Reading, withNote } from './check-route.ts';

interface Spelling {
  /** Matches one or more moves. */
  readonly pattern: RegExp;
  /** The moves of a match, as U, D, L and R. */
  toMoves(found: string): string;
  /** Fewer moves than this, spelled this way, are more likely to be something else. */
  readonly fewest: number;
}

const WORD = '(?:up|down|left|right|north|south|west|east)';
const STEPS = '(?:steps?|squares?|cells?|spaces?|times?)';

/** The least mistakable first. */
function spellings(): Spelling[] {
  const alone = (body: string, flags = ''): RegExp =>
    new RegExp(`(?<![\\p{L}\\d]|\\p{L}['’])(?:${body})(?![\\p{L}\\d]| ?=)`, `gu${flags}`);
  const byLetters = (letters: string) => (found: string) =>
    [...found].map((letter) => MOVES[letters.indexOf(letter)]).join('');
  return [
    {
      pattern: alone(
        String.raw`(?:\d{1,4} ${STEPS} (?:to the )?)?(?:go|move|step)?${WORD}(?:wards?)?(?: ?[x×*] ?\d{1,4}| \d{1,4} ${STEPS}| twice)?`,
        'i',
      ),
      toMoves: wordToMoves,
      fewest: 1,
    },
    { pattern: alone(String.raw`[UDLR]+|[UDLR][UDLR\d]+|\d{1,4}[UDLR][UDLR\d]*`), toMoves: lettersToMoves, fewest: 1 },
    { pattern: /[↑↓←→]+/g, toMoves: byLetters('↑↓←→'), fewest: 1 },
    { pattern: alone('[udlr]+'), toMoves: (found) => found.toUpperCase(), fewest: 1 },
    { pattern: alone('[NSWE]+'), toMoves: byLetters('NSWE'), fewest: 3 },
    { pattern: /(?<![\p{L}=-])[\^v<>]+(?!\p{L})/gu, toMoves: byLetters('^v<>'), fewest: 4 },
  ];
}

function wordToMoves(found: string): string {
  const at = /(up|north)|(down|south)|(left|west)|(right|east)/i.exec(found)!.findLastIndex(Boolean);
  return MOVES[at - 1]!.repeat(/twice/i.test(found) ? 2 : Number(/\d+/.exec(found) ?? 1));
}

/** RRRD, R3D or 3RD. */
function lettersToMoves(found: string): string {
  let length = 0;
  return found
    .replace(/^\d/.test(found) ? /(\d+)(\D)/g : /\D\d+/g, (counted) => {
      const count = Number(counted.replace(/\D/, ''));
      length += count;
      checkTextSteps(length);
      return counted.replace(/\d+/, '').repeat(count);
    })
    .replace(/\d/g, '');
}

/** The route that a text gives as moves, if it holds any. */
export function readMoves(maze: Maze, text: string): Reading | undefined {
  const readings = spellings().flatMap((spelling) => readSpelled(maze, text, spelling) ?? []);
  if (!readings[0]) return undefined;
  // Prose has a stray "right" or "D" in it, so the spelling with the most moves is the route.
  const longest = readings.reduce((most, next) => (next.steps > most.steps ? next : most));
  const legal = readings.find(({ fault, steps }) => !fault && steps * 2 >= longest.steps);
  if (legal) return legal;
  // "right 3, down 2" may give counts, or only number its steps.
  const counted = text.replace(new RegExp(String.raw`\b(${WORD}) (\d{1,4})\b(?![:)])`, 'gi'), '$1 x$2');
  const recounted = counted === text ? undefined : readSpelled(maze, counted, spellings()[0]!);
  return recounted && recounted.path.length > longest.path.length ? recounted : longest;
}

function readSpelled(maze: Maze, text: string, spelling: Spelling): Reading | undefined {
  const runs = findRuns(text, spelling);
  const all = runs.join('');
  if (all.length < spelling.fewest) return undefined;
  const longest = runs.reduce((most, run) => (run.length >= most.length ? run : most));
  // Where no run stands out, the moves are spread through sentences.
  const isList = longest.length > 1 && longest.length * 3 >= all.length;
  const [likelier, other] = (isList ? [longest, all] : [all, longest]).map((moves) => checkMoves(maze, moves));
  if (!likelier!.fault) return likelier;
  if (!isList) return likelier;
  if (!other!.fault) return other;
  // A key such as "U, D, L, R" may be longer than a short route after it.
  const last = runs.at(-1)!;
  const closing = last.length * 2 > longest.length ? checkMoves(maze, last) : undefined;
  return closing && !closing.fault ? closing : likelier;
}

/** Lists of moves. Between two moves of one list there is only punctuation, numbering, or words such as "then". */
function findRuns(text: string, { pattern, toMoves }: Spelling): string[] {
  const runs: string[] = [];
  let [end, total] = [0, 0];
  let isStray = true;
  for (const found of text.matchAll(pattern)) {
    const moves = toMoves(found[0]);
    const gap = text
      .slice(end, found.index)
      .replace(/\b(?:and|then|go|moves?|step|next|finally|direction)\b:?|\d:/gi, '');
    const lastLine = gap.slice(gap.lastIndexOf('\n') + 1);
    const startsAnew = !runs[0] || /[\p{L}:]/u.test(gap) || (isStray && lastLine !== gap);
    // A lone move that ends a line of prose, as in "Ann R." or "Maze 2D", does not begin the list on the next line.
    isStray = (moves.length === 1 || found[0] === '2D') && /\p{L} $/u.test(lastLine);
    if (startsAnew) runs.push(moves);
    else runs[runs.length - 1] += moves;
    total += moves.length;
    checkTextSteps(total);
    end = found.index + found[0].length;
  }
  return runs;
}

function checkMoves(maze: Maze, moves: string): Reading {
  const path = pathOf(maze.start, moves);
  const reading = checkPath(maze, path);
  if (!reading.fault) return reading;
  const last = path.at(-1)!;
  const origin = { x: 2 * maze.start.x - last.x, y: 2 * maze.start.y - last.y };
  if (maze.ends.some((end) => isSame(end, origin))) {
    return checkPath(maze, pathOf(origin, moves).reverse(), ['The moves lead from the end to the start.']);
  }
  // Moves in reverse order come to the same square, so they cannot be told from a wrong route and are not accepted.
  const isLegalReversed = !checkPath(maze, pathOf(maze.start, [...moves].reverse().join(''))).fault;
  return isLegalReversed ? withNote(reading, 'It would be legal with its moves in reverse order.') : reading;
}

function pathOf(start: Point, moves: string): Point[] {
  const path = [start];
  for (const move of moves) path.push(neighbour(path.at(-1)!, move as Move));
  return path;
}

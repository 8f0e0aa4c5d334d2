import type { Maze } from '../../maze/maze.ts';
import { MOVES } from '../../maze/moves.ts';
import { isEnd, pathOf } from '../squares.ts';
import { checkTextSteps, LEAD_LENGTH } from './limits.ts';

/** Moves with only punctuation, numbering, or words such as "then" between them. */
export interface MoveList {
  /** As U, D, L and R. */
  moves: string;
  /** Where in the text it begins. */
  readonly index: number;
  /** It follows a heading such as "Path:". */
  readonly hasHeading: boolean;
  /** It follows words about monsters, so its R and D may be rabbits and dragons. */
  readonly mayBeMonsters: boolean;
  /** Something beside one of its moves looks like a move of a kind that is not read, such as "forward" or "NE". */
  hasUnknownMoves: boolean;
}

export interface FoundMoves {
  /** The lists for each way of writing moves that occurs, the least mistakable first. */
  readonly bySpelling: MoveList[][];
  /** The lists of words again, where a number after a word is how often to make that move. */
  readonly withCounts: MoveList[];
  /** How many moves are on lines about something else, as the initial is in "J. R. Doe". */
  readonly inProse: number;
  /** The moves on all other lines, for each way of writing them that occurs there. */
  readonly outsideProse: string[];
}

interface Spelling {
  /** Matches one or more moves. */
  readonly pattern: RegExp;
  /** The moves of a match, as U, D, L and R. */
  toMoves(found: string): string;
  /** Fewer moves than this, spelled this way, are more likely to be something else. */
  readonly fewest: number;
}

const WORD = '(?:up|down|left|right|north|south|west|east)';
/** An unbounded repeat can overflow the stack on megabytes of one letter. This one still passes the limit of steps. */
const UP_TO_LIMIT = '{0,200000}';
const STEPS = '(?:steps?|squares?|cells?|spaces?|times?)';
const JOINING_WORDS = /\b(?:and|then|go|head|walk|moves?|step|next|finally|direction)\b:?|\d:/gi;

/** "Best path:" or "Route from S to E =", but not "Monsters on the path:" or "Route uses:". */
const HEADING =
  /(?<!\b(?:on|in|along) (?:\w{1,5} )?)\b(?:path|route|solution|answer)(?: (?:found|taken|is|from|\d|\()[^\n:=]{0,30})? ?[:=][^\p{L}]*$/iu;

const MOVES_HEADING = /\b(?:directions|moves|path|route) ?[:=][ ['"]{0,4}$/i;

/** Before a move, any of these words makes its line one about the route. */
const ABOUT_ROUTE =
  /\b(?:(?:path|route|solution|answer|direction|step)s?\b|moves ?[:=]|(?:move|moved|go|went|(?:mov|go|walk|head)ing)\b)/i;

/** Turning, diagonal moves, numbered squares and letters that are no move. */
const UNKNOWN = String.raw`(?:[Tt]urn|TURN|[Ff]orwards?|FORWARD|[Ss]traight|[Bb]ack|[NS][WE]|\d{0,4}[A-CFGM-QTV-Z][A-Z\d]{0,9})`;
const UNKNOWN_BEFORE = new RegExp(String.raw`(?<![\p{L}\d])${UNKNOWN}[ ,;'"\d>-]{1,6}$`, 'u');
const UNKNOWN_AFTER = new RegExp(String.raw`^(?:[ ,;'"\d>-]{1,6}${UNKNOWN}(?![\p{L}\d:])|,\d{1,9}[ ,]\d)`, 'u');
/** Enough characters beside a move to hold one of those. */
const UNKNOWN_LENGTH = 24;

/** "Maze 2D" and "a 2D array" are not two moves down. */
const DIMENSIONS = /(?<=\bmaze )2D\b|\b2D(?= (?:maze|grid|board|array|list|matrix))/gi;

/** "Search order: U, D, L, R" names each direction once, and is not the start of a route. */
const KEY =
  /(?<=\b(?:tried|order|key|legend|allowed): )([UDLR])[ ,/]{0,2}(?!\1)([UDLR])[ ,/]{0,2}(?!\1|\2)([UDLR])[ ,/]{0,2}(?!\1|\2|\3)[UDLR]$/gim;

/** The least mistakable first. */
function spellings(): Spelling[] {
  const alone = (body: string, flags = ''): RegExp =>
    new RegExp(`(?<![\\p{L}\\d]|\\p{L}['’])(?:${body})(?![\\p{L}\\d]| ?=)`, `gu${flags}`);
  const byLetters = (letters: string) => (found: string) =>
    [...found].map((letter) => MOVES[letters.indexOf(letter)]).join('');
  return [
    {
      pattern: alone(
        String.raw`(?:\d{1,4} ${STEPS} (?:to the )?)?(?:go|move|step)?${WORD}(?:wards?)?(?: ?[x×*] ?\d{1,4}| (?:(?:for|by) )?\d{1,4} ${STEPS}| twice)?`,
        'i',
      ),
      toMoves: wordToMoves,
      fewest: 1,
    },
    { pattern: alone(String.raw`\d{0,4}[UDLR][UDLR\d]${UP_TO_LIMIT}`), toMoves: lettersToMoves, fewest: 1 },
    { pattern: /[↑↓←→]{1,200000}/g, toMoves: byLetters('↑↓←→'), fewest: 1 },
    { pattern: alone(`[udlr][udlr]${UP_TO_LIMIT}`), toMoves: (found) => found.toUpperCase(), fewest: 1 },
    { pattern: alone(`[NSWE][NSWE]${UP_TO_LIMIT}`), toMoves: byLetters('NSWE'), fewest: 3 },
    { pattern: /(?<![\p{L}=-])[\^v<>]{1,200000}(?!\p{L})/gu, toMoves: byLetters('^v<>'), fewest: 4 },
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
    .replace(/^\d/.test(found) ? /(?<!\d)(\d+)(\D)/g : /\D\d+/g, (counted) => {
      const count = Number(counted.replace(/\D/, ''));
      length += count;
      checkTextSteps(length);
      return counted.replace(/\d+/, '').repeat(count);
    })
    .replace(/\d/g, '');
}

export function findMoves(maze: Maze, output: string): FoundMoves {
  const text = output.replace(DIMENSIONS, '…').replace(KEY, '…');
  const all = spellings();
  const counted = text.replace(new RegExp(String.raw`\b(${WORD}) (?:(?:for|by) )?(\d{1,4})\b(?![:)])`, 'gi'), '$1 x$2');
  const found = all
    .map((spelling) => ({ spelling, lists: findLists(maze, text, spelling) }))
    .filter(({ lists }) => lists[0]);
  const sorted = found.map(({ spelling }) => sortByLine(text, spelling));
  return {
    bySpelling: found.map(({ lists }) => lists),
    withCounts: counted === text ? [] : findLists(maze, counted, all[0]!),
    inProse: sorted.reduce((sum, { inProse }) => sum + inProse.length, 0),
    outsideProse: sorted.map(({ outsideProse }) => outsideProse).filter(Boolean),
  };
}

/** A line is prose if it has words besides its moves, and none of them announces a route. */
function sortByLine(text: string, { pattern, toMoves }: Spelling): { inProse: string; outsideProse: string } {
  const moves = { inProse: '', outsideProse: '' };
  let isProse = false;
  let lineEnd = -1;
  for (const { 0: written, index } of text.matchAll(pattern)) {
    if (index > lineEnd) {
      const lineStart = text.lastIndexOf('\n', index) + 1;
      lineEnd = text.indexOf('\n', index);
      if (lineEnd < 0) lineEnd = text.length;
      const rest = text.slice(lineStart, lineEnd).replace(pattern, '').replace(JOINING_WORDS, '');
      isProse = /\p{L}/u.test(rest) && !ABOUT_ROUTE.test(text.slice(lineStart, index));
    }
    moves[isProse ? 'inProse' : 'outsideProse'] += toMoves(written);
  }
  return moves;
}

function findLists(maze: Maze, text: string, { pattern, toMoves, fewest }: Spelling): MoveList[] {
  const lists: MoveList[] = [];
  let [end, total, matches] = [0, 0, 0];
  let isStray = true;
  // Where the newest list has led, and how many of its moves are on its last line.
  let position = maze.start;
  let movesOnLine = 0;
  for (const { 0: written, index } of text.matchAll(pattern)) {
    const moves = toMoves(written);
    total += moves.length;
    checkTextSteps(Math.max(total, ++matches));
    const gap = text.slice(Math.max(end, index - LEAD_LENGTH), index).replace(JOINING_WORDS, '');
    const lastLine = gap.slice(gap.lastIndexOf('\n') + 1);
    const isNewLine = lastLine !== gap;
    // A line of moves that comes to an end is a whole route, and the next line is another. One move a line is not.
    const hasArrived = movesOnLine > 1 && isEnd(maze, position);
    if (!lists[0] || /[\p{L}:]/u.test(gap) || (isNewLine && (isStray || hasArrived))) {
      const mayBeMonsters = /monster|rabbit|dragon/i.test(lastLine);
      lists.push({ moves: '', index, hasHeading: HEADING.test(gap), mayBeMonsters, hasUnknownMoves: false });
      position = maze.start;
    }
    // A lone move that ends a line of prose, as in "Ann R." or "Maze 2D", does not begin the list on the next line.
    isStray = (moves.length === 1 || written === '2D') && /\p{L} $/u.test(lastLine);
    movesOnLine = moves.length + (isNewLine ? 0 : movesOnLine);
    position = pathOf(position, moves).at(-1)!;
    end = index + written.length;
    const list = lists.at(-1)!;
    list.moves += moves;
    list.hasUnknownMoves ||=
      UNKNOWN_BEFORE.test(text.slice(Math.max(0, index - UNKNOWN_LENGTH), index)) ||
      UNKNOWN_AFTER.test(text.slice(end, end + UNKNOWN_LENGTH));
  }
  if (total >= fewest) return lists;
  // So few are moves only under a heading, and even there "S E" may be the squares' symbols.
  return lists
    .filter(({ index }) => MOVES_HEADING.test(text.slice(Math.max(0, index - LEAD_LENGTH), index)))
    .map((list) => ({ ...list, hasUnknownMoves: true }));
}

// Bounds the memory that XML can take. The parser builds text by joining pieces, and starts a new piece at each line
// end, entity or mark that might close something. A piece takes some fifty bytes until its text is first read.
import type { SaxesParser } from 'saxes';
import { MAX_ITEMS, tooLarge } from '../limits.ts';
import type { TextPlace } from '../messages.ts';

const SLICE_LENGTH = 65_536;
const MAX_PIECES = 2 * MAX_ITEMS;
const MAX_ATTRIBUTES = 6 * MAX_ITEMS;
const MAX_ATTRIBUTES_OF_ONE = 1000;

const MAY_START_PIECE = /[\r\n\t&\]?'"<[\u0085\u2028-]/g;

export class XmlFeeder {
  private readonly parser: SaxesParser;
  private readonly text: string;
  /** The parser allows no space before the XML declaration, so it is skipped. */
  private readonly start: number;
  private skippedLines = 0;
  private hasRunEnded = false;
  private texts = 0;
  private attributes = 0;

  constructor(parser: SaxesParser, text: string) {
    this.parser = parser;
    this.text = text;
    this.start = text.length - text.trimStart().length;
    for (let at = 0; at < this.start; at++) if (text[at] === '\n') this.skippedLines++;

    let before = 0;
    parser.on('opentagstart', () => {
      before = this.attributes;
    });
    parser.on('attribute', ({ value }) => {
      joinPieces(value);
      if (++this.attributes <= MAX_ATTRIBUTES && this.attributes - before <= MAX_ATTRIBUTES_OF_ONE) return;
      throw tooLarge(
        `The XML is past the limit of ${MAX_ATTRIBUTES} attributes, or ${MAX_ATTRIBUTES_OF_ONE} in a tag.`,
      );
    });
  }

  place(): TextPlace {
    return { line: this.parser.line + this.skippedLines, column: Math.max(1, this.parser.column) };
  }

  /** Tells that an element has ended, so that the parser holds no unfinished text. */
  endRun(): void {
    this.hasRunEnded = true;
  }

  /** Tells that an element's attributes are not kept. */
  drop(attributes: object): void {
    this.attributes -= Object.keys(attributes).length;
  }

  /** Counts a text that is kept. */
  keep(text: string): string {
    if (++this.texts > MAX_PIECES) throw tooLarge(`The XML is past the limit of ${MAX_PIECES} pieces of text.`);
    joinPieces(text);
    return text;
  }

  feed(): void {
    const { parser, text } = this;
    const end = text.trimEnd().length;
    let pieces = 0;
    for (let at = this.start; at < end; at += SLICE_LENGTH) {
      const slice = text.slice(at, Math.min(at + SLICE_LENGTH, end));
      this.hasRunEnded = false;
      parser.write(slice);
      pieces = this.hasRunEnded ? 0 : pieces + (slice.match(MAY_START_PIECE)?.length ?? 0);
      if (pieces > MAX_PIECES) {
        throw tooLarge(
          `The XML is past the limit of ${MAX_PIECES} line ends and marks in one element.`,
          'Remove some.',
        );
      }
    }
    parser.close();
  }
}

/** Running a regular expression on a text makes the engine join its pieces. */
function joinPieces(text: string): void {
  /^\0/.test(text);
}

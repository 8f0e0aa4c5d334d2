// Bounds the time and memory that XML can take. The parser builds text by joining pieces, and starts a new piece at each
// line end, entity or mark that might close something. A piece takes some fifty bytes until its text is first read.
import type { SaxesParser } from 'saxes';
import { MAX_ITEMS, tooLarge } from '../options/limits.ts';
import type { TextPlace } from '../read/messages.ts';

const SLICE_LENGTH = 65_536;
const MAX_KEPT_TEXTS = 5 * MAX_ITEMS;

const MARK = /[\r\n\t&\]?'"<[\u0085\u2028-]/g;
// An ordinary element has fewer marks than this. Only those beyond it count towards the limit.
const USUAL_MARKS = 40;
const MAX_MARKS = 2 * MAX_ITEMS;

export class XmlFeeder {
  private readonly parser: SaxesParser;
  private readonly text: string;
  /** The parser allows no space before the XML declaration, so it is skipped. */
  private readonly start: number;
  private skippedLines = 0;
  private elementsInSlice = 0;
  private keptTexts = 0;

  constructor(parser: SaxesParser, text: string) {
    this.parser = parser;
    this.text = text;
    this.start = text.length - text.trimStart().length;
    for (let at = 0; at < this.start; at++) if (text[at] === '\n') this.skippedLines++;
  }

  place(): TextPlace {
    return { line: this.parser.line + this.skippedLines, column: Math.max(1, this.parser.column) };
  }

  /** Tells that an element has ended. */
  countElement(): void {
    this.elementsInSlice++;
  }

  /** Counts an attribute or a text that is kept. */
  keep(text: string): string {
    if (++this.keptTexts > MAX_KEPT_TEXTS) {
      throw tooLarge(`The XML is past the limit of ${MAX_KEPT_TEXTS} attributes and texts.`);
    }
    // Running a regular expression on a text makes the engine join its pieces.
    /^\0/.test(text);
    return text;
  }

  feed(): void {
    const { parser, text } = this;
    const end = text.trimEnd().length;
    let marks = 0;
    for (let at = this.start; at < end; at += SLICE_LENGTH) {
      const slice = text.slice(at, Math.min(at + SLICE_LENGTH, end));
      this.elementsInSlice = 0;
      parser.write(slice);
      const usual = this.elementsInSlice * USUAL_MARKS;
      if (usual < slice.length) marks += Math.max(0, (slice.match(MARK)?.length ?? 0) - usual);
      if (marks > MAX_MARKS) {
        throw tooLarge(`The XML is past the limit of ${MAX_MARKS} line ends and punctuation marks.`, 'Remove some.');
      }
    }
    parser.close();
  }
}

import { placeOf, type TextPlace } from '../read/messages.ts';

/** Walks through the words of a text, and keeps none but the current one. */
export class Words {
  /** It is `''` past the last word. */
  current = '';
  private readonly text: string;
  private readonly pattern = /\S+/g;
  private start = 0;

  constructor(text: string, from: number) {
    this.text = text;
    this.pattern.lastIndex = from;
    this.advance();
  }

  advance(): void {
    const match = this.pattern.exec(this.text);
    this.current = match?.[0] ?? '';
    if (match) this.start = match.index;
    else this.pattern.lastIndex = this.text.length;
  }

  /** Where the current word starts, or else the last one. */
  place(): TextPlace {
    return placeOf(this.text, this.start);
  }
}

import { MAX_NOTES } from '../options/limits.ts';
import { quote } from '../read/messages.ts';

const MOST_NAMES_LISTED = 12;

/** What a reader assumed or skipped, each said once. */
export class Notes {
  private readonly texts = new Set<string>();

  /** Adds a note that a file can cause only once. */
  add(text: string): void {
    this.texts.add(text);
  }

  /** Adds a note of which a file could cause any number, unless there are plenty already. */
  addIfRoom(text: string): void {
    if (this.texts.size < MAX_NOTES) this.texts.add(text);
  }

  toArray(): string[] {
    return [...this.texts];
  }
}

/** Names from a file, as a message lists them. */
export function listNames(names: Iterable<string>): string {
  const listed = new Set<string>();
  for (const name of names) {
    if (listed.size === MOST_NAMES_LISTED && !listed.has(name)) return `${[...listed].map(quote).join(', ')} and more`;
    listed.add(name);
  }
  return [...listed].map(quote).join(', ');
}

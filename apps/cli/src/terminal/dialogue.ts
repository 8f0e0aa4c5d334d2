import { write } from '../io/output.ts';
import { safeText } from '../io/safe-text.ts';

/** No answer is this long, so the rest of such a line is not kept. */
const LONGEST_LINE = 1_000_000;

async function* inputLines(): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let open = '';
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    // PowerShell saves text as UTF-16 with a byte order mark.
    decoder ??= new TextDecoder(chunk[0] === 0xff ? 'utf-16le' : chunk[0] === 0xfe ? 'utf-16be' : 'utf-8');
    const lines = (open + decoder.decode(chunk, { stream: true })).split(/[\r\n]+/);
    open = lines.pop()!.slice(0, LONGEST_LINE);
    yield* lines;
  }
  yield open;
}

/** A game played by typing lines. */
export class Dialogue {
  readonly #lines = inputLines();
  readonly #aside: boolean;

  /** @param aside Speak on stderr, because stdout is kept for one JSON value. */
  constructor(aside = false) {
    this.#aside = aside;
  }

  async #write(text: string): Promise<void> {
    if (this.#aside) process.stderr.write(text);
    else await write(text);
  }

  /** Shows lines that the game has drawn. */
  show(...lines: string[]): Promise<void> {
    return this.#write(`${lines.join('\n')}\n`);
  }

  /** Says one line, which may quote outside text. */
  say(text: string): Promise<void> {
    return this.show(safeText(text));
  }

  /** The next answer that is not blank, or `undefined` at the end of input or a wish to quit. */
  async ask(prompt: string): Promise<string | undefined> {
    const typed = process.stdin.isTTY;
    for (let first = true; ; first = false) {
      if (first || typed) await this.#write(typed ? `${prompt} ` : `${prompt}\n`);
      const { done, value } = await this.#lines.next();
      if (done) {
        if (typed) await this.#write('\n');
        return undefined;
      }
      const answer = value.trim();
      if (answer) return /^(q|quit|exit)$/i.test(answer) ? undefined : answer;
    }
  }

  /** Lets go of standard input, which would keep the process alive. */
  async close(): Promise<void> {
    await this.#lines.return(undefined);
  }
}

// A dialogue with the driver. Java is slow to start, so one process serves a student's tests until a test ends it.
import type { Outcome } from '../exercise.ts';
import type { Listener, Run } from '../program/launch.ts';
import { misbehaviour } from '../program/misbehaviour.ts';
import type { Runner } from '../program/runner.ts';
import { LINE_BREAK, WORD_BREAK } from './driver.ts';

/** Each test has its own time limit, so this one is only a backstop. */
const SESSION_SECONDS = 3600;

/** The student's code shares the driver's process, so a reply may hold anything. */
export interface Reply {
  readonly value?: unknown;
  readonly isMissing?: unknown;
  readonly threw?: unknown;
}

/** Ends a test. */
export class TestFailure extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super(outcome.message);
    this.outcome = outcome;
  }
}

export class Session {
  isOver = false;
  #driver: Listener | undefined;
  #onReply: (reply: Reply) => void = () => {};
  readonly #seconds: number;
  readonly #ready = this.#nextReply();
  readonly #run: Promise<Run>;

  constructor(runner: Runner) {
    this.#seconds = runner.seconds;
    const onLine = (line: string, driver: Listener): void => {
      this.#driver = driver;
      try {
        if (line.startsWith('{')) this.#onReply(JSON.parse(line));
      } catch {
        // It is no reply.
      }
    };
    this.#run = runner.run('', { seconds: SESSION_SECONDS, keepsInputOpen: true, onLine }).finally(() => {
      this.isOver = true;
    });
  }

  ask(...words: (string | number)[]): Promise<Reply> {
    const reply = this.#nextReply();
    this.#driver!.send(`${words.join(WORD_BREAK).replaceAll('\n', LINE_BREAK)}\n`);
    return this.#unlessEnded(reply);
  }

  /** Runs one test on freshly loaded classes, within the time limit. */
  async test<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.#unlessEnded(this.#ready);
    const timer = setTimeout(() => this.#driver!.timeOut(), this.#seconds * 1000);
    try {
      await this.ask('reset');
      return await work();
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    if (!this.isOver) this.#driver?.dismiss();
    await this.#run;
  }

  #nextReply(): Promise<Reply> {
    return new Promise((resolve) => {
      this.#onReply = resolve;
    });
  }

  async #unlessEnded(reply: Promise<Reply>): Promise<Reply> {
    const first = await Promise.race([reply.then((answer) => ({ answer })), this.#run]);
    if ('answer' in first) return first.answer;
    // What the process printed is our own dialogue.
    const trouble = misbehaviour({ ...first, stdout: Buffer.alloc(0) }, this.#seconds);
    throw new TestFailure(
      trouble ?? { verdict: 'crash', message: 'It ended the whole program. Leave out System.exit.' },
    );
  }
}

const sessions = new WeakMap<Runner, Session>();

/** The student's session, which it starts if there is none. */
export function sessionOf(runner: Runner): Session {
  if (sessions.get(runner)?.isOver !== false) sessions.set(runner, new Session(runner));
  return sessions.get(runner)!;
}

export async function endSession(runner: Runner): Promise<void> {
  await sessions.get(runner)?.close();
}

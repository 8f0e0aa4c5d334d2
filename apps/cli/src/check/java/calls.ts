// What the tests of a Java class are written with: calls on its objects, kept as lines of Java to show the student.
import { quoted, safeText } from '../../io/safe-text.ts';
import type { Exercise, Group, Outcome } from '../exercise.ts';
import type { Runner } from '../program/runner.ts';
import { endSession, type Session, sessionOf, TestFailure } from './session.ts';

const PASSED: Outcome = { verdict: 'passed', message: 'It is right.' };

const LONGEST_ERROR = 200;
const MOST_LINES_COMPARED = 30;

/** One of the driver's objects, and the name that it has in the lines shown. */
export interface Handle {
  readonly number: number;
  readonly name: string;
}

type Argument = number | boolean | string | { readonly char: string } | readonly Handle[];

/** An argument as the driver takes it, and as Java would have it written. */
function forms(argument: Argument): [word: string, source: string] {
  if (typeof argument === 'string') return [`s${argument}`, `"${argument}"`];
  if (typeof argument !== 'object') return [`${typeof argument === 'number' ? 'i' : 'b'}${argument}`, `${argument}`];
  if ('char' in argument) return [`c${argument.char}`, `'${argument.char}'`];
  const [numbers, names] = [argument.map(({ number }) => number), argument.map(({ name }) => name)];
  return [`l${numbers.join()}`, `new Vector<>(List.of(${names.join(', ')}))`];
}

export function showValue(value: unknown): string {
  return typeof value === 'string' ? quoted(value) : typeof value === 'object' && value ? 'an object' : String(value);
}

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function handleOf(value: unknown, name: string): Handle {
  return { number: Number((value as Handle | null)?.number), name };
}

/** A printing's lines, less the blank ones and the spaces that nobody can see. */
export function visibleLines(text: unknown): string[] {
  return String(text)
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

export interface Member {
  readonly name: string;
  readonly modifiers: string[];
  /** A field's type, or a method's number of parameters. */
  readonly shape: unknown;
}

export class Calls {
  /** The lines so far. A call that gave the right answer and changed nothing is left out. */
  readonly lines: string[] = [];
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  fail(message: string, verdict: Outcome['verdict'] = 'wrong-result'): never {
    throw new TestFailure({ verdict, message });
  }

  /** A request that is not shown. `what` is the member that it needs. */
  async ask(what: string, ...words: (string | number)[]): Promise<unknown> {
    const { value, isMissing, threw } = await this.#session.ask(...words);
    if (isMissing) this.fail(`There is no ${what}.`, 'missing');
    if (threw === undefined) return value;
    const error = safeText(
      String(threw)
        .slice(0, LONGEST_ERROR)
        .replace(/^java\.\w+\./, ''),
    );
    throw new TestFailure({ verdict: 'crash', reason: error.split(/[:,]/)[0], message: `It threw ${error}.` });
  }

  async make(className: string, name: string, ...args: Argument[]): Promise<Handle> {
    const source = `${className}(${args.map((each) => forms(each)[1]).join(', ')})`;
    this.lines.push(`${className} ${name} = new ${source};`);
    const words = args.map((each) => forms(each)[0]);
    return handleOf(await this.ask(`constructor that takes ${source}`, 'new', className, '', ...words), name);
  }

  /** What a method returns. */
  call(target: Handle, method: string, ...args: Argument[]): Promise<unknown> {
    return this.#invoke('call', target, method, args);
  }

  /** What a method prints. */
  async printed(target: Handle, method: string): Promise<string> {
    return String(await this.#invoke('print', target, method, []));
  }

  /** Fails unless a method returns `wanted`. `rule` is the part of its contract that says so. */
  async expect(wanted: unknown, rule: string, target: Handle, method: string, ...args: Argument[]): Promise<void> {
    const value = await this.call(target, method, ...args);
    if (value !== wanted)
      this.fail(`${method} gave ${showValue(value)}, and should give ${showValue(wanted)}. ${rule}`.trim());
    this.lines.pop();
  }

  /** Fails unless two printings are alike, and shows them side by side. */
  expectLines(method: string, own: string[], wanted: string[], plain = (line: string): string => line): void {
    const at = [...wanted, ''].findIndex((line, row) => plain(own[row] ?? '') !== plain(line));
    if (at < 0) return;
    const width = Math.max('It should be:'.length, ...wanted.map((line) => line.length)) + 4;
    this.lines.push('', `${'It should be:'.padEnd(width)}It is:`);
    for (let row = 0; row < Math.min(Math.max(own.length, wanted.length), MOST_LINES_COMPARED); row++) {
      this.lines.push(((wanted[row] ?? '').padEnd(width) + (own[row] ?? '').slice(0, 60)).trimEnd());
    }
    this.fail(`The board from ${method} first differs on line ${at + 1}.`);
  }

  async members(className: string): Promise<Member[]> {
    return listOf(await this.ask(`class ${className}`, 'members', className))
      .map(listOf)
      .map(([name, modifiers, shape]) => ({ name: String(name), modifiers: String(modifiers).split(' '), shape }));
  }

  /** Fails unless each object has a private field of this name, and of this type if one is given. */
  async expectPrivateField(className: string, name: string, type?: string): Promise<void> {
    const field = (await this.members(className)).find((each) => each.name === name && typeof each.shape === 'string');
    if (!field) this.fail(`${className} has no field ${name}.`, 'missing');
    if (!field.modifiers.includes('private')) this.fail(`The field ${name} should be private.`);
    if (field.modifiers.includes('static')) this.fail(`The field ${name} is static, so every ${className} shares it.`);
    if (type && field.shape !== type) this.fail(`The field ${name} should be a ${type}.`);
  }

  #invoke(request: string, target: Handle, method: string, args: readonly Argument[]): Promise<unknown> {
    const source = `${method}(${args.map((each) => forms(each)[1]).join(', ')})`;
    this.lines.push(`${target.name}.${source};`);
    return this.ask(
      `method that takes ${source}`,
      request,
      target.number,
      method,
      ...args.map((each) => forms(each)[0]),
    );
  }
}

interface CallsOutcome extends Outcome {
  readonly lines: readonly string[];
}

/** Runs a test, which gives its outcome or is ended by a failure. */
export async function runCalls<Result extends Outcome>(
  runner: Runner,
  test: (calls: Calls) => Promise<Result>,
): Promise<(Result | Outcome) & CallsOutcome> {
  const session = sessionOf(runner);
  const calls = new Calls(session);
  try {
    return { ...(await session.test(() => test(calls))), lines: calls.lines };
  } catch (error) {
    if (!(error instanceof TestFailure)) throw error;
    return { ...error.outcome, lines: calls.lines };
  }
}

export interface ClassTest {
  /** What it is run on. This tells tests apart, and goes into the JSON report. */
  readonly given?: object;
  /** Of the tests that fail, the smallest is shown. */
  readonly size?: number;
  run(calls: Calls): Promise<void>;
  /** The same test on less. */
  simpler?(): Iterable<ClassTest>;
}

export type Tests = Readonly<Record<string, ClassTest>>;

export function groupOf(name: string, aim: string, tests: Tests): Group<ClassTest> {
  return { name, aim, puzzles: Object.entries(tests).map(([test, puzzle]) => ({ name: test, puzzle })) };
}

/** A test for each name, under that name. */
export function testsFor<Name extends string>(names: readonly Name[], make: (name: Name) => ClassTest): Tests {
  return Object.fromEntries(names.map((name) => [name, make(name)]));
}

/** One group of tests as a part of the check, so that each method's failure is shown. */
export function callsPart(group: Group<ClassTest>): Exercise<ClassTest, CallsOutcome> {
  return {
    groups: [group],
    attempt: (runner, test) => runCalls(runner, (calls) => test.run(calls).then(() => PASSED)),
    squaresIn: ({ size = 0 }) => size,
    simplifiers: [({ puzzle }) => puzzle.simpler?.() ?? []],
    exhibit: ({ puzzle, outcome: { lines } }) => ({
      fields: { ...puzzle.given, calls: lines },
      heading: `In ${group.name}:`,
      picture: lines,
    }),
    finish: endSession,
  };
}

import type { Point } from '@gridquest/core';
import { InvalidArgumentError, Option } from 'commander';

/** Turns what was typed after a flag into its value, or throws with advice. */
type Parser<Value> = (text: string) => Value;

export const text: Parser<string> = (typed) => {
  if (typed === '') throw new InvalidArgumentError('It must not be empty.');
  return typed;
};

export function wholeNumber(least: number): Parser<number> {
  return (typed) => {
    if (/^\d{1,15}$/.test(typed) && Number(typed) >= least) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

export const decimal: Parser<number> = (typed) => {
  if (/^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(typed) && Number.isFinite(Number(typed))) return Number(typed);
  throw new InvalidArgumentError('Give a number, such as 1 or 2.5.');
};

/** `R,C`, or `(R, C)` as the command prints it. */
export const position: Parser<Point> = (typed) => {
  const [, row, column] = /^\s*\(?\s*(\d{1,9})\s*[, ]\s*(\d{1,9})\s*\)?\s*$/.exec(typed) ?? [];
  if (row === undefined) throw new InvalidArgumentError('Give a row and a column, counted from 0, as in 2,5.');
  return { x: Number(column), y: Number(row) };
};

export const webAddress: Parser<string> = (typed) => {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search && !url.hash) {
    return url.href.replace(/(\/v1(\/hunts)?)?\/*$/, '');
  }
  throw new InvalidArgumentError("Give the server's plain http or https address, as in http://127.0.0.1:8787.");
};

/** A share code, alone or in the fragment of one of the site's links. */
export const shareCode: Parser<string> = (typed) => {
  const fragment = typed.slice(typed.indexOf('#') + 1).trim();
  const code = fragment.includes('=') ? new URLSearchParams(fragment).get('code') : fragment;
  if (code) return code;
  throw new InvalidArgumentError('It holds no share code. Give a code, or a link with code= in it.');
};

/** A flag with a value. A second one is refused, because one of the two would be ignored. */
export function single<Value>(flags: string, description: string, parse: Parser<Value>): Option {
  return new Option(flags, description).argParser((typed: string, earlier: Value | undefined) => {
    if (earlier !== undefined) throw new InvalidArgumentError('Give this option only once.');
    return parse(typed);
  });
}

/** A flag that may be given many times, whose values make a list. */
export function repeatable<Value>(flags: string, description: string, parse: Parser<Value>): Option {
  const option = new Option(flags, `${description} (repeatable)`);
  // Commander would otherwise take --no-stop for the opposite of a --stop.
  option.negate = false;
  return option.argParser((typed: string, earlier: Value[] = []) => [...earlier, parse(typed)]);
}

export function oneOf(flags: string, description: string, choices: readonly string[]): Option {
  return single(flags, `${description}: ${choices.join(', ')}`, (typed) => {
    if (choices.includes(typed)) return typed;
    throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
  });
}

export function flag(flags: string, description: string): Option {
  return new Option(flags, description);
}

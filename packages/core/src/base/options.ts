import { GridquestError, show } from './error.ts';

/** Refuses an option that the call does not take, which would otherwise be ignored in silence. */
export function checkOptionNames(options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new GridquestError('invalid-argument', `Options must be an object, not ${show(options)}.`);
  }
  for (const name in options) {
    if (known.includes(name) || options[name as keyof object] === undefined) continue;
    throw new GridquestError(
      'invalid-argument',
      `This call has no option ${show(name)}. It takes ${known.join(', ')}.`,
    );
  }
}

/** Refuses a value that is not one of an option's choices. */
export function checkChoice<Choice>(value: Choice, name: string, choices: readonly Choice[]): void {
  if (choices.includes(value)) return;
  throw new GridquestError('invalid-argument', `${name} is one of ${choices.join(', ')}, not ${show(value)}.`);
}

/** An option that is true, false or left out. */
export function readFlag(value: boolean | undefined, name: string): boolean {
  if (value === undefined || typeof value === 'boolean') return value === true;
  throw new GridquestError('invalid-argument', `${name} must be true or false, not ${show(value)}.`);
}

/** An option that is a whole number, 0 or more, or `Infinity`. */
export function readCount(value: number, name: string): number {
  if (value === Infinity || (Number.isInteger(value) && value >= 0)) return value;
  throw new GridquestError('invalid-argument', `${name} must be a whole number, 0 or more, not ${show(value)}.`);
}

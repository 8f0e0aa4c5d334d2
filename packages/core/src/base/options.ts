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

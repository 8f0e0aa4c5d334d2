// Puts the readers' advice in terms of the fields of "How to read it".
import type { Advice, AdvisedOptions } from '@gridquest/formats';
import { asFlags, FIELDS, filledIn, type ReadingFields } from './reading-options.ts';

/** For the readers' `wordOptions`. They leave out advice that has no words here. */
export function wordOptions(options: AdvisedOptions): string | undefined {
  if ('loadProject' in options) return 'its .tiled-project file, which you can choose or drop here';
  return hasFields(options) ? asFlags(asText(options)) : undefined;
}

/** The ways to settle an error, or its cause, that the form has fields for. */
export function adviceOf(error: unknown): AdvisedOptions[] {
  const { advice = [] } = ((error as Error).cause ?? error) as { advice?: readonly Advice[] };
  return advice.map(({ options }) => options).filter(hasFields);
}

/** Whether the advice leaves nothing for the person to fill in. */
export function isComplete(options: AdvisedOptions): boolean {
  return !Object.values(options).includes(null) && !options.legend?.includes('=?');
}

/** The fields once the advice is taken. A value that the person must choose stays as it is. */
export function withAdvice(fields: ReadingFields, options: AdvisedOptions): ReadingFields {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null));
  return filledIn({ ...fields, ...asText(given) });
}

function hasFields(options: AdvisedOptions): boolean {
  return Object.keys(options).every((name) => name in FIELDS);
}

function asText(options: AdvisedOptions): ReadingFields {
  const texts = Object.entries(options).map(([name, value]) => {
    if (value === true) return [name, 'on'];
    return [name, value instanceof Object && 'x' in value ? `${value.y},${value.x}` : `${value ?? ''}`];
  });
  return Object.fromEntries(texts);
}

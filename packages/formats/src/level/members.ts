import { isObject, type JsonObject } from '../json/object.ts';
import { tooLarge } from '../options/limits.ts';
import { propertySays } from './words.ts';

const MAX_MEMBERS = 100_000;

/** A property, or a member of a property whose type is a class. */
export interface Member {
  readonly name: string;
  /** Its name in lower case. */
  readonly key: string;
  readonly value: unknown;
  /** Its value in lower case, unless that is a list or a class. */
  readonly text: string | undefined;
  /** What it says of walls. */
  readonly says: ReturnType<typeof propertySays>;
  /** The key of the property that it is a member of, if any. */
  readonly within?: string | undefined;
}

/** Every property, and after them their members, however deep. */
export function membersOf(properties: JsonObject): Member[] {
  const members: Member[] = [];
  // A caller's parsed JSON may contain itself.
  const seen = new Set<JsonObject>();
  const add = (holder: JsonObject, within?: string): void => {
    if (seen.has(holder)) return;
    seen.add(holder);
    const entries = Object.entries(holder);
    if (members.length + entries.length > MAX_MEMBERS) {
      throw tooLarge(`A tile, layer or object is past the limit of ${MAX_MEMBERS} properties.`, 'Remove some.');
    }
    for (const [name, value] of entries) {
      const text = typeof value === 'object' || value === undefined ? undefined : plainName(String(value));
      members.push({ name, key: plainName(name), value, text, within, says: propertySays(name, text) });
    }
  };
  add(properties);
  for (const { key, value, within } of members) if (isObject(value)) add(value, within ?? key);
  return members;
}

export function plainName(name: string): string {
  return name.trim().toLowerCase();
}

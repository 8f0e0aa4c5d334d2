import { noSuchName } from '../level/options.ts';
import { isTrue, type Member, membersOf, plainName, plainValue, type Traits } from './properties.ts';

/** The option `wallTiles`. Each name is a class, a property that is true, or `property=value`. */
export class WallTiles {
  private readonly names: ReadonlyMap<string, string>;
  /** The names that nothing seen so far has, as a class or as a property of any value. */
  private readonly unseen: Set<string>;

  constructor(names: readonly string[] = []) {
    this.names = new Map(names.map((name) => [plainName(name), name]));
    this.unseen = new Set(this.names.keys());
  }

  get isGiven(): boolean {
    return this.names.size > 0;
  }

  matches({ type, propertyClasses }: Traits, members: readonly Member[]): boolean {
    if (!this.isGiven) return false;
    const classes = [type, ...propertyClasses].filter(Boolean).map(plainName);
    const marks = members.flatMap(({ key, value }) => [`${key}=${plainValue(value)}`, ...(isTrue(value) ? [key] : [])]);
    for (const name of [...classes, ...marks, ...members.map(({ key }) => key)]) this.unseen.delete(name);
    return [...classes, ...marks].some((name) => this.names.has(name));
  }

  /** Refuses a name that nothing has, which is most likely mistyped. A tile need not be placed to count. */
  check(tiles: () => Iterable<Traits>): void {
    if (this.unseen.size === 0) return;
    const choices = new Set<string>();
    for (const tile of tiles()) {
      const members = membersOf(tile.properties);
      this.matches(tile, members);
      const flags = members.filter(({ value }) => isTrue(value)).map(({ name }) => name);
      for (const name of [tile.type, ...tile.propertyClasses, ...flags]) if (name) choices.add(name);
    }
    const [missing] = this.unseen;
    if (missing !== undefined) throw noSuchName('class or property', this.names.get(missing)!, choices);
  }
}
